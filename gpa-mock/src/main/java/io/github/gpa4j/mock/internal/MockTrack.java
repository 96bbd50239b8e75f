package io.github.gpa4j.mock.internal;

import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.Readings;
import io.github.gpa4j.spi.Selection;
import io.github.gpa4j.spi.Track;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Records one run of spans on a simulated GPU. Like a real monitor, only one track can count at a time. */
final class MockTrack implements Track {
    private enum State {
        IDLE,
        RECORDING,
        ENDED,
        RELEASED
    }

    private final SimulatedGpu gpu;
    private final SimulatedClocks timeline;
    private final OpenSpan span = new OpenSpan();
    private final ReadingLog log = new ReadingLog();
    /** By span, the script that it ran under. */
    private final List<Script> scripts = new ArrayList<>();
    /** By boundary, the batch that it was submitted in. */
    private final List<SimulatedClocks.Batch> batches = new ArrayList<>();
    /** By boundary, what the timer showed; or the true time, on a GPU with no timestamps. */
    private long[] times = new long[16];

    private State state = State.IDLE;
    private @Nullable String openPath;
    private long run;
    private long dueSwap;
    private boolean resultsLost;

    MockTrack(SimulatedGpu gpu) {
        this.gpu = gpu;
        timeline = gpu.timeline();
    }

    @Override
    public void begin(Selection selection) {
        requireLive();
        MockDriver.require(openPath == null, "a run began while a span was open");
        span.select((MockSelection) selection);
        log.clear();
        scripts.clear();
        batches.clear();
        state = State.RECORDING;
    }

    @Override
    public void cut(@Nullable String path) {
        requireLive();
        MockDriver.require(state == State.RECORDING, "a boundary was made outside a run");
        MockDriver.require(openPath != null || gpu.counting() == null, "two tracks were active at once");
        int boundary = scripts.size();
        batches.add(timeline.reachCommand(openPath != null));
        if (openPath != null) {
            span.drain(boundary - 1, gpu, log);
        }
        if (boundary == times.length) {
            times = Arrays.copyOf(times, 2 * boundary);
        }
        long now = timeline.gpuProgress();
        times[boundary] = gpu.driver().hasTimestamps() ? timeline.timerAt(now) : now;

        Script script = path == null ? Script.EMPTY : gpu.run(path);
        scripts.add(script);
        boolean begins = path != null && !returnsTo(path);
        openPath = path;
        gpu.counting(path == null ? null : this);
        if (begins) {
            work(script);
        }
    }

    @Override
    public void end() {
        requireLive();
        MockDriver.require(state == State.RECORDING, "a run ended that had not begun");
        MockDriver.require(openPath == null, "a run ended inside a sample");
        state = State.ENDED;
        run = timeline.endRun();
        dueSwap = timeline.dueSwap();
        resultsLost = gpu.faults().takeLostResults();
    }

    @Override
    public int pendingSpan() {
        requireLive();
        MockDriver.require(state == State.ENDED, "results were asked for outside an ended run");
        // As on real drivers, asking about a query submits it.
        if (!batches.isEmpty() && !batches.get(batches.size() - 1).submitted()) {
            timeline.submit();
        }
        return arrived() ? -1 : 0;
    }

    @Override
    public void read(Readings readings) {
        requireLive();
        MockDriver.require(state == State.ENDED && arrived(), "results were read twice, or before they arrived");
        state = State.IDLE;
        if (span.selection().input(Query.TIME) >= 0) {
            giveTimes(readings);
        }
        log.replay(readings);
        for (int i = 0; i < scripts.size(); i++) {
            giveOutcomes(i, scripts.get(i).outcomes(), readings);
        }
    }

    @Override
    public void release() {
        MockDriver.require(state != State.RELEASED, "a track was released twice");
        stopCounting();
        state = State.RELEASED;
        gpu.driver().requireOpen();
    }

    OpenSpan span() {
        return span;
    }

    /** Adds an outcome to the open span alone. */
    void state(Script.Outcome outcome) {
        int open = scripts.size() - 1;
        scripts.set(open, scripts.get(open).stating(outcome));
    }

    /** Returns whether the next span resumes a sample whose child has ended, so that its script has run already. */
    private boolean returnsTo(String path) {
        return openPath != null && openPath.startsWith(path) && openPath.startsWith("/", path.length());
    }

    private void work(Script script) {
        timeline.workOnGpu(script.nanos());
        for (int i = 0; i < script.counts().size(); i++) {
            Script.Count count = script.counts().get(i);
            gpu.count(count.counter(), count.amount());
        }
    }

    /** A run with no boundary made no query, so it has nothing to wait for. */
    private boolean arrived() {
        return scripts.isEmpty() || (!resultsLost && !gpu.faults().contextLost() && timeline.arrived(run, dueSwap));
    }

    private void giveTimes(Readings readings) {
        for (int boundary = 0; boundary < scripts.size(); boundary++) {
            times[boundary] += batches.get(boundary).delay();
            if (gpu.driver().hasTimestamps()) {
                readings.timestamp(boundary, times[boundary]);
            } else if (boundary > 0) {
                readings.duration(boundary - 1, times[boundary] - times[boundary - 1]);
            }
        }
    }

    private void giveOutcomes(int spanIndex, List<Script.Outcome> outcomes, Readings readings) {
        for (int i = 0; i < outcomes.size(); i++) {
            Script.Outcome outcome = outcomes.get(i);
            if (!outcome.raw()) {
                readings.state(spanIndex, outcome.counter(), outcome.value(), outcome.status(), outcome.reason());
                continue;
            }
            int input = span.selection().input(gpu.chip().resolve(outcome.counter()));
            if (input >= 0) {
                readings.doubt(spanIndex, input, outcome.status(), outcome.reason());
            }
        }
    }

    private void requireLive() {
        MockDriver.require(state != State.RELEASED, "a track was used after its release");
        gpu.driver().requireOpen();
    }

    void stopCounting() {
        if (openPath != null) {
            openPath = null;
            gpu.counting(null);
        }
    }
}
