package io.github.gpa4j.testkit.statemachine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.Session;
import io.github.gpa4j.testkit.statemachine.SessionModel.State;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A context, with the calls that can be made on it. Each knows whether the model allows it now. */
public final class Machine {
    final Subject subject;
    private final GpaContext gpa;
    private final List<CounterSet> sets;

    private @Nullable SessionModel session;
    private @Nullable ProfilerModel frames;

    Machine(Subject subject) {
        this.subject = subject;
        gpa = GpaContext.open(subject.backend());
        String[] withHardware = Stream.concat(Stream.of("VerticesSubmitted"), subject.hardwareCounters().stream())
                .toArray(String[]::new);
        sets = List.of(gpa.enable("GPUTime", "VerticesSubmitted"), gpa.enable(withHardware));
    }

    void beginSession(int set) {
        CounterSet counters = sets.get(set % sets.size());
        boolean free = !recording() && (frames == null || frames.paused);
        expect(free && subject.current(), () -> {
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
        if (model == null || (model.passesBegun == 0 && call >= 1 && call <= 3)) {
            return;
        }
        boolean between = model.state == State.BETWEEN_PASSES && subject.current();
        boolean inPass = model.state == State.IN_PASS;
        switch (call) {
            case 0 ->
                expect(between && model.passesBegun < model.passCount, () -> {
                    model.pass = model.session.beginPass();
                    model.passesBegun++;
                    model.state = State.IN_PASS;
                });
            case 1 ->
                expect(!inPass || (model.open.isEmpty() && subject.current()), () -> {
                    model.pass().close();
                    model.state = inPass ? State.BETWEEN_PASSES : model.state;
                });
            case 2 ->
                expectWithContext(inPass, () -> model.opened(name, model.pass().beginSample(name)));
            case 3 ->
                expectWithContext(inPass && !model.open.isEmpty(), () -> {
                    model.pass().endSample();
                    model.open.pop();
                });
            case 4 ->
                expect(between && model.passesBegun == model.passCount, () -> {
                    model.session.end();
                    model.state = State.ENDED;
                });
            case 5 ->
                expect(
                        model.state == State.ENDED && (subject.current() || model.delivered),
                        () -> model.session.poll().ifPresent(results -> model.check(results, subject.contextLost())));
            default ->
                expect(subject.current() || model.state == State.CLOSED || model.delivered, () -> {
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
                subject.current() && !recording() && frames == null,
                () -> frames = new ProfilerModel(gpa.profileFrames(sets.get(set % sets.size()), options), subject));
    }

    /** No call on a profiler may throw, whatever the state. */
    void callProfiler(int call, String name, int number) {
        if (frames == null) {
            return;
        }
        switch (call) {
            case 0 -> frames.endFrame(recording());
            case 1 -> frames.poll();
            case 2 -> frames.pause();
            case 3 -> frames.resume(recording());
            case 4 -> {
                frames.profiler.close();
                frames = null;
            }
            default -> sampleInFrame(frames, call, name, number);
        }
    }

    void draw(int number) {
        int vertices = subject.draw(number);
        if (session != null) {
            session.drew(vertices);
        }
        if (frames != null) {
            frames.drew(vertices);
        }
    }

    void swap() {
        if ((session == null || session.open.isEmpty()) && (frames == null || !frames.inSample())) {
            subject.drawOverlay();
        }
        subject.swap();
    }

    /** Ends a run: takes the frames that are still owed, closes the context, and checks what it left. */
    public void closeAndCheck() {
        subject.makeCurrent();
        if (frames != null && !subject.resultsLost() && !subject.driverFailed()) {
            frames.drain();
        }
        gpa.close();
        subject.checkClosed();
        assertThatThrownBy(() -> gpa.beginSession(sets.get(0))).hasMessageContaining("closed");
    }

    /** The native context is checked once a frame, so a program must not sample while it has it switched away. */
    private void sampleInFrame(ProfilerModel frames, int call, String name, int number) {
        if (!subject.current()) {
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
        if (subject.current()) {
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
            assertThat(failure).hasMessageContaining(Subject.FAULT);
            Objects.requireNonNull(session).state = State.CLOSED;
        }
    }

    private boolean recording() {
        return session != null && session.recording();
    }
}
