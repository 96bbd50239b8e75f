package io.github.gpa4j.agent.games;

import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL15;
import org.lwjgl.opengl.GL20;

/** Draws twice a frame, and is slow for the one reason that its second argument names, after the window system. */
public final class SlowGame {
    private static final int FRAMES = 12;
    private static final long DELAY_MILLIS = 60;
    private static final String HEAVY_SHADER = """
            void main() {
                float x = gl_FragCoord.x;
                for (int i = 0; i < 2000; i++) {
                    x = sin(x) + gl_FragCoord.y;
                }
                gl_FragColor = vec4(x);
            }
            """;

    private SlowGame() {}

    public static void main(String[] args) throws InterruptedException {
        String cause = args[1];
        try (Display display = Display.open(args[0])) {
            GL15.glBindBuffer(GL15.GL_ARRAY_BUFFER, GL15.glGenBuffers());
            GL15.glBufferData(GL15.GL_ARRAY_BUFFER, new float[] {-1, -1, 3, -1, -1, 3}, GL15.GL_STATIC_DRAW);
            GL11.glVertexPointer(2, GL11.GL_FLOAT, 0, 0);
            GL11.glEnableClientState(GL11.GL_VERTEX_ARRAY);
            if (cause.startsWith("shader")) {
                useHeavyShader();
            }
            for (int frame = 0; frame < FRAMES; frame++) {
                spinIf(cause.equals("java-before"));
                draw();
                spinIf(cause.equals("java-between"));
                draw();
                spinIf(cause.equals("java-after"));
                if (cause.equals("cap")) {
                    Thread.sleep(DELAY_MILLIS);
                } else if (cause.equals("shader-and-read-back")) {
                    GL11.glReadPixels(0, 0, 1, 1, GL11.GL_RGBA, GL11.GL_UNSIGNED_BYTE, new int[1]);
                }
                display.swap().run();
            }
        }
    }

    private static void draw() {
        GL11.glDrawArrays(GL11.GL_TRIANGLES, 0, 3);
    }

    private static void useHeavyShader() {
        int shader = GL20.glCreateShader(GL20.GL_FRAGMENT_SHADER);
        GL20.glShaderSource(shader, HEAVY_SHADER);
        GL20.glCompileShader(shader);
        int program = GL20.glCreateProgram();
        GL20.glAttachShader(program, shader);
        GL20.glLinkProgram(program);
        GL20.glUseProgram(program);
    }

    private static void spinIf(boolean wanted) {
        long end = System.nanoTime() + DELAY_MILLIS * 1_000_000;
        while (wanted && System.nanoTime() - end < 0) {
            Thread.onSpinWait();
        }
    }
}
