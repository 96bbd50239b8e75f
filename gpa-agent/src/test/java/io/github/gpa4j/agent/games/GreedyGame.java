package io.github.gpa4j.agent.games;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import org.lwjgl.opengl.GL46;

/** Makes up names and objects without end, and prints how much heap is in use after a collection. */
public final class GreedyGame {
    private static final int PASSES = 150;
    private static final int FRAMES = 300;
    private static final int BUFFERS = 40_000;
    private static final int GROUPS_IN_A_HUGE_FRAME = 10_000;

    private GreedyGame() {}

    public static void main(String[] args) {
        try (Display display = Display.open("egl")) {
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
            for (int frame = 0; frame < 10; frame++) {
                for (int group = 0; group < GROUPS_IN_A_HUGE_FRAME; group++) {
                    push(word(frame * GROUPS_IN_A_HUGE_FRAME + group));
                    GL46.glPopDebugGroup();
                }
                display.swap().run();
            }
            System.gc();
            System.out.println(ManagementFactory.getMemoryPoolMXBeans().stream()
                    .filter(pool -> pool.getType() == MemoryType.HEAP)
                    .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                    .sum());
        }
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
