package io.github.gpa4j.agent.games;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.ARBDrawInstanced;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL11C;
import org.lwjgl.opengl.GL45;

/** Does a little of everything, and prints what it gets back from GL. */
public final class BusyGame {
    public static final int THREADS = 3;
    public static final int CALLS_A_THREAD = 200_000;

    private BusyGame() {}

    public static void main(String[] args) throws InterruptedException {
        try (Display display = Display.open("egl")) {
            overloads();
            draws();
            olderDraws();
            errors();
            objects();
            otherContexts(display);
            System.out.println("allocated " + allocatedByCalls(display));
        }
    }

    private static void overloads() {
        GL11.glGetInteger(GL11.GL_MAX_TEXTURE_SIZE);
        GL11.glGetIntegerv(GL11.GL_MAX_TEXTURE_SIZE, BufferUtils.createIntBuffer(1));
        GL11C.glGetIntegerv(GL11.GL_MAX_TEXTURE_SIZE, new int[1]);
        GL11.glGetIntegerv(GL11.GL_MAX_TEXTURE_SIZE, new int[1]);
        GL11.glClearColor(0.25f, 0, 0, 1);
        GL11.glClear(GL11.GL_COLOR_BUFFER_BIT | GL11.GL_DEPTH_BUFFER_BIT);
        GL11.glBlendFunc(GL11.GL_ONE, GL11.GL_ZERO);
    }

    private static void draws() {
        GL45.glBindBuffer(GL45.GL_ELEMENT_ARRAY_BUFFER, GL45.glGenBuffers());
        GL45.glBufferData(GL45.GL_ELEMENT_ARRAY_BUFFER, new int[100], GL45.GL_STATIC_DRAW);
        GL45.glBindBuffer(GL45.GL_DRAW_INDIRECT_BUFFER, GL45.glGenBuffers());
        GL45.glBufferData(GL45.GL_DRAW_INDIRECT_BUFFER, 200, GL45.GL_STATIC_DRAW);
        GL45.glBufferSubData(GL45.GL_DRAW_INDIRECT_BUFFER, 0, new int[50]);

        GL11.glDrawArrays(GL11.GL_TRIANGLES, 0, 31);
        GL45.glDrawElementsInstanced(GL11.GL_TRIANGLES, 6, GL11.GL_UNSIGNED_INT, 0, 100);
        GL45.glDrawRangeElements(GL11.GL_TRIANGLE_FAN, 0, 0, 7, GL11.GL_UNSIGNED_INT, 0);
        ARBDrawInstanced.glDrawArraysInstancedARB(GL11.GL_TRIANGLE_STRIP, 0, 4, 5);
        GL45.glMultiDrawArrays(GL11.GL_LINE_STRIP, new int[3], new int[] {2, 3, 4});
        IntBuffer counts = BufferUtils.createIntBuffer(2).put(0, 4).put(1, 6);
        GL45.glMultiDrawElements(GL11.GL_LINES, counts, GL11.GL_UNSIGNED_INT, BufferUtils.createPointerBuffer(2));
        GL45.glDrawArraysIndirect(GL11.GL_POINTS, 0);
        GL45.glMultiDrawElementsIndirect(GL11.GL_POINTS, GL11.GL_UNSIGNED_INT, 0, 4, 0);
    }

    private static void olderDraws() {
        int list = GL11.glGenLists(1);
        GL11.glNewList(list, GL11.GL_COMPILE);
        quads(1);
        GL11.glEndList();
        GL11.glCallList(list);
        GL11.glCallList(list);
        quads(2);
    }

    private static void quads(int count) {
        GL11.glBegin(GL11.GL_QUADS);
        for (int i = 0; i < 2 * count; i++) {
            GL11.glVertex2f(i, 0);
            GL11.glVertex3fv(new float[3]);
        }
        GL11.glEnd();
    }

