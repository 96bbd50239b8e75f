package io.github.gpa4j.gl.internal;

import io.github.gpa4j.gl.internal.calls.ContextInfo;
import io.github.gpa4j.gl.internal.calls.DrawingCalls;
import io.github.gpa4j.gl.internal.calls.NativeContext;
import io.github.gpa4j.gl.internal.calls.NativeGl;
import io.github.gpa4j.spi.Driver;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengles.GLES;
import org.lwjgl.system.FunctionProvider;

/** The context that was current on a thread, and the LWJGL binding that reaches it. */
public final class CurrentContext {
    private final FunctionProvider functions;
    private final NativeContext handle;
    private final ContextInfo info;

    private CurrentContext(FunctionProvider functions, NativeContext handle, ContextInfo info) {
        this.functions = functions;
        this.handle = handle;
        this.info = info;
    }

    /**
     * Finds the current context, through whichever of LWJGL's two bindings the program ships.
     *
     * @throws IllegalStateException if there is none
     * @throws LinkageError if neither binding loads
     */
    public static CurrentContext find() {
        LinkageError desktopFailure = null;
        CurrentContext found = null;
        try {
            found = through(GL.getFunctionProvider());
        } catch (LinkageError failure) {
            desktopFailure = failure;
        }
        try {
            found = found != null ? found : through(GLES.getFunctionProvider());
        } catch (LinkageError failure) {
            if (desktopFailure != null) {
                desktopFailure.addSuppressed(failure);
                throw desktopFailure;
            }
        }
        if (found == null) {
            throw new IllegalStateException("No OpenGL context is current on thread '"
                    + Thread.currentThread().getName()
                    + "'. Call GlBackend.current() on the render thread, after making the context current."
                    + " With no window, use HeadlessContext.create().");
        }
        return found;
    }

    private static @Nullable CurrentContext through(@Nullable FunctionProvider functions) {
        if (functions == null) {
            return null;
        }
        // The window system is asked first: on macOS any GL call with no context is a crash.
        NativeContext handle = NativeContext.current(functions);
        if (handle == null) {
            return null;
        }
        ContextInfo info = ContextInfo.read(functions);
        return info == null ? null : new CurrentContext(functions, handle, info);
    }

    /** Returns what the context says about itself. */
    public ContextInfo info() {
        return info;
    }

    /** Returns whether the context is current on this thread now. */
    public boolean isCurrent() {
        return handle.isCurrent();
    }

    /** Looks up the functions that draw. */
    public DrawingCalls drawingCalls() {
        return new DrawingCalls(functions, info);
    }

    /** Opens a driver on the context. */
    public Driver connect() {
        if (!handle.isCurrent()) {
            throw new IllegalStateException("The GL context of this GlBackend is not current on thread '"
                    + Thread.currentThread().getName()
                    + "'. Make it current, or call GlBackend.current() again for the one that is.");
        }
        return new GlDriver(new NativeGl(functions, handle, info), info);
    }
}
