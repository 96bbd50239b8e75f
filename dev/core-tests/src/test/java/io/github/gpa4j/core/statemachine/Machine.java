package io.github.gpa4j.core.statemachine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.Session;
import io.github.gpa4j.core.statemachine.SessionModel.State;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.mock.internal.Rig;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Coverage;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.Limits;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** A context on the mock, with the calls that can be made on it. Each knows whether the model allows it now. */
final class Machine {
    private static final String FAULT = "injected fault";

    final MockBackend mock = MockBackend.generic();
    final Rig rig = Rig.of(mock)
            .hardware(new Hardware(
                    null,
                    null,
                    List.of(new Block("A", 2, Limits.of(1), Coverage.perCopy(2), 0, List.of())),
                    Map.of(),
                    ""));
    private final GpaContext gpa = GpaContext.open(rig);
    private final List<CounterSet> sets =
            List.of(gpa.enable("GPUTime", "VerticesSubmitted"), gpa.enable("VerticesSubmitted", "A.0", "A.1"));

    private SessionModel session;
    private ProfilerModel frames;
    private boolean current = true;
    private boolean lost;
    private boolean resultsLost;
    private boolean driverFaults;

    void beginSession(int set) {
        CounterSet counters = sets.get(set % sets.size());
        boolean free = !recording() && (!profiling() || frames.paused);
        expect(free && current, () -> {
            Session begun = gpa.beginSession(counters);
            if (session != null) {
                session.session.close();
            }
            session = new SessionModel(begun, counters.passCount());
        });
    }

    /** Makes the session's next legal call, so that runs get far enough to have results. */
    void advanceSession() {
        if (session == null || session.state == State.CLOSED || session.delivered) {
            beginSession(1);
        } else if (session.state == State.IN_PASS) {
            callSession(session.open.isEmpty() ? 1 : 3, "");
        } else {
            callSession(session.state == State.ENDED ? 5 : session.passesBegun < session.passCount ? 0 : 4, "");
        }
    }

    void callSession(int call, String name) {
        SessionModel model = session;
        if (model == null || (model.pass == null && call >= 1 && call <= 3)) {
            return;
        }
        boolean between = model.state == State.BETWEEN_PASSES && current;
        boolean inPass = model.state == State.IN_PASS;
        switch (call) {
            case 0 ->
                expect(between && model.passesBegun < model.passCount, () -> {
                    model.pass = model.session.beginPass();
                    model.passesBegun++;
                    model.state = State.IN_PASS;
                });
            case 1 ->
                expect(!inPass || (model.open.isEmpty() && current), () -> {
                    model.pass.close();
                    model.state = inPass ? State.BETWEEN_PASSES : model.state;
                });
            case 2 -> expectWithContext(inPass, () -> model.opened(name, model.pass.beginSample(name)));
            case 3 ->
                expectWithContext(inPass && !model.open.isEmpty(), () -> {
                    model.pass.endSample();
                    model.open.pop();
                });
            case 4 ->
                expect(between && model.passesBegun == model.passCount, () -> {
                    model.session.end();
                    model.state = State.ENDED;
                });
            case 5 ->
                expect(
                        model.state == State.ENDED && (current || model.delivered),
                        () -> model.session.poll().ifPresent(results -> model.check(results, lost)));
            default ->
                expect(current || model.state == State.CLOSED || model.delivered, () -> {
                    model.session.close();
                    model.state = State.CLOSED;
                });
        }
    }

    void openProfiler(int set) {
        FrameOptions options = FrameOptions.defaults()
                .withRingSize(ProfilerModel.RING)
                .withHardwareInterval(2)
                .withDebugGroups(true);
        expect(
                current && !recording() && !profiling(),
                () -> frames = new ProfilerModel(gpa.profileFrames(sets.get(set % sets.size()), options)));
    }

    /** No call on a profiler may throw, whatever the state. */
    void callProfiler(int call, String name, int number) {
        if (!profiling()) {
            return;
        }
        switch (call) {
            case 0 -> frames.endFrame(recording());
            case 1 -> frames.poll(lost || resultsLost);
            case 2 -> frames.pause();
            case 3 -> frames.resume(recording());
            case 4 -> {
                frames.profiler.close();
                frames.closed = true;
            }
            default -> sampleInFrame(call, name, number);
        }
    }

    void draw(int vertices) {
        mock.count("VerticesSubmitted", vertices).elapse(Duration.ofMillis(1));
        if (session != null) {
            session.drew(vertices);
        }
        if (profiling()) {
            frames.drew(vertices);
        }
    }

    void injectFault(int which) {
        Rig.Call[] calls = {
            Rig.Call.NEW_TRACK,
            Rig.Call.BEGIN,
            Rig.Call.CUT,
            Rig.Call.END,
            Rig.Call.PENDING,
            Rig.Call.READ,
            Rig.Call.RELEASE
        };
        switch (which % 16) {
            case 0 -> {
                mock.loseContext();
                lost = true;
            }
            case 1, 2 -> {
                mock.loseResults();
                resultsLost = true;
            }
            case 3, 4 -> mock.resetClock();
            // A GPU works in order, so what is in flight arrives before the latency can fall.
            case 5, 6, 7 -> mock.finish().latency(which % 3);
            case 8 -> setCurrent(false);
            default -> {
                rig.failNext(calls[which % calls.length], new IllegalStateException(FAULT));
                driverFaults = true;
            }
        }
    }

    void setCurrent(boolean now) {
        current = now;
        rig.current(now);
    }

    void closeAndCheck() {
        setCurrent(true);
        if (profiling() && !lost && !resultsLost && !driverFaults) {
            mock.finish();
            frames.drain();
        }
        gpa.close();
        assertThat(rig.closed()).isTrue();
        assertThat(rig.liveTracks()).isZero();
        assertThat(rig.debugDepth()).isZero();
        assertThat(rig.callsWithoutContext()).isZero();
        assertThatThrownBy(() -> gpa.beginSession(sets.get(0))).hasMessageContaining("closed");
    }

    /** The native context is checked once a frame, so a program must not sample while it has it switched away. */
    private void sampleInFrame(int call, String name, int number) {
        if (!current) {
            return;
        }
        if (call == 5) {
            frames.begin(name);
        } else if (call == 6 || frames.handles.isEmpty()) {
            frames.endInnermost();
        } else {
            frames.closeHandle(number);
        }
    }

    private void expectWithContext(boolean legal, Runnable call) {
        if (current) {
            expect(legal, call);
        }
    }

    private void expect(boolean legal, Runnable call) {
        if (!legal) {
            assertThatThrownBy(call::run)
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageStartingWith("Cannot ");
            return;
        }
        try {
            call.run();
        } catch (GpaException failure) {
            assertThat(failure).hasMessageContaining(FAULT);
            session.state = State.CLOSED;
        }
    }

    private boolean recording() {
        return session != null && session.recording();
    }

    private boolean profiling() {
        return frames != null && !frames.closed;
    }
}
