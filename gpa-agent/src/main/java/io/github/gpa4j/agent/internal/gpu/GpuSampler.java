package io.github.gpa4j.agent.internal.gpu;

import io.github.gpa4j.Backend;
import io.github.gpa4j.Counter;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.Pass;
import io.github.gpa4j.Results;
import io.github.gpa4j.agent.internal.experiments.ExperimentRun;
import io.github.gpa4j.agent.internal.experiments.Experiments;
import io.github.gpa4j.agent.internal.programs.TrackedProgram;
import io.github.gpa4j.agent.internal.shared.options.AgentOptions;
import io.github.gpa4j.gl.GlBackend;
import io.github.gpa4j.gl.internal.shared.Overlay;
import io.github.gpa4j.internal.shared.device.DeviceInspector;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.report.internal.shared.AgentRecording;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import io.github.gpa4j.report.internal.shared.passes.CapturedCalls;
import io.github.gpa4j.report.internal.shared.passes.WorkKind;
import io.github.gpa4j.spi.Query;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The library, opened on one of the game's contexts. Call it only on its thread, with that context current. */
public final class GpuSampler {
    private static final Duration DRAIN_TIMEOUT = Duration.ofSeconds(2);

    /** A game that lets go of its context more often than this does so as a habit, and must not be made to wait. */
    private static final int FRAMES_BETWEEN_DRAINS = 120;

    /** The summary has the statistics, so the profiler need keep none. */
    private static final FrameOptions FRAME_OPTIONS =
            FrameOptions.defaults().withRingSize(HeapBudget.FRAMES_IN_FLIGHT).withStatisticsWindow(1);

    private final Thread thread = Thread.currentThread();
    private final GpaContext gpa;
    private final GroupSamples samples;
    private final AgentRecording recording;
    private final Consumer<String> note;
    private final Consumer<Frame> record = this::record;
    private final BusyClock busyClock;
    private final @Nullable Overlay overlay;
    private final AtomicLong framesUnread;
    private CounterSet counters;
    private FrameProfiler profiler;
    private boolean countsSamples;
    private @Nullable DrawCapture capture;
    private @Nullable ExperimentRun experiments;
    private long frame;
    private boolean measuring;
    private boolean saidLumped;
    private long busyNanos = BusyClock.UNKNOWN;
    private long framesSinceRelease = FRAMES_BETWEEN_DRAINS;

    /**
     * Opens the library on a back end, paused, so that its next frame has this number.
     *
     * @param framesUnread counts the frames that were watched and have given no figures yet
     */
    public GpuSampler(
            Backend backend,
            AgentOptions options,
            List<String> counterNames,
            long frame,
            GroupSamples samples,
            AgentRecording recording,
            AtomicLong framesUnread,
            Consumer<String> note) {
        this.framesUnread = framesUnread;
        this.samples = samples;
        this.recording = recording;
        this.note = note;
        GpaContext.Builder builder = GpaContext.builder(backend);
        options.definitions().forEach(builder::definitions);
        gpa = builder.stableClocks(options.stableClocks()).open();
        try {
            counters = enable(counterNames);
            profiler = hasCounters() ? gpa.profileFrames(counters, FRAME_OPTIONS) : FrameProfiler.disabled();
            counterNames.forEach(name -> whyLacking(name).ifPresent(note));
            recording.device(gpa.device(), gpa.clocks());
            if (options.stableClocks() && !gpa.clocks().stable()) {
                note.accept("The clocks are not held steady: " + gpa.clocks().reason());
            }
        } catch (RuntimeException failure) {
            gpa.close();
            throw failure;
        }
        countsSamples = readsSamplesPassed();
        busyClock = new BusyClock();
        overlay = options.overlay() && backend instanceof GlBackend ? new Overlay() : null;
        skipTo(frame);
    }

    private CounterSet enable(List<String> names) {
        return gpa.enableAvailable(names.stream().filter(this::mayExist).toArray(String[]::new));
    }

    private boolean readsSamplesPassed() {
        return counters.counters().stream()
                .anyMatch(counter -> DeviceInspector.queriesReadBy(counter).contains(Query.SAMPLES_PASSED));
    }

