package io.github.gpa4j.agent.internal.gpu;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Pass;
import io.github.gpa4j.Results;
import io.github.gpa4j.Session;
import io.github.gpa4j.report.internal.shared.passes.CapturedCalls;
import io.github.gpa4j.report.internal.shared.passes.WorkKind;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Samples a frame draw by draw. It is a session, which keeps that slow frame out of the statistics and gives every
 * hardware pass its turn: each pass is one frame, and draws are matched by their number.
 */
final class DrawCapture implements AutoCloseable {
    static final int MAX_DRAWS = 5000;

    /** Of each other kind of call. */
    private static final int MAX_OTHERS = 500;

    private final Session session;
    private final int passCount;
    private final long firstFrame;
    private @Nullable Pass pass;

    /** By kind. Each kind has its own numbers, so that a draw's number does not depend on the clears before it. */
    private final int[] counts = new int[WorkKind.values().length];

    private final List<CapturedCalls.Item> calls = new ArrayList<>();
    private boolean drawOpen;
    private boolean cutShort;

    DrawCapture(GpaContext gpa, CounterSet counters, long frame) {
        session = gpa.beginSession(counters);
        passCount = counters.passCount();
        firstFrame = frame;
        pass = session.beginPass();
    }

    /** Returns the pass of this frame, or null once only the results are awaited. */
    @Nullable
    Pass pass() {
        return pass;
    }

    /** Begins a call's sample. The first pass also notes what the call works with, given the sample's name. */
    void beginCall(WorkKind kind, String function, Function<String, CapturedCalls.Item> inspect) {
        if (pass == null || drawOpen) {
            return;
        }
        if (counts[kind.ordinal()] == (kind == WorkKind.DRAW ? MAX_DRAWS : MAX_OTHERS)) {
            cutShort |= kind == WorkKind.DRAW;
            return;
        }
        String sample = kind.word() + " " + ++counts[kind.ordinal()] + " " + function;
        if (pass.index() == 0) {
            calls.add(inspect.apply(sample));
        }
        pass.beginSample(sample);
        drawOpen = true;
    }

    void endDraw() {
        if (pass != null && drawOpen) {
            pass.endSample();
            drawOpen = false;
        }
    }

    void endFrame() {
        if (pass == null) {
            return;
        }
        boolean last = pass.index() == passCount - 1;
        pass.close();
        Arrays.fill(counts, 0);
        pass = last ? null : session.beginPass();
        if (last) {
            session.end();
        }
    }

    Optional<Results> poll() {
        return pass == null ? session.poll() : Optional.empty();
    }

    Results await(Duration timeout) {
        return session.await(timeout);
    }

    CapturedCalls calls() {
        return new CapturedCalls(label(), calls);
    }

    String label() {
        String frames =
                passCount == 1 ? "frame " + firstFrame : "frames " + firstFrame + " to " + (firstFrame + passCount - 1);
        return frames + ", draw by draw" + (cutShort ? " (the first " + MAX_DRAWS + " draws)" : "");
    }

    @Override
    public void close() {
        session.close();
    }
}
