package io.github.gpa4j.gl.internal.monitor.amdgpu;

import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;
import io.github.gpa4j.GpaException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** libdrm_amdgpu through JNA's plain calls, which need no reflective access to this module. */
final class Libdrm implements AmdgpuDevice {
    private static final int O_RDWR = 0x2;
    private static final int O_CLOEXEC = 0x80000;
    private static final int EBUSY = 16;
    private static final int DRM_BUS_PCI = 0;
    private static final int DRM_NODE_RENDER = 2;
    private static final int MAX_DEVICES = 64;
    private static final int AMDGPU_INFO_DEV_INFO = 0x16;

    /** More than any kernel writes. Mesa's drm-shim writes its whole structure whatever size it is offered. */
    private static final int INFO_BYTES = 1024;

    private static final int GET_STABLE_PSTATE = 5;
    private static final int SET_STABLE_PSTATE = 6;
    private static final int PSTATE_NONE = 0;
    private static final int PSTATE_STANDARD = 1;
    private static final int PSTATE_PEAK = 4;

    private final NativeLibrary library;
    private final Pointer device;
    private @Nullable Pointer clockHolder;
    private boolean holding;
    private int earlierState;

    private Libdrm(NativeLibrary library, Pointer device) {
        this.library = library;
        this.device = device;
    }

    static AmdgpuDevice open(PciAddress address) {
        NativeLibrary library = NativeLibrary.getInstance("libdrm_amdgpu.so.1");
        NativeLibrary process = NativeLibrary.getProcess();
        String node = renderNode(library, address);
        int descriptor = call(process, "open", node, O_RDWR | O_CLOEXEC);
        if (descriptor < 0) {
            throw new GpaException(node + " cannot be opened (errno " + Native.getLastError() + ")");
        }
        try {
            PointerByReference device = new PointerByReference();
            int status = call(library, "amdgpu_device_initialize", descriptor, new int[1], new int[1], device);
            require(status, node + " is not served by the amdgpu kernel driver");
            return new Libdrm(library, device.getValue());
        } finally {
            // The library keeps a duplicate.
            call(process, "close", descriptor);
        }
    }

    /** Walks libdrm's {@code drmDevice} structures: nodes, a mask of those present, bus type, bus address. */
    private static String renderNode(NativeLibrary library, PciAddress address) {
        Pointer[] devices = new Pointer[MAX_DEVICES];
        int count = Math.max(0, Math.min(MAX_DEVICES, call(library, "drmGetDevices2", 0, devices, MAX_DEVICES)));
        try {
            long pointer = Native.POINTER_SIZE;
            for (int i = 0; i < count; i++) {
                Pointer device = devices[i];
                boolean renders = (device.getInt(pointer) & (1 << DRM_NODE_RENDER)) != 0;
                boolean pci = device.getInt(pointer + Integer.BYTES) == DRM_BUS_PCI;
                if (renders && pci && address.equals(busAddress(device.getPointer(pointer + 2 * Integer.BYTES)))) {
                    return device.getPointer(0)
                            .getPointer(DRM_NODE_RENDER * pointer)
                            .getString(0);
                }
            }
            throw new GpaException("no render node is visible for the GPU at " + address);
        } finally {
            library.getFunction("drmFreeDevices").invokeVoid(new Object[] {devices, count});
        }
    }

    private static PciAddress busAddress(Pointer bus) {
        return new PciAddress(
                Short.toUnsignedInt(bus.getShort(0)),
                Byte.toUnsignedInt(bus.getByte(2)),
                Byte.toUnsignedInt(bus.getByte(3)),
                Byte.toUnsignedInt(bus.getByte(4)));
    }

    @Override
    public ByteBuffer info() {
        byte[] info = new byte[INFO_BYTES];
        int status = call(library, "amdgpu_query_info", device, AMDGPU_INFO_DEV_INFO, INFO_BYTES, info);
        require(status, "the kernel did not describe the device");
        return ByteBuffer.wrap(info).order(ByteOrder.nativeOrder());
    }

    @Override
    public void holdClocks() {
        PointerByReference created = new PointerByReference();
        require(call(library, "amdgpu_cs_ctx_create", device, created), "the kernel gave no context to hold them with");
        Pointer context = created.getValue();
        clockHolder = context;
        int earlier = powerState(context);
        int status = setPowerState(context, PSTATE_STANDARD);
        if (status == -EBUSY) {
            throw new GpaException("another program or GpaContext is holding the GPU's clocks");
        }
        require(status, "the kernel refused to hold the clocks");
        earlierState = earlier >= PSTATE_NONE && earlier <= PSTATE_PEAK ? earlier : PSTATE_NONE;
        holding = true;
        if (powerState(context) != PSTATE_STANDARD) {
            throw new GpaException("the kernel accepted the request for stable clocks but did not apply it");
        }
    }

    private int powerState(Pointer context) {
        int[] state = new int[1];
        int status = call(library, "amdgpu_cs_ctx_stable_pstate", context, GET_STABLE_PSTATE, 0, state);
        require(status, "the kernel cannot hold the clocks, which takes amdgpu DRM 3.45");
        return state[0];
    }

    private int setPowerState(Pointer context, int state) {
        return call(library, "amdgpu_cs_ctx_stable_pstate", context, SET_STABLE_PSTATE, state, new int[1]);
    }

    @Override
    public void close() {
        Pointer context = clockHolder;
        if (context != null) {
            if (holding) {
                setPowerState(context, earlierState);
            }
            call(library, "amdgpu_cs_ctx_free", context);
        }
        call(library, "amdgpu_device_deinitialize", device);
    }

    private static int call(NativeLibrary library, String function, Object... arguments) {
        try {
            return library.getFunction(function).invokeInt(arguments);
        } catch (UnsatisfiedLinkError tooOld) {
            throw new GpaException("this libdrm lacks " + function + "; update it", tooOld);
        }
    }

    private static void require(int status, String failure) {
        if (status != 0) {
            throw new GpaException(failure + " (error " + status + ")");
        }
    }
}
