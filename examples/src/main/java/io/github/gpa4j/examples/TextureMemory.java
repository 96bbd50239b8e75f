package io.github.gpa4j.examples;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.MemorySnapshot.Figure;
import io.github.gpa4j.Unit;
import io.github.gpa4j.gl.GlBackend;
import io.github.gpa4j.gl.HeadlessContext;
import org.lwjgl.opengl.GL33C;

/** Lesson: find what something costs in video memory from the difference between two snapshots. */
public final class TextureMemory {
    private static final int SIDE = 2048;

    private TextureMemory() {}

    /** Makes a texture of 16 MiB and prints how the free memory changed. */
    public static void main(String[] args) {
        try (HeadlessContext gl = HeadlessContext.create();
                GpaContext gpa = GpaContext.open(GlBackend.current())) {
            MemorySnapshot before = gpa.memory();
            System.out.println("Before: " + before);

            int texture = GL33C.glGenTextures();
            GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, texture);
            GL33C.glTexImage2D(
                    GL33C.GL_TEXTURE_2D, 0, GL33C.GL_RGBA8, SIDE, SIDE, 0, GL33C.GL_RGBA, GL33C.GL_UNSIGNED_BYTE, 0);

            // NVIDIA's driver gives a texture video memory only when the GPU first uses it.
            GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, GL33C.glGenFramebuffers());
            GL33C.glFramebufferTexture(GL33C.GL_FRAMEBUFFER, GL33C.GL_COLOR_ATTACHMENT0, texture, 0);
            GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
            GL33C.glFinish();

            // Ask for one figure. Adding up the pools would count the same memory three times.
            MemorySnapshot change = gpa.memory().minus(before);
            change.bytes(Figure.FREE)
                    .ifPresent(bytes -> System.out.println("The texture took " + Unit.BYTES.format((double) -bytes)));
        }
    }
}
