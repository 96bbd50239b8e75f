package io.github.gpa4j.cli.gl;

import static org.lwjgl.opengl.GL11C.GL_VERSION;
import static org.lwjgl.opengl.GL11C.glGetInteger;
import static org.lwjgl.opengl.GL11C.glGetString;
import static org.lwjgl.opengl.GL32C.GL_CONTEXT_COMPATIBILITY_PROFILE_BIT;
import static org.lwjgl.opengl.GL32C.GL_CONTEXT_PROFILE_MASK;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.gl.HeadlessContext;
import org.lwjgl.opengl.GL;

/** A current GL context that shows nothing: headless, or in a hidden window where there is no EGL. */
public interface OffscreenContext extends AutoCloseable {
    /**
     * Creates a context of any version.
     *
     * @throws GpaException saying why neither kind could be had
     */
    static OffscreenContext create() {
        return create(false);
    }

    private static OffscreenContext create(boolean compatibility) {
        try {
            return HeadlessContext.builder().compatibility(compatibility).create()::close;
        } catch (GpaException headless) {
            try {
                return HiddenWindow.open(compatibility);
            } catch (GpaException | IllegalStateException | LinkageError windowed) {
                throw new GpaException(
                        "There is no usable OpenGL.\n  " + headless.getMessage() + "\n  Cannot open a hidden window: "
                                + windowed.getMessage(),
                        windowed);
            }
        }
    }

    /**
     * Creates a context that the commands can draw with.
     *
     * @throws GpaException if there is none of version 3.3 or later
     */
    static OffscreenContext createForDrawing() {
        OffscreenContext context = create();
        if (!canDraw()) {
            String version = glGetString(GL_VERSION);
            context.close();
            throw new GpaException("There is no usable OpenGL: drawing needs 3.3, and the driver has " + version + ".");
        }
        return context;
    }

    /** Like {@link #createForDrawing}, with the compatibility profile if the driver has that for 3.3. macOS has not. */
    static OffscreenContext createCompatible() {
        OffscreenContext context = create(true);
        if (canDraw()) {
            return context;
        }
        context.close();
        return createForDrawing();
    }

    /** Returns whether the current context, of version 3.2 or later, has the fixed-function calls. */
    static boolean hasCompatibilityProfile() {
        return (glGetInteger(GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_COMPATIBILITY_PROFILE_BIT) != 0;
    }

    /** Returns whether the current context is new enough for the commands' own shaders. */
    static boolean canDraw() {
        return GL.getCapabilities().OpenGL33;
    }

    @Override
    void close();
}
