package io.github.gpa4j.examples;

import static org.lwjgl.opengl.GL11C.GL_BLEND;
import static org.lwjgl.opengl.GL11C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL11C.GL_ONE;
import static org.lwjgl.opengl.GL11C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL11C.glBlendFunc;
import static org.lwjgl.opengl.GL11C.glDrawArrays;
import static org.lwjgl.opengl.GL11C.glEnable;
import static org.lwjgl.opengl.GL11C.glFinish;
import static org.lwjgl.opengl.GL11C.glGetError;
import static org.lwjgl.opengl.GL20C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL20C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL20C.glAttachShader;
import static org.lwjgl.opengl.GL20C.glCompileShader;
import static org.lwjgl.opengl.GL20C.glCreateProgram;
import static org.lwjgl.opengl.GL20C.glCreateShader;
import static org.lwjgl.opengl.GL20C.glLinkProgram;
import static org.lwjgl.opengl.GL20C.glShaderSource;
import static org.lwjgl.opengl.GL20C.glUseProgram;
import static org.lwjgl.opengl.GL30C.glBindVertexArray;
import static org.lwjgl.opengl.GL30C.glGenVertexArrays;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.GpuBenchmark;
import io.github.gpa4j.Unit;
import io.github.gpa4j.gl.GlBackend;
import io.github.gpa4j.gl.HeadlessContext;
import java.time.Duration;
import java.util.Locale;

/** Lesson: a CPU clock around a draw call times the driver's queue. Ask the GPU, many times, in turns. */
public final class WhichShaderIsFaster {
    private static final int SIDE = 256;
    private static final int DRAWS = 10;

    private static final String COVER = """
            #version 330 core
            void main() { gl_Position = vec4(4.0 * vec2(gl_VertexID % 2, gl_VertexID / 2) - 1.0, 0.0, 1.0); }
            """;
    private static final String WAVES = """
            #version 330 core
            out vec4 colour;
            void main() {
                vec2 point = gl_FragCoord.xy / 32.0;
                for (int i = 0; i < STEPS; i++) point += sin(1.3 * point.yx) + cos(0.7 * point.yx);
                colour = vec4(fract(point), 0.0, 1.0);
            }
            """;

    private WhichShaderIsFaster() {}

    /** Compares a shader with one that does four times the work, in three wrong ways and the right one. */
    public static void main(String[] args) {
        try (HeadlessContext gl = HeadlessContext.builder().size(SIDE, SIDE).create();
                GpaContext gpa = GpaContext.open(GlBackend.current())) {
            glBindVertexArray(glGenVertexArrays());
            // Some GPUs skip an opaque draw that a later one covers. Blended draws must all run.
            glEnable(GL_BLEND);
            glBlendFunc(GL_ONE, GL_ONE);
            Runnable a = drawWith(16);
            Runnable b = drawWith(64);

            // Wrong: a first run also compiles, and one run cannot tell a difference from noise.
            print("One run, waiting for the GPU", oneRun(a), oneRun(b));

            // Wrong: a draw call only queues work, so this is how long queueing takes.
            print("CPU clock around the calls", onCpuClock(a), onCpuClock(b));

            // Wrong: glGetError waits for the driver's thread, not for the GPU. It adds a cost and measures no more.
            print("The same with glGetError", onCpuClock(checked(a)), onCpuClock(checked(b)));

            // Right.
            System.out.println();
            System.out.println(
                    GpuBenchmark.on(gpa).timeLimit(Duration.ofSeconds(3)).compare(a, b));
        }
    }

    private static double oneRun(Runnable draw) {
        long start = System.nanoTime();
        draw.run();
        glFinish();
        return (double) (System.nanoTime() - start);
    }

    private static double onCpuClock(Runnable draw) {
        long start = System.nanoTime();
        for (int i = 0; i < DRAWS; i++) {
            draw.run();
        }
        long end = System.nanoTime();
        glFinish();
        return (double) (end - start) / DRAWS;
    }

    private static Runnable checked(Runnable draw) {
        return () -> {
            draw.run();
            if (glGetError() != GL_NO_ERROR) {
                throw new IllegalStateException("The draw failed.");
            }
        };
    }

    private static void print(String method, double a, double b) {
        System.out.printf(
                Locale.ROOT,
                "%-29s A: %9s  B: %9s  B/A: %.2f%n",
                method,
                Unit.NANOSECONDS.format(a),
                Unit.NANOSECONDS.format(b),
                b / a);
    }

    private static Runnable drawWith(int steps) {
        int program = glCreateProgram();
        attach(program, GL_VERTEX_SHADER, COVER);
        attach(program, GL_FRAGMENT_SHADER, WAVES.replace("STEPS", Integer.toString(steps)));
        glLinkProgram(program);
        return () -> {
            glUseProgram(program);
            glDrawArrays(GL_TRIANGLES, 0, 3);
        };
    }

    private static void attach(int program, int stage, String source) {
        int shader = glCreateShader(stage);
        glShaderSource(shader, source);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
}
