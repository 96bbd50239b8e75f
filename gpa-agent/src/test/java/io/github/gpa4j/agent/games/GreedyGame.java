package io.github.gpa4j.agent.games;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.lwjgl.opengl.GL46;

/**
 * Prints how much heap is in use after a collection. Given "play", it first makes up names, objects, places and stalls.
 */
public final class GreedyGame {
    public static final int TEXTURES = ManyPlaces.COUNT;

    private static final int PASSES = 150;
    private static final int FRAMES = 300;
    private static final int BUFFERS = 40_000;
    private static final int GROUPS_IN_A_HUGE_FRAME = 10_000;
    private static final int PROGRAMS = 520;
    private static final int UNUSED_PROGRAMS = 3570;
    private static final int UNIFORMS = 24;
    private static final int COMMENT_LENGTH = 4096;
    private static final long SLOW_NANOS = 25_000_000;

    private GreedyGame() {}

    public static void main(String[] args) {
        try (Display display = Display.open("egl")) {
            if (args[0].equals("play")) {
                play(display);
            }
            System.gc();
            System.out.println(ManagementFactory.getMemoryPoolMXBeans().stream()
                    .filter(pool -> pool.getType() == MemoryType.HEAP)
                    .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                    .sum());
        }
    }

    private static void play(Display display) {
        for (int place = 0; place < TEXTURES; place++) {
            // A place has room for six methods, so a helper here would push out one of those that differ.
            int texture = GL46.glCreateTextures(GL46.GL_TEXTURE_2D);
            ManyPlaces.run(place, () -> GL46.glTextureStorage2D(texture, 1, GL46.GL_RGBA8, 1, 1));
        }
        for (int i = 0; i < BUFFERS; i++) {
            int buffer = GL46.glCreateBuffers();
            GL46.glNamedBufferData(buffer, 4, GL46.GL_STATIC_DRAW);
            GL46.glObjectLabel(GL46.GL_BUFFER, buffer, word(i));
        }
        for (int frame = 0; frame < FRAMES; frame++) {
            push("Frame " + frame);
            for (int pass = 0; pass < PASSES; pass++) {
                push("pass " + pass);
                GL46.glPopDebugGroup();
            }
            GL46.glPopDebugGroup();
            display.swap().run();
        }
        useManyPrograms(display);
        for (int frame = 0; frame < 10; frame++) {
            for (int group = 0; group < GROUPS_IN_A_HUGE_FRAME; group++) {
                push(word(frame * GROUPS_IN_A_HUGE_FRAME + group));
                GL46.glPopDebugGroup();
            }
            display.swap().run();
        }
    }

    /** Links each program in a place of its own, draws with it there, and makes every third frame slow. */
    private static void useManyPrograms(Display display) {
        for (int i = 0; i < UNUSED_PROGRAMS; i++) {
            GL46.glLinkProgram(GL46.glCreateProgram());
        }
        for (int frame = 0; frame < PROGRAMS; frame++) {
            int number = frame;
            ManyPlaces.run(number, () -> {
                GL46.glUseProgram(program(number));
                // A draw of nothing spares the driver from making machine code.
                GL46.glDrawArrays(GL46.GL_POINTS, 0, 0);
            });
            LockSupport.parkNanos(frame % 3 == 0 ? SLOW_NANOS : 0);
            display.swap().run();
        }
    }

    private static int program(int number) {
        List<String> uniforms = IntStream.range(0, UNIFORMS)
                .mapToObj(i -> "u_materialSetting" + number + "_" + i)
                .toList();
        int program = GL46.glCreateProgram();
        int shader = PassGame.shader(
                program,
                GL46.GL_FRAGMENT_SHADER,
                "// " + "x".repeat(COMMENT_LENGTH) + "\nuniform vec4 " + String.join(", ", uniforms)
                        + ";\nvoid main() { gl_FragColor = " + String.join(" + ", uniforms) + "; }");
        GL46.glLinkProgram(program);
        GL46.glDetachShader(program, shader);
        return program;
    }

    private static void push(String name) {
        GL46.glPushDebugGroup(GL46.GL_DEBUG_SOURCE_APPLICATION, 0, name);
    }

    /** Returns a long name that is new for each number and has no digit. */
    private static String word(int number) {
        StringBuilder word = new StringBuilder();
        Integer.toString(number).chars().forEach(digit -> word.append((char) (digit - '0' + 'a')));
        return word + "_".repeat(200);
    }
}
