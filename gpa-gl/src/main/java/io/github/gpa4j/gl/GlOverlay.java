package io.github.gpa4j.gl;

import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.gl.internal.shared.Overlay;
import java.util.function.Consumer;

/**
 * Shows the frame times, the verdict and the dearest samples with their counters in the corner of the game's window.
 *
 * <pre>{@code
 * overlay.draw(profiler);   // after the last sample
 * glfwSwapBuffers(window);
 * profiler.endFrame();
 * }</pre>
 *
 * <p>It draws into the default framebuffer, inside the current viewport, and leaves all GL state as it found it. Use it
 * on the render thread, outside every sample, so that its draw stays out of the figures. In steady state it allocates
 * nothing. It never throws: on a context that is too old, it logs the reason once and draws nothing.
 */
public final class GlOverlay implements Consumer<Frame>, AutoCloseable {
    private final Overlay overlay = new Overlay();

    /** Makes an overlay. It needs no GL context yet, and belongs to the one that is current at its first draw. */
    public GlOverlay() {}

    /** Polls a profiler that nothing else polls, and draws. */
    public void draw(FrameProfiler profiler) {
        profiler.poll(this);
        draw();
    }

    /** Takes a frame, in a program that polls the profiler itself, as for a recorder. */
    @Override
    public void accept(Frame frame) {
        overlay.add(frame);
    }

    /** Draws what the frames taken so far show. */
    public void draw() {
        overlay.draw();
    }

    /** Frees the GL objects. If their context is no longer current, they go when it does. */
    @Override
    public void close() {
        overlay.close();
    }
}
