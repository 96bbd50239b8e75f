package io.github.gpa4j.cli.gl;

import static org.lwjgl.opengl.GL11C.GL_VERSION;
import static org.lwjgl.opengl.GL11C.glGetInteger;
import static org.lwjgl.opengl.GL11C.glGetString;
import static org.lwjgl.opengl.GL32C.GL_CONTEXT_COMPATIBILITY_PROFILE_BIT;
import static org.lwjgl.opengl.GL32C.GL_CONTEXT_PROFILE_MASK;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.gl.HeadlessContext;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;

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
            requireEgl();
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

    /** Looks for EGL before LWJGL does, since LWJGL prints several lines of advice when it finds none. */
    private static void requireEgl() {
        if (Configuration.EGL_LIBRARY_NAME.get() != null) {
            return;
        }
        String library = Platform.get() == Platform.LINUX
                ? "libEGL.so.1"
                : Platform.get() == Platform.WINDOWS ? "libEGL.dll" : "libEGL.dylib";
        try {
            APIUtil.apiCreateLibrary(library).free();
        } catch (LinkageError absent) {
            throw new GpaException(
                    "Cannot create a headless context: " + library
                            + " does not load. Install EGL (on Debian: libegl1), or name its library"
                            + " with -Dorg.lwjgl.egl.libname.",
                    absent);
        }
    }

    /** Returns whether the current context is new enough for the commands' own shaders. */
    static boolean canDraw() {
        return GL.getCapabilities().OpenGL33;
    }

    @Override
    void close();
}
