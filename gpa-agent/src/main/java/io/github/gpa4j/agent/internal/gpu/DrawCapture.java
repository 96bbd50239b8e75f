package io.github.gpa4j.agent.internal.gpu;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Pass;
import io.github.gpa4j.Results;
import io.github.gpa4j.Session;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Samples a frame draw by draw. It is a session, which keeps that slow frame out of the statistics and gives every
 * hardware pass its turn: each pass is one frame, and draws are matched by their number.
 */
final class DrawCapture implements AutoCloseable {
    static final int MAX_DRAWS = 5000;

    private final Session session;
    private final int passCount;
    private final long firstFrame;
    private @Nullable Pass pass;
    private int draws;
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

    void beginDraw(String function) {
        if (pass == null || drawOpen) {
            return;
        }
        if (draws == MAX_DRAWS) {
            cutShort = true;
            return;
        }
        pass.beginSample("draw " + ++draws + " " + function);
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
        draws = 0;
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