    /** Leaves a new profiler paused, so that its next frame has this number. */
    private void skipTo(long next) {
        profiler.pause();
        for (frame = 0; frame < next; frame++) {
            profiler.endFrame();
        }
    }

    /** A name that this driver turns out not to have must not cost the other counters. */
    private boolean mayExist(String name) {
        return name.contains("*") || gpa.whyUnsupported(name).isEmpty();
    }

    private Optional<String> whyLacking(String name) {
        if (!name.contains("*")) {
            return gpa.whyUnsupported(name).map(reason -> name + " is left out: " + reason);
        }
        boolean fits = counters.counters().stream().anyMatch(counter -> Names.matches(name, counter.name()));
        return fits ? Optional.empty() : Optional.of("No counter of this GPU fits " + name + ".");
    }

    /** Returns whether a capture or an experiment is under way, which needs the counters to stay as they are. */
    public boolean isBusy() {
        return capture != null || experiments != null;
    }

    /**
     * Reads other counters from this frame on, and returns sentences that say which. Call it between frames. It waits
     * for the frames in flight.
     *
     * @throws GpaException if the GPU has none of them, and then nothing changes
     */
    public String changeCounters(List<String> names, long frame) {
        CounterSet wanted = enable(names);
        if (wanted.counters().isEmpty()) {
            throw new GpaException("this GPU has none of those. "
                    + names.stream().findFirst().flatMap(this::whyLacking).orElse(""));
        }
        samples.sendTo(null);
        drain();
        profiler.close();
        try {
            profiler = gpa.profileFrames(wanted, FRAME_OPTIONS);
            counters = wanted;
        } catch (GpaException refused) {
            profiler = hasCounters() ? gpa.profileFrames(counters, FRAME_OPTIONS) : FrameProfiler.disabled();
            throw refused;
        } finally {
            skipTo(frame);
        }
        countsSamples = readsSamplesPassed();
        String read = counters.counters().stream().map(Counter::name).collect(Collectors.joining(", "));
        return "From frame " + frame + " on, the counters are " + read + "."
                + names.stream()
                        .flatMap(name -> whyLacking(name).stream())
                        .map(reason -> " " + reason)
                        .collect(Collectors.joining());
    }

    public boolean hasCounters() {
        return !counters.counters().isEmpty();
    }

    /** Returns whether a sample holds GL's one occlusion query. */
    public boolean countsSamples() {
        return countsSamples;
    }

    public boolean belongsTo(Thread caller) {
        return thread.equals(caller);
    }

    /** Returns the number of the frame in progress. */
    public long frame() {
        return frame;
    }

    public OptionalLong usedBytes() {
        return gpa.memory().bytes(MemorySnapshot.Figure.USED);
    }

    /** Returns whether the frame in progress reads hardware counters, is sampled draw by draw or is an experiment. */
    public boolean slowsFrame() {
        return profiler.intrusive() || samplesEachCall() || isExperiment();
    }

    /** Returns whether the frame in progress belongs to an experiment. */
    public boolean isExperiment() {
        return experiments != null && experiments.ownsFrame();
    }

    /** Starts the run of experiments that has been asked for. Call it between frames. */
    public void beginExperiments(Experiments requests, boolean desktop) {
        boolean timed =
                counters.counters().stream().anyMatch(counter -> counter.name().equals("GPUTime"));
        experiments = requests.begin(gpa, desktop, timed);
    }

    /** Call right before the swap, in which a driver may spin while it waits for the display. */
    public void beginSwap() {
        busyNanos = busyClock.stop();
    }

    /** Returns for how long the thread ran or was ready to in the frame that is ending, or -1. */
    public long busyNanos() {
        return busyNanos;
    }

    /** Draws the overlay, unless the agent is paused, when its figures would be stale. */
    public void drawOverlay() {
        if (overlay != null && (measuring || capture != null)) {
            overlay.draw();
        }
    }

    /** Call after the swap, with the duration of the frame that it ended. */
    public void frameTook(long nanos) {
        if (overlay != null && busyNanos >= 0 && !slowsFrame()) {
            overlay.addBusyTime(busyNanos, nanos);
        }
    }

    /** Call before a call that may block until the GPU has caught up. */
    public void beforeBlocking() {
        // The passes of a frame that is sampled draw by draw must all have the same samples.
        if (measuring) {
            samples.split();
        }
    }

