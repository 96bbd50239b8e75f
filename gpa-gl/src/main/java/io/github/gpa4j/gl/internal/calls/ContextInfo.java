package io.github.gpa4j.gl.internal.calls;

import java.nio.IntBuffer;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** What a context says about itself, and what follows from that. */
public final class ContextInfo {
    private static final int VENDOR = 0x1F00;
    private static final int RENDERER = 0x1F01;
    private static final int VERSION = 0x1F02;
    private static final int EXTENSIONS = 0x1F03;
    private static final int NUM_EXTENSIONS = 0x821D;

    /** How a word starts in the vendor or renderer string of a GPU that renders in tiles. */
    private static final String[] TILERS = {
        "freedreno", "Adreno", "Mali", "Immortalis", "PowerVR", "V3D", "VC4", "VideoCore", "Apple M", "Apple A"
    };

    public final String vendor;
    public final String renderer;
    public final String version;
    public final boolean es;

    private final int versionNumber;
    private final Set<String> extensions;

    /** Describes a context by its strings. */
    public ContextInfo(String vendor, String renderer, String version, Set<String> extensions) {
        this.vendor = vendor;
        this.renderer = renderer;
        this.version = version;
        this.extensions = extensions;
        es = version.startsWith("OpenGL ES");
        versionNumber = versionNumber(version);
    }

    /** Asks the current context; returns null if these functions do not reach it. */
    public static @Nullable ContextInfo read(FunctionProvider functions) {
        long getString = functions.getFunctionAddress("glGetString");
        String version = getString == 0 ? "" : text(JNI.callP(VERSION, getString));
        if (version.isEmpty()) {
            return null;
        }
        Set<String> extensions = new HashSet<>(1024);
        // A core profile raises an error for the list as one string, and before 3.0 there is no other form.
        if (versionNumber(version) >= 30) {
            readExtensions(functions, extensions);
        } else {
            Collections.addAll(
                    extensions, text(JNI.callP(EXTENSIONS, getString)).split(" ", -1));
        }
        return new ContextInfo(
                text(JNI.callP(VENDOR, getString)), text(JNI.callP(RENDERER, getString)), version, extensions);
    }

    private static void readExtensions(FunctionProvider functions, Set<String> extensions) {
        long getInteger = functions.getFunctionAddress("glGetIntegerv");
        long getIndexed = functions.getFunctionAddress("glGetStringi");
        if (getInteger == 0 || getIndexed == 0) {
            return;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer count = stack.ints(0);
            JNI.callPV(NUM_EXTENSIONS, MemoryUtil.memAddress(count), getInteger);
            for (int i = count.get(0) - 1; i >= 0; i--) {
                long name = JNI.callP(EXTENSIONS, i, getIndexed);
                extensions.add(name == 0 ? "" : MemoryUtil.memASCII(name));
            }
        }
    }

    private static String text(long address) {
        return address == 0 ? "" : MemoryUtil.memUTF8(address);
    }

    /** Returns 46 for "4.6.0 NVIDIA" and 32 for "OpenGL ES 3.2 Mesa". */
    private static int versionNumber(String version) {
        int dot = version.indexOf('.');
        if (dot < 1 || dot + 1 == version.length()) {
            return 0;
        }
        return 10 * Character.digit(version.charAt(dot - 1), 10) + Character.digit(version.charAt(dot + 1), 10);
    }

    /** Returns whether the context lists an extension. */
    public boolean has(String extension) {
        return extensions.contains(extension);
    }

    /** Returns whether this is desktop GL of at least a version, written as 33 for 3.3. */
    public boolean desktop(int least) {
        return !es && versionNumber >= least;
    }

    /** Returns whether this is desktop GL with a feature, by the version that took it in or by its extension. */
    public boolean desktop(int least, String extension) {
        return !es && (versionNumber >= least || has(extension));
    }

    /** Returns whether this is GL ES of at least a version. */
    public boolean es(int least) {
        return es && versionNumber >= least;
    }

    /** Returns whether the driver is one of Mesa's. */
    public boolean isMesa() {
        return version.contains("Mesa");
    }

    boolean isAmdOnMesa() {
        return vendor.equals("AMD") && isMesa();
    }

    /** Returns whether this is Mesa's software renderer. */
    public boolean isLlvmpipe() {
        return renderer.contains("llvmpipe");
    }

    /** Returns whether this is Mesa's driver for Adreno. */
    public boolean isFreedreno() {
        return vendor.equals("freedreno");
    }

    /** Returns whether the GPU renders in tiles. */
    public boolean isTiler() {
        String words = (" " + vendor + " " + renderer).replace('(', ' ');
        for (String tiler : TILERS) {
            if (words.contains(" " + tiler)) {
                return true;
            }
        }
        return false;
    }
}
