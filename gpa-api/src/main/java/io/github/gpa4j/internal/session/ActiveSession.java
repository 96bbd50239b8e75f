package io.github.gpa4j.internal.session;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.Pass;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Session;
import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.planning.PlannedSet;
import io.github.gpa4j.internal.sampling.ClockPair;
import io.github.gpa4j.internal.sampling.Ownership;
import io.github.gpa4j.internal.sampling.PathNode;
import io.github.gpa4j.internal.sampling.PollingDeadline;
import io.github.gpa4j.internal.sampling.SampleRouter;
import io.github.gpa4j.internal.sampling.SampleTable;
import io.github.gpa4j.internal.sampling.SampleTarget;
import io.github.gpa4j.internal.sampling.SpanLog;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.spi.Driver;
import io.github.gpa4j.spi.Submissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link Session}. Every check comes before the first change of state. */
public final class ActiveSession implements Session {
    private static final int MAX_DEPTH = 500;
    private static final int MAX_SAMPLE_RUNS = 1_000_000;

    private final Ownership ownership;
    private final Driver driver;
    private final @Nullable Submissions submissions;
    private final SampleRouter router;
    private final PlannedSet counters;
    private final Clocks clocks;
    private final SampleTable samples = new SampleTable();
    private final List<SpanLog> logs = new ArrayList<>();
    private final ClockPair calibration = new ClockPair();
    private final SampleTarget recorder = new SessionRecorder();
    private final Submissions.Replay replay = new PassReplay();
    private PathNode innermost = PathNode.root(this::closeSample);
    private State state = State.BETWEEN_PASSES;
    private @Nullable Results results;

    /** Begins a session. No other may be recording. */
    public ActiveSession(Ownership ownership, SampleRouter router, PlannedSet counters, Clocks clocks) {
        this.ownership = ownership;
        this.router = router;
        this.counters = counters;
        this.clocks = clocks;
        driver = ownership.driver();
        submissions = driver.submissions();
        calibration.read(driver);
        router.sessionBegan(recorder);
    }

    @Override
    public Pass beginPass() {
        check("begin a pass", State.BETWEEN_PASSES);
        if (logs.size() == counters.passCount()) {
            throw new IllegalStateException(
                    "Cannot begin a pass: all " + logs.size() + " have run. Call end() on the session.");
        }
        ownership.checkCurrent("begin a pass");
        int index = logs.size();
        guarded(() -> {
            logs.add(new SpanLog(driver, samples));
            logs.get(index).start(counters.route(index).selection());
        });
        state = State.IN_PASS;
        if (submissions != null) {
            submissions.expect(counters.route(index).selection(), false);
        }
        Pass pass = new ActivePass(index);
        router.passBegan(pass);
        return pass;
    }

    @Override
    public void end() {
        check("end the session", State.BETWEEN_PASSES);
        if (logs.size() < counters.passCount()) {
            throw new IllegalStateException("Cannot end the session: " + logs.size() + " of its " + counters.passCount()
                    + " passes have run. Run the workload once for each.");
        }
        ownership.checkCurrent("end the session");
        guarded(driver::flush);
        state = State.ENDED;
        router.sessionEnded(recorder);
    }

    @Override
    public Optional<Results> poll() {
        check("poll the session", State.ENDED);
        if (results == null) {
            ownership.checkCurrent("poll the session");
            guarded(this::collect);
        }
        return Optional.ofNullable(results);
    }

    @Override
    public Results await(Duration timeout) {
        PollingDeadline waiting = new PollingDeadline(timeout);
        Optional<Results> polled = poll();
        while (polled.isEmpty()) {
            if (!waiting.pause()) {
                String late = firstLate().orElse("A result has not arrived");
                String when = Thread.currentThread().isInterrupted()
                        ? ", and the wait was interrupted."
                        : " after " + Unit.NANOSECONDS.format((double) TimeUnit.NANOSECONDS.convert(timeout))
                                + ". Allow more time, or look for a GPU hang.";
                throw new GpaException(late + when);
            }
            polled = poll();
        }
        return polled.get();
    }

    @Override
    public void close() {
        ownership.checkThread("close the session");
        if (state != State.CLOSED) {
            if (results == null) {
                ownership.checkCurrent("close the session");
            }
            recorder.release();
        }
    }

    private void collect() {
        boolean lost = driver.lost();
        if (lost || firstLate().isEmpty()) {
            results = new SessionReader(driver, counters, logs).read(lost, calibration, clocks);
            releaseTracks();
        }
    }

    private Optional<String> firstLate() {
        for (int pass = 0; pass < logs.size(); pass++) {
            int span = logs.get(pass).track().pendingSpan();
            if (span >= 0) {
                return Optional.of("The result of sample '"
                        + Names.printable(logs.get(pass).pathNear(span)) + "' in pass " + pass + " has not arrived");
            }
        }
        return Optional.empty();
    }

