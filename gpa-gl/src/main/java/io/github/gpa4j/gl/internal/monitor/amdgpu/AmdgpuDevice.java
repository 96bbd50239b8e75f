package io.github.gpa4j.gl.internal.monitor.amdgpu;

import io.github.gpa4j.GpaException;
import java.nio.ByteBuffer;
import org.lwjgl.system.Platform;

/** An open device of the amdgpu kernel driver. Failures are {@link GpaException}s whose message is a clause. */
public interface AmdgpuDevice extends AutoCloseable {
    /** Opens the GPU at an address. */
    static AmdgpuDevice open(PciAddress address) {
        if (Platform.get() != Platform.LINUX) {
            throw new GpaException("gpa4j asks the kernel only on Linux");
        }
        return new Libdrm(address);
    }

    /** Returns the kernel's {@code drm_amdgpu_info_device}. */
    ByteBuffer info();

    /** Holds the whole device at its profiling clocks until {@link #close}. */
    void holdClocks();

    /** Restores the clocks and closes the device. */
    @Override
    void close();
}
