package io.github.gpa4j.cli.agent;

import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;

/** Draws a triangle in each of so many frames of a window. With a second argument it takes three seconds to quit. */
public final class WindowGame {
    private WindowGame() {}

    public static void main(String[] args) throws InterruptedException {
        if (args.length > 1) {
            Runtime.getRuntime().addShutdownHook(new Thread(WindowGame::save));
        }
        glfwInit();
        long window = glfwCreateWindow(64, 64, "game", 0, 0);
        glfwMakeContextCurrent(window);
        GL.createCapabilities();
        for (int frame = Integer.parseInt(args[0]); frame > 0; frame--) {
            GL11.glClear(GL11.GL_COLOR_BUFFER_BIT);
            GL11.glBegin(GL11.GL_TRIANGLES);
            GL11.glVertex2f(0, 0);
            GL11.glVertex2f(1, 0);
            GL11.glVertex2f(0, 1);
            GL11.glEnd();
            glfwSwapBuffers(window);
            System.out.println("drew");
            Thread.sleep(10);
        }
    }

    private static void save() {
        LockSupport.parkNanos(Duration.ofSeconds(3).toNanos());
        System.out.println("saved");
    }
}