    private Sample openSample(String name) {
        SpanLog log = openLog();
        if (innermost.depth() == MAX_DEPTH || log.intervalCount() == MAX_SAMPLE_RUNS) {
            throw new IllegalStateException(
                    "Cannot begin sample '" + Names.printable(name) + "': a pass holds " + MAX_SAMPLE_RUNS
                            + " samples, nested up to " + MAX_DEPTH + " deep. Check that each one is closed.");
        }
        PathNode known = innermost.child(name);
        PathNode node = known == null ? innermost.add(name) : known;
        guarded(() -> log.begin(node));
        innermost = node;
        return node;
    }

    private void closeSample(PathNode node) {
        if (state != State.IN_PASS || Thread.currentThread() != ownership.thread()) {
            check("close sample '" + node + "'", State.IN_PASS);
        }
        if (!node.equals(innermost)) {
            throw new IllegalStateException("Cannot close sample '" + node + "': "
                    + (node.encloses(innermost)
                            ? "'" + innermost + "' is still open inside it. Close that first."
                            : "it is not open. Close each sample once."));
        }
        joinSubmitted();
        guarded(openLog()::end);
        innermost = node.parent();
    }

    private SpanLog openLog() {
        return logs.get(logs.size() - 1);
    }

    private void joinSubmitted() {
        if (submissions != null) {
            guarded(() -> openLog().join(submissions, replay));
        }
    }

    private void leavePass(State next) {
        if (submissions != null && state == State.IN_PASS) {
            submissions.expectNothing();
        }
        state = next;
    }

    private void check(String action, State needed) {
        ownership.checkOpen(action);
        if (state != needed) {
            throw new IllegalStateException("Cannot " + action + ": " + state.hint);
        }
    }

    /** After a driver's fault the spans no longer match the samples, so the session cannot go on. */
    private void guarded(Runnable driverCalls) {
        try {
            driverCalls.run();
        } catch (RuntimeException failure) {
            recorder.release();
            throw new GpaException("The driver failed, and the session was closed: " + failure, failure);
        }
    }

    private void releaseTracks() {
        for (SpanLog log : logs) {
            log.release();
        }
        logs.clear();
        router.released(recorder);
    }

    private enum State {
        BETWEEN_PASSES("no pass is open, and the session has not ended. Call beginPass(), or end() after the last."),
        IN_PASS("a pass is still open. Close it first."),
        ENDED("the session has ended. Read its results, or begin another."),
        CLOSED("the session is closed. Begin another.");

        private final String hint;

        State(String hint) {
            this.hint = hint;
        }
    }

    private final class ActivePass implements Pass {
        private final int index;
        private boolean closed;

        ActivePass(int index) {
            this.index = index;
        }

        @Override
        public int index() {
            return index;
        }

        @Override
        public Sample beginSample(String name) {
            checkOpen("begin a sample");
            Objects.requireNonNull(name, "a sample's name");
            joinSubmitted();
            return openSample(name);
        }

        @Override
        public void endSample() {
            checkOpen("end a sample");
            if (innermost.depth() == 0) {
                throw new IllegalStateException("Cannot end a sample: none is open. End each sample once.");
            }
            closeSample(innermost);
        }

        @Override
        public void close() {
            ownership.checkThread("end a pass");
            if (closed || state == State.CLOSED) {
                return;
            }
            if (innermost.depth() > 0) {
                throw new IllegalStateException("Cannot end pass " + index + ": sample '" + innermost
                        + "' is still open. Close it before the pass.");
            }
            ownership.checkCurrent("end a pass");
            joinSubmitted();
            guarded(logs.get(index)::finish);
            closed = true;
            leavePass(State.BETWEEN_PASSES);
            router.passEnded();
        }

        private void checkOpen(String action) {
            ownership.checkOpen(action);
            if (closed && state != State.CLOSED) {
                throw new IllegalStateException(
                        "Cannot " + action + ": pass " + index + " has ended. Use the pass that is open.");
            }
            check(action, State.IN_PASS);
        }
    }

    private final class PassReplay implements Submissions.Replay {
        @Override
        public void begin(String name, long cpuNanos) {
            openLog().recordedAt(cpuNanos);
            openSample(name);
        }

        @Override
        public void end(long cpuNanos) {
            openLog().recordedAt(cpuNanos);
            openLog().end();
            innermost = innermost.parent();
        }

        @Override
        public int depth() {
            return innermost.depth();
        }
    }

    private final class SessionRecorder implements SampleTarget {
        @Override
        public boolean sampling() {
            return innermost.depth() > 0;
        }

        @Override
        public void release() {
            leavePass(State.CLOSED);
            router.sessionEnded(this);
            releaseTracks();
        }
    }
}
