package io.github.gpa4j.gl.internal.monitor.amdgpu;

import io.github.gpa4j.GpaException;
import java.nio.ByteBuffer;

/** An open device of the amdgpu kernel driver. Failures are {@link GpaException}s whose message is a clause. */
public interface AmdgpuDevice extends AutoCloseable {
    /** Opens the GPU at an address. */
    static AmdgpuDevice open(PciAddress address) {
        try {
            return Libdrm.open(address);
        } catch (NoClassDefFoundError absent) {
            if (ModuleLayer.boot().findModule("java.logging").isEmpty()) {
                throw new GpaException(
                        "JNA needs the module java.logging, which this runtime lacks; add it in jlink", absent);
            }
            throw new GpaException(
                    "JNA is absent or cannot start; add net.java.dev.jna:jna, and on the module path"
                            + " --add-modules com.sun.jna",
                    absent);
        } catch (VirtualMachineError fatal) {
            throw fatal;
        } catch (Error | SecurityException failure) { // JNA throws a plain Error at a stray copy of its native part.
            throw new GpaException("libdrm_amdgpu.so.1 cannot be loaded through JNA", failure);
        }
    }

    /** Returns the kernel's {@code drm_amdgpu_info_device}. */
    ByteBuffer info();

    /** Holds the whole device at its profiling clocks until {@link #close}. */
    void holdClocks();

    /** Restores the clocks and closes the device. */
    @Override
    void close();
}
