package io.github.gpa4j.agent.games;

import java.nio.ByteBuffer;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL20;
import org.lwjgl.opengl.GL43;

/** A game whose render thread loses time in the one way that its argument names, or in none. */
public final class StallingGame {
    public static final int HITCH_FRAME = 60;

    private static final int TEXTURE_SIDE = 4096;
    private static final int PARTICLES = 300_000;
    private static final long MILLISECOND = 1_000_000;
    private static final long SIXTIETH = 1_000_000_000 / 60;

    private static Object[] kept = {};
    private static long deadline;
    private static double sum;

    private StallingGame() {}

    public static void main(String[] arguments) {
        try (Stage stage = new Stage()) {
            switch (arguments[0]) {
                case "java" -> stage.play(110, drawing(StallingGame::fillFrameWithJava));
                case "java-hitch" -> stage.play(130, resting(frame -> saveWorld(frame % 30 == 29)));
                case "garbage" -> stage.play(250, drawing(StallingGame::spawnParticles));
                case "compile" -> stage.play(100, resting(frame -> buildEffect(frame == 0 || frame == HITCH_FRAME)));
                case "upload" -> {
                    ByteBuffer pixels = BufferUtils.createByteBuffer(4 * TEXTURE_SIDE * TEXTURE_SIDE);
                    stage.play(100, resting(frame -> streamTerrain(frame == HITCH_FRAME, pixels)));
                }
                case "read-back", "query" -> {
                    GL20.glUseProgram(program(300));
                    stage.play(80, drawing(frame -> pickObject(arguments[0])));
                }
                case "finish", "fence", "map" -> {
                    useProgramThatWritesABuffer();
                    // The GPU idles during the Java work only because the frame then waits for it.
                    stage.play(60, drawing(frame -> {
                        awaitDraw(arguments[0]);
                        simulateCrowd(12 * MILLISECOND);
                    }));
                }
                case "loading" -> load(stage);
                case "sleeping-cap" -> stage.play(120, healthy(StallingGame::sleepOutFrame));
                case "spinning-cap" -> stage.play(120, healthy(StallingGame::spinOutFrame));
                case "uncapped" -> stage.play(5000, healthy(() -> {}));
                default -> throw new IllegalArgumentException(arguments[0]);
            }
        }
    }

    private static IntConsumer drawing(IntConsumer work) {
        return frame -> {
            GL20.glDrawArrays(GL20.GL_TRIANGLES, 0, 3);
            work.accept(frame);
        };
    }

    private static IntConsumer resting(IntConsumer work) {
        return drawing(work.andThen(frame -> LockSupport.parkNanos(3 * MILLISECOND)));
    }

    private static IntConsumer healthy(Runnable cap) {
        float[] corners = {-1, -1, 0, -1, -1, 0};
        return drawing(frame -> {
            GL20.glBufferSubData(GL20.GL_ARRAY_BUFFER, 0, corners);
            simulateCrowd(MILLISECOND / 20);
            cap.run();
        });
    }

    /** A loading screen that draws nothing, and is held up now and then. */
    private static void load(Stage stage) {
        ByteBuffer pixels = BufferUtils.createByteBuffer(4 * TEXTURE_SIDE * TEXTURE_SIDE);
        stage.play(60, frame -> {
            streamTerrain(frame == 30, pixels);
            buildEffect(frame == 45);
            GL20.glUseProgram(0);
        });
        stage.play(120, resting(frame -> {}));
    }

    /** No common frame cap lies between 60 and 30 Hz, where a busy machine may stretch these frames to. */
    static void fillFrameWithJava(int frame) {
        simulateCrowd(18 * MILLISECOND);
    }

    private static void simulateCrowd(long nanos) {
        for (long end = System.nanoTime() + nanos; System.nanoTime() < end; ) {
            sum += Math.sqrt(sum + 1);
        }
    }

    private static void saveWorld(boolean now) {
        for (long end = System.nanoTime() + (now ? 250 * MILLISECOND : 0); System.nanoTime() < end; ) {
            sum += Math.sqrt(sum + 1);
        }
    }

