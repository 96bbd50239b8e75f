package io.github.gpa4j.gl.internal.shared;

import io.github.gpa4j.Frame;
import io.github.gpa4j.gl.internal.overlay.OverlayFigures;
import io.github.gpa4j.gl.internal.overlay.Painter;
import io.github.gpa4j.internal.shared.log.Log;
import org.jspecify.annotations.Nullable;

/** What stands behind {@code GlOverlay}, with room for the figure that only the agent has. */
public final class Overlay {
    private final OverlayFigures frames = new OverlayFigures();
    private @Nullable Painter painter;
    private boolean off;

    /** Takes a finished frame. */
    public void add(Frame frame) {
        frames.add(frame);
    }

    /** Takes the time for which the render thread was busy in a frame. */
    public void addBusyTime(long busyNanos, long frameNanos) {
        frames.addBusyTime(busyNanos, frameNanos);
    }

    /** Draws, and on the first failure says why and stays off. */
    public void draw() {
        if (off) {
            return;
        }
        try {
            if (painter == null) {
                painter = new Painter(frames);
            }
            painter.draw();
        } catch (RuntimeException | LinkageError failure) {
            off = true;
            Log.warn("The overlay is off: " + failure.getMessage());
        }
    }

    /** Frees the GL objects, and draws no more. */
    public void close() {
        off = true;
        if (painter != null) {
            painter.close();
            painter = null;
        }
    }
}
