package io.github.gpa4j.gl.internal.monitor.dialect;

import io.github.gpa4j.Device;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The drivers that give the one extension different meanings, and how each wants its monitors handled. */
public enum DriverKind {
    /** Mesa's radeonsi, and r600, which has no counters. */
    RADEONSI,
    /** AMD's own driver up to 2022, with a group for each instance. */
    AMD_LEGACY,
    /** AMD's own driver since, with private calls that take an instance. */
    AMD_CURRENT,
    FREEDRENO,
    NOUVEAU,
    /** Any other Mesa driver, such as v3d. */
    OTHER_MESA,
    OTHER;

    private static final Pattern BUILD = Pattern.compile("^\\D*\\d+\\.\\d+\\.(\\d{1,9})\\b");
    /** Of Mesa's drivers only those for Radeons name the kernel's. Their device may be just a chip, such as NAVI21. */
    private static final Pattern DRM_VERSION = Pattern.compile("\\bdrm \\d");

    private static final int LAST_LEGACY_BUILD = 199_999;

    /** Recognises a driver by its GL strings. */
    public static DriverKind of(Device device) {
        String vendor = device.vendor().toLowerCase(Locale.ROOT);
        String renderer = device.name().toLowerCase(Locale.ROOT);
        if (device.driver().contains("Mesa")) {
            return ofMesa(vendor, renderer);
        }
        if (!vendor.startsWith("ati ") && !vendor.startsWith("amd") && !vendor.startsWith("advanced micro")) {
            return OTHER;
        }
        Matcher version = BUILD.matcher(device.driver());
        int build = version.find() ? Integer.parseInt(version.group(1)) : 0;
        return build >= 1 && build <= LAST_LEGACY_BUILD ? AMD_LEGACY : AMD_CURRENT;
    }

    private static DriverKind ofMesa(String vendor, String renderer) {
        // These pass work on to another driver, whose name they quote.
        if (renderer.startsWith("zink") || renderer.startsWith("virgl") || renderer.startsWith("d3d12")) {
            return OTHER_MESA;
        } else if (vendor.equals("amd")
                || renderer.contains("radeonsi")
                || DRM_VERSION.matcher(renderer).find()) {
            return RADEONSI;
        } else if (vendor.equals("freedreno")) {
            return FREEDRENO;
        } else if (vendor.equals("nouveau") || renderer.matches("nv[0-9a-f]{2,3}")) {
            return NOUVEAU;
        }
        return OTHER_MESA;
    }

    /** Returns whether this is Mesa, whose drivers share the code that names monitors and keeps their results. */
    public boolean mesa() {
        return !amdsOwn() && this != OTHER;
    }

    /** Returns whether the calls and the result records name an instance. */
    public boolean perInstance() {
        return this == AMD_CURRENT;
    }

    /** Returns whether this is AMD's own driver. AMD's tools flush on both sides of End to steady its results. */
    public boolean amdsOwn() {
        return this == AMD_LEGACY || this == AMD_CURRENT;
    }

    /** Returns whether Begin needs an empty command buffer. In a nearly full one radeonsi adds in stale counts. */
    public boolean flushesBeforeBegin() {
        return this == RADEONSI;
    }
}
