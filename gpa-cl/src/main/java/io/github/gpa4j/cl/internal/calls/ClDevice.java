package io.github.gpa4j.cl.internal.calls;

import static org.lwjgl.opencl.AMDDeviceAttributeQuery.CL_DEVICE_BOARD_NAME_AMD;
import static org.lwjgl.opencl.AMDDeviceAttributeQuery.CL_DEVICE_GLOBAL_FREE_MEMORY_AMD;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.spi.DeviceFacts;
import io.github.gpa4j.spi.MemoryFigures;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lwjgl.opencl.CL10;

/** What an OpenCL device says of itself. */
public final class ClDevice {
    /** Part of {@code cl_amd_device_attribute_query}, but unknown to LWJGL 3.3. */
    private static final int CL_DEVICE_PCIE_ID_AMD = 0x4034;

    private static final int AMD_VENDOR_ID = 0x1002;
    private static final int MAX_PCI_ID = 0xFFFF;
    private static final int KIBIBYTE = 1024;
    private static final Pattern VERSION = Pattern.compile("OpenCL (\\d+\\.\\d+)");

    private final Cl cl;
    private final long handle;
    private final long platform;
    private final boolean legacy;
    private final boolean amdAttributes;
    private final DeviceFacts facts;

    /** Asks the device for what never changes. */
    public ClDevice(Cl cl, long handle) {
        this.cl = cl;
        this.handle = handle;
        platform = cl.deviceInfo(handle, CL10.CL_DEVICE_PLATFORM, Cl.Type.POINTER);
        if (platform == Cl.UNKNOWN || platform == Cl.NULL) {
            throw new GpaException("The OpenCL runtime does not say which platform its device belongs to.");
        }
        Matcher version = VERSION.matcher(cl.platformText(platform, CL10.CL_PLATFORM_VERSION));
        boolean versioned = version.lookingAt();
        legacy = !versioned || List.of("1.0", "1.1").contains(version.group(1));
        amdAttributes = (" " + text(CL10.CL_DEVICE_EXTENSIONS) + " ").contains(" cl_amd_device_attribute_query ");
        String driver = cl.platformText(platform, CL10.CL_PLATFORM_NAME) + " " + text(CL10.CL_DRIVER_VERSION)
                + (versioned ? " (" + version.group() + ")" : "");
        facts = new DeviceFacts(text(CL10.CL_DEVICE_VENDOR), name(), driver, pciId(), false);
    }

    /** Returns the {@code cl_device_id}. */
    public long handle() {
        return handle;
    }

    /** Returns the {@code cl_platform_id}. */
    public long platform() {
        return platform;
    }

    /** Returns whether the platform is older than OpenCL 1.2, where a later function would jump to nowhere. */
    public boolean legacy() {
        return legacy;
    }

    /** Returns its names. */
    public DeviceFacts facts() {
        return facts;
    }

    /** Returns whether it is a GPU. */
    public boolean gpu() {
        long type = cl.deviceInfo(handle, CL10.CL_DEVICE_TYPE, Cl.Type.ULONG);
        return type != Cl.UNKNOWN && (type & CL10.CL_DEVICE_TYPE_GPU) != 0;
    }

    /** Returns whether it is a GPU made by AMD, under whichever runtime. */
    public boolean amdGpu() {
        return gpu() && cl.deviceInfo(handle, CL10.CL_DEVICE_VENDOR_ID, Cl.Type.UINT) == AMD_VENDOR_ID;
    }

    /** Returns its compute units as OpenCL counts them, or {@link Cl#UNKNOWN}. */
    public long computeUnits() {
        return cl.deviceInfo(handle, CL10.CL_DEVICE_MAX_COMPUTE_UNITS, Cl.Type.UINT);
    }

    /** Returns its top clock, or {@link Cl#UNKNOWN}. */
    public long megahertz() {
        return cl.deviceInfo(handle, CL10.CL_DEVICE_MAX_CLOCK_FREQUENCY, Cl.Type.UINT);
    }

    /** Returns its global memory, and how much is free where the runtime tells. */
    public MemorySnapshot memory() {
        long total = cl.deviceInfo(handle, CL10.CL_DEVICE_GLOBAL_MEM_SIZE, Cl.Type.ULONG);
        if (total <= 0) {
            return MemoryFigures.unavailable("the OpenCL runtime does not give the size of the device's memory");
        }
        Map<MemorySnapshot.Figure, Long> figures = new EnumMap<>(MemorySnapshot.Figure.class);
        figures.put(MemorySnapshot.Figure.TOTAL, total);
        long free =
                amdAttributes ? cl.deviceInfo(handle, CL_DEVICE_GLOBAL_FREE_MEMORY_AMD, Cl.Type.POINTER) : Cl.UNKNOWN;
        if (free >= 0 && free <= total / KIBIBYTE) {
            figures.put(MemorySnapshot.Figure.FREE, free * KIBIBYTE);
            figures.put(MemorySnapshot.Figure.USED, total - free * KIBIBYTE);
        }
        return new MemoryFigures(figures, false, "");
    }

    /** AMD's name for a device is that of its chip, such as gfx1030, so the name on the box goes in front. */
    private String name() {
        String name = text(CL10.CL_DEVICE_NAME);
        String board = amdAttributes ? text(CL_DEVICE_BOARD_NAME_AMD) : "";
        return board.isEmpty() || board.equals(name) ? name : board + " (" + name + ")";
    }

    private OptionalInt pciId() {
        long id = amdAttributes ? cl.deviceInfo(handle, CL_DEVICE_PCIE_ID_AMD, Cl.Type.UINT) : Cl.UNKNOWN;
        return id > 0 && id <= MAX_PCI_ID ? OptionalInt.of((int) id) : OptionalInt.empty();
    }

    private String text(int name) {
        return cl.deviceText(handle, name);
    }
}
