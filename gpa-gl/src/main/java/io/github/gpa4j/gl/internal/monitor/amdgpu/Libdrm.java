package io.github.gpa4j.gl.internal.monitor.amdgpu;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memGetByte;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memGetShort;
import static org.lwjgl.system.Pointer.POINTER_SIZE;

import io.github.gpa4j.GpaException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.linux.DynamicLinkLoader;

/** libdrm_amdgpu, called by address. Only {@code JNI} signatures that LWJGL has from 3.3.1 to 3.4.3 are used. */
final class Libdrm implements AmdgpuDevice {
    private static final String LIBRARY = "libdrm_amdgpu.so.1";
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

    /** Where calls write their results. It also has room for {@link #MAX_DEVICES} pointers. */
    private final ByteBuffer scratch = BufferUtils.createByteBuffer(INFO_BYTES);

    private final long out = MemoryUtil.memAddress(scratch);
    /** Never closed: the driver that we are measuring keeps it loaded anyway. */
    private final long library = DynamicLinkLoader.dlopen(LIBRARY, DynamicLinkLoader.RTLD_LAZY);

    private final long device;
    private long clockHolder = NULL;
    private boolean holding;
    private int earlierState;

    Libdrm(PciAddress address) {
        if (library == NULL) {
            throw new GpaException(LIBRARY + " cannot be loaded");
        }
        long process = DynamicLinkLoader.ndlopen(NULL, DynamicLinkLoader.RTLD_LAZY);
        String node = renderNode(address);
        MemoryUtil.memUTF8(node, true, scratch);
        int descriptor = JNI.invokePI(out, O_RDWR | O_CLOEXEC, DynamicLinkLoader.dlsym(process, "open"));
        if (descriptor < 0) {
            throw new GpaException("this process may not open " + node);
        }
        try {
            long version = out + POINTER_SIZE;
            int status = JNI.callPPPI(
                    descriptor, version, version + Integer.BYTES, out, function("amdgpu_device_initialize"));
            require(status, node + " is not served by the amdgpu kernel driver");
            device = memGetAddress(out);
        } finally {
            // The library keeps a duplicate.
            JNI.invokeI(descriptor, DynamicLinkLoader.dlsym(process, "close"));
        }
    }

    /** Walks libdrm's {@code drmDevice} structures: nodes, a mask of those present, bus type, bus address. */
    private String renderNode(PciAddress address) {
        int count = Math.max(0, Math.min(MAX_DEVICES, JNI.callPI(0, out, MAX_DEVICES, function("drmGetDevices2"))));
        try {
            for (int i = 0; i < count; i++) {
                long found = memGetAddress(out + (long) i * POINTER_SIZE);
                long mask = found + POINTER_SIZE;
                boolean renders = (memGetInt(mask) & (1 << DRM_NODE_RENDER)) != 0;
                boolean pci = memGetInt(mask + Integer.BYTES) == DRM_BUS_PCI;
                if (renders && pci && isAt(address, memGetAddress(mask + 2 * Integer.BYTES))) {
                    long nodes = memGetAddress(found);
                    return MemoryUtil.memUTF8(memGetAddress(nodes + (long) DRM_NODE_RENDER * POINTER_SIZE));
                }
            }
            throw new GpaException("no render node is visible for the GPU at " + address);
        } finally {
            JNI.invokePV(out, count, function("drmFreeDevices"));
        }
    }

    private static boolean isAt(PciAddress address, long bus) {
        return address.domain() == Short.toUnsignedInt(memGetShort(bus))
                && address.bus() == Byte.toUnsignedInt(memGetByte(bus + 2))
                && address.device() == Byte.toUnsignedInt(memGetByte(bus + 3))
                && address.function() == Byte.toUnsignedInt(memGetByte(bus + 4));
    }

    @Override
    public ByteBuffer info() {
        // An older kernel leaves the newer fields unwritten.
        BufferUtils.zeroBuffer(scratch);
        int status = JNI.invokePPI(device, AMDGPU_INFO_DEV_INFO, INFO_BYTES, out, function("amdgpu_query_info"));
        require(status, "the kernel did not describe the device");
        return ByteBuffer.allocate(INFO_BYTES).put(0, scratch, 0, INFO_BYTES).order(ByteOrder.nativeOrder());
    }

    @Override
    public void holdClocks() {
        int created = JNI.invokePPI(device, out, function("amdgpu_cs_ctx_create"));
        require(created, "the kernel gave no context to hold them with");
        clockHolder = memGetAddress(out);
        int earlier = powerState();
        int status = stablePowerState(SET_STABLE_PSTATE, PSTATE_STANDARD);
        if (status == -EBUSY) {
            throw new GpaException("another program or GpaContext is holding the GPU's clocks");
        }
        require(status, "the kernel refused to hold the clocks");
        earlierState = earlier >= PSTATE_NONE && earlier <= PSTATE_PEAK ? earlier : PSTATE_NONE;
        holding = true;
        if (powerState() != PSTATE_STANDARD) {
            throw new GpaException("the kernel accepted the request for stable clocks but did not apply it");
        }
    }

    private int powerState() {
        int status = stablePowerState(GET_STABLE_PSTATE, 0);
        require(status, "the kernel cannot hold the clocks, which takes amdgpu DRM 3.45");
        return scratch.getInt(0);
    }

    private int stablePowerState(int operation, int state) {
        scratch.putInt(0, 0);
        return JNI.invokePPI(clockHolder, operation, state, out, function("amdgpu_cs_ctx_stable_pstate"));
    }

    @Override
    public void close() {
        if (clockHolder != NULL) {
            if (holding) {
                stablePowerState(SET_STABLE_PSTATE, earlierState);
            }
            JNI.invokePI(clockHolder, function("amdgpu_cs_ctx_free"));
        }
        JNI.invokePI(device, function("amdgpu_device_deinitialize"));
    }

    private long function(String name) {
        long address = DynamicLinkLoader.dlsym(library, name);
        if (address == NULL) {
            throw new GpaException("this libdrm lacks " + name + "; update it");
        }
        return address;
    }

    private static void require(int status, String failure) {
        if (status != 0) {
            throw new GpaException(failure + " (error " + status + ")");
        }
    }
}
