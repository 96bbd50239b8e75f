package io.github.gpa4j.cl.internal.calls;

import org.lwjgl.opencl.CL;
import org.lwjgl.opencl.CLCapabilities;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Library;
import org.lwjgl.system.Platform;

/** Has LWJGL load OpenCL's library, unless the application already did. */
public final class ClLibrary {
    /** LWJGL looks only for {@code libOpenCL.so}, a link that comes with the development package. */
    private static final String VERSIONED_NAME = "libOpenCL.so.1";

    private static final String FIX = " Install the GPU vendor's OpenCL driver and, on Linux, an ICD loader such as"
            + " ocl-icd-libopencl1; or name the library with -Dorg.lwjgl.opencl.libname.";

    private ClLibrary() {}

    /**
     * Returns the library's functions.
     *
     * @throws IllegalStateException if it cannot be loaded
     */
    public static synchronized CLCapabilities load() {
        // First, so that LWJGL's own missing natives are not taken for a missing OpenCL.
        Library.initialize();
        Configuration<String> name = Configuration.OPENCL_LIBRARY_NAME;
        boolean redirect = name.get() == null && Platform.get() == Platform.LINUX && opens(VERSIONED_NAME);
        if (redirect) {
            name.set(VERSIONED_NAME);
        }
        try {
            return CL.getICD();
        } catch (IllegalStateException | NullPointerException notCreated) {
            throw new IllegalStateException(
                    "LWJGL is set to load OpenCL only when told, and has not. Call CL.create() first.", notCreated);
        } catch (UnsatisfiedLinkError | ExceptionInInitializerError | NoClassDefFoundError failure) {
            if (failure.getCause() instanceof ClassNotFoundException) {
                throw failure;
            }
            throw new IllegalStateException("No OpenCL library could be loaded." + FIX, failure);
        } finally {
            if (redirect) {
                name.set(null);
            }
        }
    }

    /**
     * Like {@link #load}, for a program that has not used OpenCL before. It looks first, since LWJGL prints a page of
     * advice when it finds nothing.
     */
    public static void loadQuietly() {
        Library.initialize();
        if (Configuration.OPENCL_LIBRARY_NAME.get() == null) {
            boolean absent = Platform.get() == Platform.WINDOWS
                    ? !opens("OpenCL.dll")
                    : Platform.get() == Platform.LINUX && !opens(VERSIONED_NAME) && !opens("libOpenCL.so");
            if (absent) {
                throw new IllegalStateException("No OpenCL library is installed." + FIX);
            }
        }
        load();
    }

    private static boolean opens(String library) {
        try {
            APIUtil.apiCreateLibrary(library).free();
            return true;
        } catch (UnsatisfiedLinkError absent) {
            return false;
        }
    }
}
