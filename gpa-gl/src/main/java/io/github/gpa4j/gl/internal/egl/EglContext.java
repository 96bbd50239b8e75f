package io.github.gpa4j.gl.internal.egl;

import io.github.gpa4j.GpaException;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL12;
import org.lwjgl.egl.EGL13;
import org.lwjgl.egl.EGL14;
import org.lwjgl.egl.EGL15;
import org.lwjgl.egl.KHRCreateContext;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.opengles.GLES;
import org.lwjgl.opengles.GLESCapabilities;
import org.lwjgl.system.MemoryStack;

/** An EGL context on a pixel buffer. Its display stays initialised, since the whole process shares it. */
public final class EglContext {
    /** Newest first, because NVIDIA's driver gives exactly the version that is asked for. */
    private static final int[] GL_VERSIONS = {46, 45, 43, 41, 33, 21};

    private static final int[] ES_VERSIONS = {32, 31, 30, 20};
    private static final int MAX_CONFIGS = 128;

    private final Thread owner = Thread.currentThread();
    private final long display;
    private final long surface;
    private final long context;
    private final boolean es;
    private @Nullable Object capabilities;
    private boolean closed;

    private EglContext(long display, long surface, long context, boolean es) {
        this.display = display;
        this.surface = surface;
        this.context = context;
        this.es = es;
    }

    /** Creates a context on the first display that can have one, and makes it current. */
    public static EglContext create(int width, int height, boolean es, boolean debug, boolean compatibility) {
        StringJoiner failures = new StringJoiner("; ").setEmptyValue("EGL has no display");
        for (long display : EglDisplays.candidates()) {
            try {
                return create(display, width, height, es, debug, compatibility);
            } catch (GpaException failure) {
                failures.add(failure.getMessage());
            }
        }
        throw new GpaException("Cannot create a headless " + (es ? "OpenGL ES" : "OpenGL") + " context: " + failures
                + ". Install a driver with EGL (on Debian: libegl-mesa0 and libgl1-mesa-dri).");
    }

    private static EglContext create(
            long display, int width, int height, boolean es, boolean debug, boolean compatibility) {
        check(EGL10.eglInitialize(display, new int[1], new int[1]), "eglInitialize");
        bindApi(es);
        long config = chooseConfig(display, es);
        long context = newestContext(display, config, es, debug, compatibility);
        int[] size = {EGL10.EGL_WIDTH, width, EGL10.EGL_HEIGHT, height, EGL10.EGL_NONE};
        EglContext created = new EglContext(display, EGL10.eglCreatePbufferSurface(display, config, size), context, es);
        try {
            check(created.surface != EGL10.EGL_NO_SURFACE, "eglCreatePbufferSurface");
            created.makeCurrent();
            return created;
        } catch (RuntimeException | LinkageError failure) {
            created.close();
            throw failure;
        }
    }

    private static void bindApi(boolean es) {
        check(EGL12.eglBindAPI(es ? EGL12.EGL_OPENGL_ES_API : EGL14.EGL_OPENGL_API), "eglBindAPI");
    }

    private static long chooseConfig(long display, boolean es) {
        int[] wanted = {
            EGL10.EGL_SURFACE_TYPE,
            EGL10.EGL_PBUFFER_BIT,
            EGL12.EGL_RENDERABLE_TYPE,
            es ? EGL13.EGL_OPENGL_ES2_BIT : EGL14.EGL_OPENGL_BIT,
            EGL10.EGL_ALPHA_SIZE,
            8,
            EGL10.EGL_DEPTH_SIZE,
            24,
            EGL10.EGL_STENCIL_SIZE,
            8,
            EGL10.EGL_NONE
        };
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer configs = stack.callocPointer(MAX_CONFIGS);
            int[] count = new int[1];
            check(EGL10.eglChooseConfig(display, wanted, configs, count), "eglChooseConfig");
            // EGL takes each size as a minimum, and lists the deepest colours first.
            int[] redBits = new int[1];
            for (int i = 0; i < count[0]; i++) {
                if (EGL10.eglGetConfigAttrib(display, configs.get(i), EGL10.EGL_RED_SIZE, redBits) && redBits[0] == 8) {
                    return configs.get(i);
                }
            }
        }
        throw new GpaException("the driver has no pixel buffer with 8-bit RGBA, depth and stencil");
    }

    private static long newestContext(long display, long config, boolean es, boolean debug, boolean compatibility) {
        for (int version : es ? ES_VERSIONS : GL_VERSIONS) {
            int[] wanted = {
                EGL15.EGL_CONTEXT_MAJOR_VERSION,
                version / 10,
                EGL15.EGL_CONTEXT_MINOR_VERSION,
                version % 10,
                KHRCreateContext.EGL_CONTEXT_FLAGS_KHR,
                debug ? KHRCreateContext.EGL_CONTEXT_OPENGL_DEBUG_BIT_KHR : 0,
                // Otherwise the list ends here, and the profile is the default: core from 3.2 on.
                compatibility && !es ? EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK : EGL10.EGL_NONE,
                EGL15.EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT,
                EGL10.EGL_NONE
            };
            long context = EGL10.eglCreateContext(display, config, EGL10.EGL_NO_CONTEXT, wanted);
            if (context != EGL10.EGL_NO_CONTEXT) {
                return context;
            }
        }
        throw failure("eglCreateContext");
    }

    /** Makes the context current, for the driver and for LWJGL. */
    public void makeCurrent() {
        checkThread();
        if (closed) {
            throw new IllegalStateException("This headless context is closed. Create a new one.");
        }
        // Closing another context may have released the thread, which forgets the API.
        bindApi(es);
        check(EGL10.eglMakeCurrent(display, surface, surface, context), "eglMakeCurrent");
        if (capabilities == null) {
            capabilities = es ? (Object) GLES.createCapabilities() : (Object) GL.createCapabilities();
        } else {
            tellLwjgl(capabilities);
        }
    }

    /** Destroys the context, leaving another one that is current alone. */
    public void close() {
        if (closed) {
            return;
        }
        checkThread();
        closed = true;
        if (EGL14.eglGetCurrentContext() == context) {
            EGL10.eglMakeCurrent(display, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_CONTEXT);
            if (capabilities != null) {
                tellLwjgl(null);
            }
        }
        if (surface != EGL10.EGL_NO_SURFACE) {
            EGL10.eglDestroySurface(display, surface);
        }
        EGL10.eglDestroyContext(display, context);
        if (EGL14.eglGetCurrentContext() == EGL10.EGL_NO_CONTEXT) {
            // NVIDIA 580 crashes in System.exit if the thread still has EGL state, even with no context left.
            EGL12.eglReleaseThread();
        }
    }

    private void tellLwjgl(@Nullable Object current) {
        if (es) {
            GLES.setCapabilities((GLESCapabilities) current);
        } else {
            GL.setCapabilities((GLCapabilities) current);
        }
    }

    private void checkThread() {
        if (!Thread.currentThread().equals(owner)) {
            throw new IllegalStateException(
                    "This headless context belongs to thread '" + owner.getName() + "'. Use and close it there.");
        }
    }

    private static void check(boolean succeeded, String call) {
        if (!succeeded) {
            throw failure(call);
        }
    }

    private static GpaException failure(String call) {
        return new GpaException(call + " failed with EGL error 0x" + Integer.toHexString(EGL10.eglGetError()));
    }
}