    /** Call right after the swap. */
    public void endFrame() {
        frame++;
        framesSinceRelease++;
        if (samples.lumped() && !saidLumped) {
            saidLumped = true;
            note.accept("There are more debug groups than the agent has room for. The later ones are in"
                    + " '(other groups)', '(rest of the frame)' or the group around them.");
        }
        framesUnread.addAndGet(measuring ? 1 : 0);
        profiler.endFrame();
        profiler.poll(record);
        if (capture != null) {
            capture.endFrame();
            capture.poll().ifPresent(this::endCapture);
        }
        if (experiments != null) {
            experiments.endFrame();
        }
    }

    /** Starts on the next frame draw by draw, and returns false if the last such frame is not finished yet. */
    public boolean captureDraws(long frame) {
        if (capture != null) {
            return false;
        }
        if (hasCounters()) {
            profiler.pause();
            capture = new DrawCapture(gpa, counters, frame);
        }
        return true;
    }

    public void beginFrame(boolean watched) {
        Pass pass = capture == null ? null : capture.pass();
        if (experiments != null) {
            experiments.beginFrame(watched, pass == null, profiler::pause);
            experiments = experiments.over() ? null : experiments;
        }
        measuring = watched && pass == null && hasCounters() && !isExperiment();
        if (measuring && profiler.paused()) {
            profiler.resume();
        } else if (!measuring && !profiler.paused()) {
            profiler.pause();
        }
        samples.sendTo(measuring ? profiler : pass);
        busyClock.start();
    }

    /** Returns whether the frame in progress is sampled draw by draw. */
    public boolean samplesEachCall() {
        return capture != null && capture.pass() != null;
    }

    /** Begins the sample of one call of such a frame, which {@link #endDraw} ends. */
    public void beginCall(WorkKind kind, String function, Function<String, CapturedCalls.Item> inspect) {
        if (capture != null) {
            capture.beginCall(kind, function, inspect);
        }
    }

    /** Call right before any call that gives the GPU work. An experiment may change state until {@link #endDraw}. */
    public void beforeWork(String pass, WorkKind kind, String function, TrackedProgram program) {
        if (experiments != null) {
            experiments.beforeWork(pass, kind, function, program);
        }
    }

    public void endDraw() {
        if (experiments != null) {
            experiments.afterWork();
        }
        if (capture != null) {
            capture.endDraw();
        }
    }

    /** Call before the thread lets go of the context, which at exit is the last chance to read the frames in flight. */
    public void release() {
        samples.endAll();
        if (framesSinceRelease >= FRAMES_BETWEEN_DRAINS) {
            drain();
        }
        framesSinceRelease = 0;
    }

    public void close() {
        try (gpa) {
            if (overlay != null) {
                overlay.close();
            }
            endDraw();
            samples.endAll();
            drain();
        } catch (IllegalStateException noLongerCurrent) {
            // The window went before its context. The frames that were in flight are counted as lost.
        } finally {
            abandon();
        }
    }

    /** Closes it from another thread than its own, which only Vulkan allows. The frames in flight are lost. */
    public void closeElsewhere() {
        DeviceInspector.closeOnAnyThread(gpa);
        abandon();
    }

    /** Stops sampling without a GL call. The queries are freed with their context. */
    public void abandon() {
        samples.sendTo(null);
        busyClock.close();
        if (experiments != null) {
            experiments.abandon();
            experiments = null;
        }
    }

    private void drain() {
        profiler.await(DRAIN_TIMEOUT, record);
        if (capture != null && capture.pass() == null) {
            try {
                endCapture(capture.await(DRAIN_TIMEOUT));
            } catch (GpaException late) {
                note.accept("The frame sampled draw by draw was not read: " + late.getMessage());
            }
        }
    }

    private void endCapture(Results results) {
        try (DrawCapture ended = Objects.requireNonNull(capture)) {
            capture = null;
            recording.results(ended.label(), results);
            recording.captured(ended.calls());
        }
    }

    private void record(Frame frame) {
        framesUnread.decrementAndGet();
        recording.frame(frame);
        if (overlay != null) {
            overlay.add(frame);
        }
        if (experiments != null) {
            experiments.survey(frame);
        }
    }
}
