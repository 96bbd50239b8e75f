package io.github.gpa4j.examples;

import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Sample;
import io.github.gpa4j.gl.GlBackend;
import io.github.gpa4j.gl.GlOverlay;
import java.util.Random;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWErrorCallback;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;

/** Lesson: show the numbers on the screen while the game runs. */
public final class LiveOverlay {
    private static final int STARS = 500;
    private static final int CLOUDS = 12;

    private final long window;
    private final Rectangles rectangles = new Rectangles();
    private final int[] width = new int[1];
    private final int[] height = new int[1];

    LiveOverlay(long window) {
        this.window = window;
    }

    /** Runs until the window is closed, or for as many frames as an argument says. */
    public static void main(String[] args) {
        try {
            new LiveOverlay(openWindow()).play(args.length == 0 ? Long.MAX_VALUE : Long.parseLong(args[0]));
        } finally {
            GLFW.glfwTerminate();
        }
    }

    void play(long frames) {
        try (GpaContext gpa = GpaContext.openOrDisabled(GlBackend::current);
                FrameProfiler profiler =
                        gpa.profileFrames(gpa.enableAvailable("GPUTime", "VerticesSubmitted", "TexUnitBusy"));
                GlOverlay overlay = new GlOverlay()) {
            for (long frame = 0; frame < frames && !GLFW.glfwWindowShouldClose(window); frame++) {
                GLFW.glfwPollEvents();
                GLFW.glfwGetFramebufferSize(window, width, height);
                GL33C.glViewport(0, 0, width[0], height[0]);

                try (Sample scene = profiler.beginSample("scene")) {
                    GL33C.glClearColor(0.05f, 0.08f, 0.2f, 1);
                    GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
                    try (Sample stars = profiler.beginSample("stars")) {
                        drawDrifting(STARS, 2, 2, 0xFFE9A8FF);
                    }
                    try (Sample clouds = profiler.beginSample("clouds")) {
                        drawDrifting(CLOUDS, 320, 70, 0x9FB4E030);
                    }
                }
                // Outside every sample, so that its own draw stays out of the figures.
                overlay.draw(profiler);

                GLFW.glfwSwapBuffers(window);
                profiler.endFrame();
            }
        }
    }

    private void drawDrifting(int count, int across, int down, int colour) {
        Random sameEachFrame = new Random(count);
        for (int i = 0; i < count; i++) {
            double travelled = sameEachFrame.nextInt(10_000) + GLFW.glfwGetTime() * sameEachFrame.nextInt(10, 60);
            float x = (float) (travelled % (width[0] + across) - across);
            rectangles.add(x, sameEachFrame.nextFloat() * height[0], across, down, colour);
        }
        rectangles.draw(width[0], height[0]);
    }

    static long openWindow() {
        GLFWErrorCallback.createPrint(System.err).set();
        if (!GLFW.glfwInit()) {
            throw new IllegalStateException("This lesson needs a display. Without one, run it under xvfb-run.");
        }
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW.GLFW_TRUE);
        long window = GLFW.glfwCreateWindow(960, 540, "gpa4j", 0, 0);
        if (window == 0) {
            throw new IllegalStateException("This lesson needs OpenGL 3.3.");
        }
        GLFW.glfwMakeContextCurrent(window);
        GLFW.glfwSwapInterval(1);
        GL.createCapabilities();
        return window;
    }
}
