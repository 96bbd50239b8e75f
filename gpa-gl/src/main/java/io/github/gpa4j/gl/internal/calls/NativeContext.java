package io.github.gpa4j.gl.internal.calls;

import org.jspecify.annotations.Nullable;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;
import org.lwjgl.system.linux.DynamicLinkLoader;

/**
 * The window system's handle of a context, which is the only thing that identifies one. Its functions are called by
 * address, because LWJGL's own signatures for them differ between versions.
 */
public final class NativeContext {
    /** Libraries by their sonames, each with its function. The unversioned EGL is the name that ANGLE ships under. */
    private static final String[][] LINUX_GETTERS = {
        {"libEGL.so.1", "eglGetCurrentContext"},
        {"libGLX.so.0", "glXGetCurrentContext"},
        {"libGL.so.1", "glXGetCurrentContext"},
        {"libEGL.so", "eglGetCurrentContext"},
        {"libOSMesa.so.8", "OSMesaGetCurrentContext"}
    };

    private final long getter;
    private final long handle;

    private NativeContext(long getter, long handle) {
        this.getter = getter;
        this.handle = handle;
    }

    /** Returns the context that is current on this thread, or null. */
    public static @Nullable NativeContext current(FunctionProvider functions) {
        Platform platform = Platform.get();
        if (platform == Platform.LINUX) {
            return currentOnLinux();
        }
        String[] names = platform == Platform.WINDOWS || platform == Platform.MACOSX
                ? new String[] {
                    "wglGetCurrentContext", "CGLGetCurrentContext", "eglGetCurrentContext", "OSMesaGetCurrentContext"
                }
                : new String[] {"glXGetCurrentContext"};
        for (String name : names) {
            NativeContext found = ask(functions.getFunctionAddress(name));
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    /** LWJGL's provider is no use here: {@code glXGetProcAddress} makes up a stub for any name that it lacks. */
    private static @Nullable NativeContext currentOnLinux() {
        for (String[] getter : LINUX_GETTERS) {
            long library =
                    DynamicLinkLoader.dlopen(getter[0], DynamicLinkLoader.RTLD_LAZY | DynamicLinkLoader.RTLD_NOLOAD);
            if (library == 0) {
                continue;
            }
            NativeContext found = ask(DynamicLinkLoader.dlsym(library, getter[1]));
            if (found != null) {
                // The reference is kept, so that isCurrent stays safe to call after GLFW has unloaded the library.
                return found;
            }
            DynamicLinkLoader.dlclose(library);
        }
        return null;
    }

    /** Returns the context that a function such as {@code wglGetCurrentContext} gives, or null. */
    static @Nullable NativeContext ask(long getter) {
        long handle = getter == 0 ? 0 : JNI.callP(getter);
        return handle == 0 ? null : new NativeContext(getter, handle);
    }

    long handle() {
        return handle;
    }

    /** Returns whether this context is current on this thread. */
    public boolean isCurrent() {
        return JNI.callP(getter) == handle;
    }
}