    /** Keeps each particle for some frames, so that every collection has many to copy. */
    static void spawnParticles(int frame) {
        kept = kept.length == 0 ? new Object[3 * PARTICLES] : kept;
        for (int i = 0; i < PARTICLES; i++) {
            kept[frame % 3 * PARTICLES + i] = new float[4];
        }
    }

    private static void buildEffect(boolean now) {
        if (now) {
            GL20.glUseProgram(program(0));
            for (int i = 0; i < 30; i++) {
                program(i);
            }
        }
    }

    private static void streamTerrain(boolean now, ByteBuffer pixels) {
        if (now) {
            GL20.glBindTexture(GL20.GL_TEXTURE_2D, GL20.glGenTextures());
            GL20.glTexImage2D(
                    GL20.GL_TEXTURE_2D,
                    0,
                    GL20.GL_RGBA8,
                    TEXTURE_SIDE,
                    TEXTURE_SIDE,
                    0,
                    GL20.GL_RGBA,
                    GL20.GL_UNSIGNED_BYTE,
                    pixels);
        }
    }

    private static void pickObject(String how) {
        int query = GL20.glGenQueries();
        GL20.glBeginQuery(GL20.GL_SAMPLES_PASSED, query);
        GL20.glDrawArrays(GL20.GL_TRIANGLES, 0, 3);
        GL20.glEndQuery(GL20.GL_SAMPLES_PASSED);
        if (how.equals("query")) {
            GL20.glGetQueryObjecti(query, GL20.GL_QUERY_RESULT);
        } else {
            GL20.glReadPixels(0, 0, 1, 1, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE, new int[1]);
        }
        GL20.glDeleteQueries(query);
    }

    private static void awaitDraw(String how) {
        switch (how) {
            case "finish" -> GL20.glFinish();
            case "fence" -> {
                long fence = GL43.glFenceSync(GL43.GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
                GL43.glClientWaitSync(fence, GL43.GL_SYNC_FLUSH_COMMANDS_BIT, 10_000 * MILLISECOND);
                GL43.glDeleteSync(fence);
            }
            default -> {
                GL43.glMapBuffer(GL43.GL_SHADER_STORAGE_BUFFER, GL43.GL_READ_ONLY);
                GL43.glUnmapBuffer(GL43.GL_SHADER_STORAGE_BUFFER);
            }
        }
    }

    /** llvmpipe shades vertices inside the draw, so only a buffer of the fragment shader's makes a map wait. */
    private static void useProgramThatWritesABuffer() {
        GL43.glBindBufferBase(GL43.GL_SHADER_STORAGE_BUFFER, 0, GL43.glGenBuffers());
        GL43.glBufferData(GL43.GL_SHADER_STORAGE_BUFFER, new float[4], GL43.GL_DYNAMIC_READ);
        int program = GL20.glCreateProgram();
        PassGame.shader(program, GL20.GL_FRAGMENT_SHADER, """
                #version 430 compatibility
                layout(binding = 0) buffer Result { vec4 result; };
                void main() {
                    vec4 c = gl_FragCoord;
                    for (int i = 0; i < 300; i++) c = sin(c) + cos(c.yzwx);
                    result = c;
                }
                """);
        GL20.glLinkProgram(program);
        GL20.glUseProgram(program);
    }

    private static void sleepOutFrame() {
        LockSupport.parkNanos(10 * MILLISECOND);
    }

    private static void spinOutFrame() {
        deadline = Math.max(deadline + SIXTIETH, System.nanoTime());
        while (System.nanoTime() < deadline) {
            sum++;
        }
    }

    /** The constant keeps the driver's cache of shaders from answering. */
    private static int program(int rounds) {
        int shader = GL20.glCreateShader(GL20.GL_FRAGMENT_SHADER);
        GL20.glShaderSource(
                shader,
                "void main() { vec4 c = gl_FragCoord; for (int i = 0; i < " + rounds + "; i++) c = sin(c) * 1."
                        + System.nanoTime() % 1_000_000 + " + cos(c.yzwx); gl_FragColor = c; }");
        GL20.glCompileShader(shader);
        int program = GL20.glCreateProgram();
        GL20.glAttachShader(program, shader);
        GL20.glLinkProgram(program);
        return program;
    }
}
