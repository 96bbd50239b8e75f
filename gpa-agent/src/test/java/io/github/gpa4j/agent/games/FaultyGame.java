package io.github.gpa4j.agent.games;

import java.nio.ByteBuffer;
import org.lwjgl.opengl.GL11;

/** Offers the agent a class that it cannot read, as an LWJGL of the future might, and goes on drawing. */
public final class FaultyGame extends ClassLoader {
    public static void main(String[] args) {
        try (Display display = Display.open("egl")) {
            GL11.glDrawArrays(GL11.GL_POINTS, 0, 1);
            GL11.glEnable(1);
            display.swap().run();
            new FaultyGame().defineUnreadable("org.lwjgl.opengl.GL50");
            new FaultyGame().defineUnreadable("org.lwjgl.opengl.GL51");
            GL11.glDrawArrays(GL11.GL_POINTS, 0, 1);
            GL11.glFinish();
            display.swap().run();
            System.out.println("error " + GL11.glGetError());
        }
    }

    private void defineUnreadable(String name) {
        byte[] bytes = ByteBuffer.allocate(32).putInt(0xCAFEBABE).putInt(999).array();
        try {
            defineClass(name, bytes, 0, bytes.length);
        } catch (UnsupportedClassVersionError expected) {
            System.out.println("refused " + name);
        }
    }
}
