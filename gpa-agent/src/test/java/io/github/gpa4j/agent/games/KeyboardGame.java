package io.github.gpa4j.agent.games;

import java.io.IOException;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL11;

/** Has F9 pressed twice, and prints before, between and after whether anything was drawn over its black window. */
public final class KeyboardGame {
    private static boolean down;

    private KeyboardGame() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (Display display = Display.open("glfw")) {
            GLFW.glfwSetWindowPos(display.context(), 0, 0);
            GLFW.glfwSetKeyCallback(display.context(), (window, key, code, action, mods) -> {
                down = key == GLFW.GLFW_KEY_F9 && action != GLFW.GLFW_RELEASE;
            });
            report(display);
            for (int press = 0; press < 2; press++) {
                send(display, "keydown", true);
                send(display, "keyup", false);
                report(display);
            }
        }
    }

    /** Ends only once the game's own callback has had the event. */
    private static void send(Display display, String event, boolean wanted) throws IOException, InterruptedException {
        new ProcessBuilder("xdotool", "mousemove", "20", "20", event, "F9")
                .start()
                .waitFor();
        while (down != wanted) {
            GLFW.glfwWaitEvents();
        }
        frame(display);
    }

    private static void report(Display display) {
        for (int i = 0; i < 3; i++) {
            frame(display);
        }
        // llvmpipe swaps by copying, so its back buffer still holds what the window shows.
        int[] corner = new int[1];
        GL11.glReadPixels(0, 63, 1, 1, GL11.GL_RGBA, GL11.GL_UNSIGNED_BYTE, corner);
        System.out.println((corner[0] & 0xFFFFFF) == 0 ? "hidden" : "shown");
    }

    private static void frame(Display display) {
        GL11.glClear(GL11.GL_COLOR_BUFFER_BIT);
        display.swap().run();
    }
}
