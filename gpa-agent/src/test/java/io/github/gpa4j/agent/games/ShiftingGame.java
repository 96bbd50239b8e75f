package io.github.gpa4j.agent.games;

import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.EXTFramebufferObject;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL46;

/** Ends GL state in each way that GL has. Its argument names the way. */
public final class ShiftingGame {
    public static final int FRAMES = 12;

    private ShiftingGame() {}

    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "panel" -> panel();
            case "released" -> released();
            case "launcher" -> launcher();
            default -> {
                try (Display display = Display.open("egl")) {
                    switch (args[0]) {
                        case "framebuffers" -> framebuffers(display);
                        case "queries" -> queries(display);
                        default -> lists(display);
                    }
                    System.out.println("error " + GL46.glGetError());
                }
            }
        }
    }

    /** The panel is made first and swaps first, and the game's window is swapped while it is not current. */
    private static void panel() {
        GLFW.glfwInit();
        long panel = GLFW.glfwCreateWindow(32, 32, "panel", 0, 0);
        long game = GLFW.glfwCreateWindow(64, 64, "game", 0, panel);
        GLFW.glfwMakeContextCurrent(panel);
        GL.createCapabilities();
        for (int frame = 0; frame < FRAMES; frame++) {
            GLFW.glfwMakeContextCurrent(game);
            triangles(100);
            GLFW.glfwMakeContextCurrent(panel);
            triangles(1);
            GLFW.glfwSwapBuffers(panel);
            GLFW.glfwSwapBuffers(game);
        }
        GLFW.glfwMakeContextCurrent(game);
        GLFW.glfwTerminate();
    }

    private static void released() {
        try (Display display = Display.open("glfw")) {
            for (int frame = 0; frame < FRAMES; frame++) {
                triangles(100);
                GLFW.glfwMakeContextCurrent(0);
                display.swap().run();
                GLFW.glfwMakeContextCurrent(display.context());
            }
            GLFW.glfwDestroyWindow(display.context());
        }
    }

    private static void launcher() throws Exception {
        String java = ProcessHandle.current().info().command().orElseThrow();
        new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), FramesGame.class.getName(), "egl", "2")
                .inheritIO()
                .start()
                .waitFor();
    }

    private static void framebuffers(Display display) {
        int name = 7;
        for (int frame = 0; frame < FRAMES; frame++) {
            EXTFramebufferObject.glBindFramebufferEXT(GL46.GL_FRAMEBUFFER, name);
            GL46.glFramebufferParameteri(GL46.GL_FRAMEBUFFER, GL46.GL_FRAMEBUFFER_DEFAULT_WIDTH, 8);
            GL46.glFramebufferParameteri(GL46.GL_FRAMEBUFFER, GL46.GL_FRAMEBUFFER_DEFAULT_HEIGHT, 8);
            triangles(1);
            GL46.glObjectLabel(GL46.GL_FRAMEBUFFER, name, "bake");
            triangles(2);
            GL46.glDeleteFramebuffers(name);
            triangles(3);
            display.swap().run();
        }
    }

    /** Uses query names that it never asked for: a low one, and the first that the agent gets from Mesa. */
    private static void queries(Display display) {
        for (int frame = 0; frame < FRAMES; frame++) {
            triangles(1);
            if (frame == 3 || frame == 6) {
                int name = frame == 3 ? 1 : 4097;
                GL46.glBeginQuery(GL46.GL_ANY_SAMPLES_PASSED, name);
                GL46.glRectf(-1, -1, 1, 1);
                GL46.glEndQuery(GL46.GL_ANY_SAMPLES_PASSED);
                System.out.println("passed " + GL46.glGetQueryObjecti(name, GL46.GL_QUERY_RESULT));
            }
            display.swap().run();
        }
    }

    private static void lists(Display display) {
        GL46.glBindBuffer(GL46.GL_ELEMENT_ARRAY_BUFFER, GL46.glGenBuffers());
        GL46.glBufferData(GL46.GL_ELEMENT_ARRAY_BUFFER, new int[8], GL46.GL_STATIC_DRAW);
        GL46.glBindTexture(GL46.GL_TEXTURE_2D, GL46.glGenTextures());
        GL46.glNewList(1, GL46.GL_COMPILE);
        GL46.glEnable(GL46.GL_PRIMITIVE_RESTART);
        GL46.glTexImage2D(GL46.GL_TEXTURE_2D, 0, GL46.GL_RGBA8, 8, 8, 0, GL46.GL_RGBA, GL46.GL_UNSIGNED_BYTE, 0);
        GL46.glEndList();
        GL46.glDrawElements(GL46.GL_TRIANGLE_STRIP, 5, GL46.GL_UNSIGNED_INT, 0);
        GL46.glPushClientAttrib(GL46.GL_CLIENT_VERTEX_ARRAY_BIT);
        GL46.glEnable(GL46.GL_PRIMITIVE_RESTART);
        GL46.glPopClientAttrib();
        GL46.glDrawElements(GL46.GL_LINE_STRIP, 5, GL46.GL_UNSIGNED_INT, 0);
        GL46.glNewList(2, GL46.GL_COMPILE);
        GL46.glEnable(GL46.GL_PRIMITIVE_RESTART);
        GL46.glEndList();
        GL46.glCallList(2);
        GL46.glDrawElements(GL46.GL_TRIANGLE_FAN, 5, GL46.GL_UNSIGNED_INT, 0);
        for (int frame = 0; frame < FRAMES; frame++) {
            GL46.glPushDebugGroup(GL46.GL_DEBUG_SOURCE_APPLICATION, 0, "ends in a list");
            triangles(1);
            GL46.glNewList(3, GL46.GL_COMPILE);
            GL46.glPopDebugGroup();
            GL46.glEndList();
            triangles(2);
            display.swap().run();
        }
    }

    private static void triangles(int count) {
        GL46.glBegin(GL46.GL_TRIANGLES);
        for (int vertex = 0; vertex < 3 * count; vertex++) {
            GL46.glVertex2f(vertex % 2, vertex % 3);
        }
        GL46.glEnd();
    }
}
