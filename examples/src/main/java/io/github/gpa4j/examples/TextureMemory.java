package io.github.gpa4j.examples;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.MemorySnapshot.Figure;
import io.github.gpa4j.Unit;
import io.github.gpa4j.gl.GlBackend;
import io.github.gpa4j.gl.HeadlessContext;
import org.lwjgl.opengl.GL11C;

/** Lesson: find what something costs in video memory from the difference between two snapshots. */
public final class TextureMemory {
    private static final int SIDE = 2048;

    private TextureMemory() {}

    /** Uploads a texture of 16 MiB and prints how the free memory changed. */
    public static void main(String[] args) {
        try (HeadlessContext gl = HeadlessContext.create();
                GpaContext gpa = GpaContext.open(GlBackend.current())) {
            MemorySnapshot before = gpa.memory();
            System.out.println("Before: " + before);

            GL11C.glBindTexture(GL11C.GL_TEXTURE_2D, GL11C.glGenTextures());
            int[] pixels = new int[SIDE * SIDE];
            GL11C.glTexImage2D(
                    GL11C.GL_TEXTURE_2D,
                    0,
                    GL11C.GL_RGBA8,
                    SIDE,
                    SIDE,
                    0,
                    GL11C.GL_RGBA,
                    GL11C.GL_UNSIGNED_BYTE,
                    pixels);
            // A driver may put off allocating until the upload has run.
            GL11C.glFinish();

            // Ask for one figure. Adding up the pools would count the same memory three times.
            MemorySnapshot change = gpa.memory().minus(before);
            change.bytes(Figure.FREE)
                    .ifPresent(bytes -> System.out.println("The texture took " + Unit.BYTES.format((double) -bytes)));
        }
    }
}
