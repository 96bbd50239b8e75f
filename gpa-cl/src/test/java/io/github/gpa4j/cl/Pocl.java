package io.github.gpa4j.cl;

import static io.github.gpa4j.cl.internal.calls.Cl.Type.UINT;

import io.github.gpa4j.cl.internal.calls.Cl;
import io.github.gpa4j.cl.internal.calls.NativeCl;
import io.github.gpa4j.cl.internal.shared.Workbench;
import org.lwjgl.opencl.CL10;

/** The one workbench of a child JVM, on PoCL, or on the device whose driver's name has {@code -Dgpa4j.opencl}. */
final class Pocl {
    static final String PLATFORM = System.getProperty("gpa4j.opencl", "Portable Computing Language");
    static final Workbench BENCH = new Workbench(Workbench.devices().stream()
            .filter(device -> device.facts().driver().contains(PLATFORM))
            .findFirst()
            .orElseThrow());
    static final Cl CL = NativeCl.load();

    private Pocl() {}

    /** Runs the kernel, adds its event and releases it. */
    static void run(ClBackend backend, int steps) {
        long event = BENCH.spin(steps);
        backend.addEvent(event);
        CL.releaseEvent(event);
    }

    /** Each of PoCL's events holds its queue, so this counts the events that exist, whoever made them. */
    static long queueReferences() {
        return CL.queueInfo(BENCH.queue(), CL10.CL_QUEUE_REFERENCE_COUNT, UINT);
    }
}
