package io.github.gpa4j.gl;

import io.github.gpa4j.Backend;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.gl.internal.CurrentContext;
import io.github.gpa4j.spi.Driver;

/**
 * The counters of an OpenGL or OpenGL ES context, reached through LWJGL. What is on offer depends on the driver: times,
 * pipeline statistics, samples passed, and hardware counters where it has {@code GL_AMD_performance_monitor}.
 *
 * <p>The back end leaves GL state as it finds it, a pending {@code glGetError} included. Close the {@link GpaContext}
 * before destroying the GL context.
 */
public final class GlBackend extends Backend {
    private final CurrentContext context;

    private GlBackend(CurrentContext context) {
        this.context = context;
    }

    /**
     * Returns the back end of the GL context that is current on this thread. It holds nothing until it is opened, which
     * must happen while that context is current.
     *
     * @throws IllegalStateException if no context is current, or LWJGL is absent
     */
    public static GlBackend current() {
        try {
            return new GlBackend(CurrentContext.find());
        } catch (LinkageError failure) {
            throw new IllegalStateException(
                    "Cannot reach OpenGL: " + failure + ". Add org.lwjgl:lwjgl, 3.3.1 or later, and lwjgl-opengl or"
                            + " lwjgl-opengles, each with its natives.",
                    failure);
        }
    }

    /**
     * Not part of the API.
     *
     * @hidden
     */
    @Override
    @SuppressWarnings("InvalidBlockTag") // Javadoc does allow @hidden on a method.
    protected Driver connect() {
        return context.connect();
    }
}
