package com.example.game;

import static com.example.game.Game.expect;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.cl.ClBackend;
import java.nio.IntBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opencl.CL12;
import org.lwjgl.system.Configuration;

final class Computing {
    private static final long BYTES = 16 << 20;

    private Computing() {}

    static void timeAFill() {
        // LWJGL 3.3 looks for libOpenCL.so, which only a developer package has.
        Configuration.OPENCL_LIBRARY_NAME.set("libOpenCL.so.1");
        PointerBuffer found = BufferUtils.createPointerBuffer(1);
        IntBuffer unused = null;
        expect(CL12.clGetPlatformIDs(found, unused) == CL12.CL_SUCCESS, "There is no OpenCL platform.");
        CL12.clGetDeviceIDs(found.get(0), CL12.CL_DEVICE_TYPE_DEFAULT, found, unused);
        long device = found.get(0);
        long context = CL12.clCreateContext(null, device, null, 0, unused);
        long queue = CL12.clCreateCommandQueue(context, device, CL12.CL_QUEUE_PROFILING_ENABLE, unused);
        long buffer = CL12.clCreateBuffer(context, CL12.CL_MEM_READ_WRITE, BYTES, unused);

        try (GpaContext gpa = GpaContext.open(ClBackend.of(queue))) {
            Results results = gpa.measure(gpa.enable("GPUTime"), pass -> {
                try (Sample fill = pass.beginSample("fill")) {
                    CL12.clEnqueueFillBuffer(queue, buffer, BufferUtils.createByteBuffer(4), 0, BYTES, null, null);
                }
            });
            expect(results.sample("fill").value("GPUTime").asDouble() > 0, results);
        }
    }
}
