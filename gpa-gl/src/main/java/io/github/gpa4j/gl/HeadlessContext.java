package io.github.gpa4j.gl;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.gl.internal.egl.EglContext;

/**
 * A GL context with no window, for tests and tools. It needs {@code lwjgl-egl} and an EGL driver, but no display
 * server. It takes the first GPU that works, or else Mesa's software renderer.
 *
 * <p>Once created it is current on the calling thread, with LWJGL's capabilities set. Framebuffer 0 has 8-bit RGBA,
 * 24 bits of depth and 8 of stencil. Use and close it on that thread.
 */
public final class HeadlessContext implements AutoCloseable {
    private final EglContext context;

    private HeadlessContext(EglContext context) {
        this.context = context;
    }

    /**
     * Creates the newest core-profile context that the driver has, with a framebuffer of 64 by 64 pixels.
     *
     * @throws GpaException if there is no EGL, no driver or no {@code lwjgl-egl}
     */
    public static HeadlessContext create() {
        return builder().create();
    }

    /** Starts on a context with options. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Makes this context current again, after another one was.
     *
     * @throws IllegalStateException if it is closed, or this is not the thread that created it
     */
    public void makeCurrent() {
        context.makeCurrent();
    }

    /**
     * Destroys the context. Close any {@link GpaContext} on it first. A second call does nothing. NVIDIA's driver
     * crashes a process that exits with a headless context still open.
     *
     * @throws IllegalStateException if this is not the thread that created it
     */
    @Override
    public void close() {
        context.close();
    }

    /** The options of a headless context. */
    public static final class Builder {
        private static final int MAX_SIDE = 16_384;

        private int width = 64;
        private int height = 64;
        private boolean es;
        private boolean debug;
        private boolean compatibility;

        private Builder() {}

        /** Sets the size of framebuffer 0, from 1 to 16,384 pixels each way. */
        public Builder size(int width, int height) {
            if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
                throw new IllegalArgumentException(
                        "The size is " + width + " by " + height + "; give 1 to " + MAX_SIDE + " pixels each way.");
            }
            this.width = width;
            this.height = height;
            return this;
        }

        /** Asks for OpenGL ES, which needs {@code lwjgl-opengles}. LWJGL binds a process to GL or to ES, not both. */
        public Builder es(boolean wanted) {
            es = wanted;
            return this;
        }

        /** Asks for OpenGL's compatibility profile in place of the core one. OpenGL ES has no profiles. */
        public Builder compatibility(boolean wanted) {
            compatibility = wanted;
            return this;
        }

        /** Asks for a debug context, in which the driver reports through {@code KHR_debug}. */
        public Builder debug(boolean wanted) {
            debug = wanted;
            return this;
        }

        /**
         * Creates the context and makes it current.
         *
         * @throws GpaException if there is no EGL, no driver or no {@code lwjgl-egl}
         */
        public HeadlessContext create() {
            try {
                return new HeadlessContext(EglContext.create(width, height, es, debug, compatibility));
            } catch (LinkageError failure) {
                throw new GpaException(
                        "Cannot create a headless context: " + failure + ". It needs org.lwjgl:lwjgl-egl; lwjgl and "
                                + (es ? "lwjgl-opengles" : "lwjgl-opengl")
                                + " with their natives; and the system's EGL and GL libraries (on Debian: libegl1, "
                                + (es ? "libgles2" : "libgl1") + ").",
                        failure);
            }
        }
    }
}
