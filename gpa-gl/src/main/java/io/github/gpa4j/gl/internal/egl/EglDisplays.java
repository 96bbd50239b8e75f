package io.github.gpa4j.gl.internal.egl;

import java.nio.IntBuffer;
import java.util.LinkedHashSet;
import java.util.Set;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL10;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Finds the EGL displays that need no display server. */
final class EglDisplays {
    private static final int PLATFORM_DEVICE = 0x313F;
    private static final int PLATFORM_SURFACELESS = 0x31DD;
    private static final int MAX_DEVICES = 16;

    private EglDisplays() {}

    /** Returns the displays worth trying, best first. None is initialised yet. */
    static Set<Long> candidates() {
        // Called by address, here and below: LWJGL 3.3.1 refuses the null display that these calls are defined for.
        String extensions = text(JNI.callPP(0L, EGL10.EGL_EXTENSIONS, function("eglQueryString")));
        Set<Long> displays = new LinkedHashSet<>();
        // Mesa obeys these variables only where it picks the device itself.
        boolean mesaPicks = System.getenv("LIBGL_ALWAYS_SOFTWARE") != null || System.getenv("DRI_PRIME") != null;
        if (!mesaPicks && extensions.contains("EGL_EXT_platform_device")) {
            addGpus(displays);
        }
        if (extensions.contains("EGL_MESA_platform_surfaceless")) {
            displays.add(display(PLATFORM_SURFACELESS, 0));
        }
        displays.add(EGL10.eglGetDisplay(0));
        displays.remove(EGL10.EGL_NO_DISPLAY);
        return displays;
    }

    private static void addGpus(Set<Long> displays) {
        long queryDevices = function("eglQueryDevicesEXT");
        long queryString = function("eglQueryDeviceStringEXT");
        if (queryDevices == 0 || queryString == 0) {
            return;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer devices = stack.callocPointer(MAX_DEVICES);
            IntBuffer count = stack.callocInt(1);
            JNI.callPPI(MAX_DEVICES, devices.address(), MemoryUtil.memAddress(count), queryDevices);
            for (int i = 0; i < count.get(0); i++) {
                String extensions = text(JNI.callPP(devices.get(i), EGL10.EGL_EXTENSIONS, queryString));
                if (!extensions.contains("EGL_MESA_device_software")) {
                    displays.add(display(PLATFORM_DEVICE, devices.get(i)));
                }
            }
        }
    }

    private static long display(int platform, long device) {
        long getDisplay = function("eglGetPlatformDisplayEXT");
        return getDisplay == 0 ? EGL10.EGL_NO_DISPLAY : JNI.callPPP(platform, device, 0L, getDisplay);
    }

    private static long function(String name) {
        return EGL.getFunctionProvider().getFunctionAddress(name);
    }

    private static String text(long address) {
        return address == 0 ? "" : MemoryUtil.memASCII(address);
    }
}