    private static void errors() {
        System.out.println("at first " + GL11.glGetError());
        GL11.glEnable(1);
        GL11.glLineWidth(-1);
        GL11.glEnable(2);
        System.out.println("after three errors " + GL11.glGetError() + " then " + GL11.glGetError());
    }

    private static void objects() {
        int gone = texture(GL11.GL_TEXTURE_2D);
        GL45.glTexStorage2D(GL11.GL_TEXTURE_2D, 1, GL45.GL_RGBA16F, 512, 512);

        int atlas = texture(GL11.GL_TEXTURE_2D);
        GL45.glActiveTexture(GL45.GL_TEXTURE1);
        texture(GL45.GL_TEXTURE_CUBE_MAP);
        GL45.glTexStorage2D(GL45.GL_TEXTURE_CUBE_MAP, 1, GL45.GL_R8, 8, 8);
        GL45.glActiveTexture(GL45.GL_TEXTURE0);
        GL11.glTexImage2D(GL11.GL_TEXTURE_2D, 0, GL11.GL_RGBA8, 256, 256, 0, GL11.GL_RGBA, GL11.GL_UNSIGNED_BYTE, 0);
        GL11.glTexParameteri(GL11.GL_TEXTURE_2D, GL11.GL_TEXTURE_MAG_FILTER, GL11.GL_NEAREST);
        GL45.glGenerateMipmap(GL11.GL_TEXTURE_2D);
        GL45.glObjectLabel(GL11.GL_TEXTURE, atlas, "atlas");

        GL45.glTextureStorage3D(GL45.glCreateTextures(GL45.GL_TEXTURE_2D_ARRAY), 2, GL45.GL_RG8, 4, 4, 10);
        texture(GL11.GL_TEXTURE_2D);
        ByteBuffer blocks = BufferUtils.createByteBuffer(32);
        GL45.glCompressedTexImage2D(GL11.GL_TEXTURE_2D, 0, GL45.GL_COMPRESSED_RED_RGTC1, 8, 8, 0, blocks);
        GL45.glNamedRenderbufferStorageMultisample(GL45.glCreateRenderbuffers(), 4, GL45.GL_DEPTH24_STENCIL8, 10, 10);
        GL11.glDeleteTextures(new int[] {gone});
    }

    private static int texture(int target) {
        int texture = GL11.glGenTextures();
        GL11.glBindTexture(target, texture);
        return texture;
    }

    /** Each thread has a context. The first shares, and deletes a buffer of this one's; the others' names collide. */
    private static void otherContexts(Display main) throws InterruptedException {
        int shared = GL45.glCreateBuffers();
        GL45.glNamedBufferData(shared, 5000, GL45.GL_STATIC_DRAW);
        CountDownLatch ready = new CountDownLatch(THREADS);
        List<Thread> threads = IntStream.range(0, THREADS)
                .mapToObj(number -> new Thread(() -> {
                    try (Display own = Display.sharing(number == 0 ? main.context() : 0)) {
                        GL45.glDeleteBuffers(number == 0 ? shared : 1);
                        ready.countDown();
                        ready.await();
                        for (int i = 0; i < CALLS_A_THREAD; i++) {
                            GL11.glIsEnabled(GL11.GL_BLEND);
                        }
                    } catch (InterruptedException e) {
                        throw new AssertionError(e);
                    }
                }))
                .toList();
        threads.forEach(Thread::start);
        for (Thread thread : threads) {
            thread.join();
        }
    }

    /** Returns the least of several rounds, since the JVM allocates on this thread when it links or compiles. */
    private static long allocatedByCalls(Display display) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int buffer = GL45.glGenBuffers();
        float[] data = new float[250];
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 200; i++) {
                GL11.glDepthMask(true);
                GL45.glBindBuffer(GL45.GL_ARRAY_BUFFER, buffer);
                GL45.glBufferData(GL45.GL_ARRAY_BUFFER, data, GL45.GL_STREAM_DRAW);
                GL11.glDrawArrays(GL11.GL_LINE_LOOP, 0, 3);
                display.swap().run();
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }
}
