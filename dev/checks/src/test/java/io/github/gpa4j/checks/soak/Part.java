package io.github.gpa4j.checks.soak;

import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;

/** The parts of {@code scripts/soak} that call the library. */
enum Part {
    RADEONSI("gl", "TexUnitBusy,L2*,PS*"),
    INTEL("gl", "TexUnitBusy,PS*"),
    OVERLAY("overlay", "TexUnitBusy"),
    LAVAPIPE("vulkan", "SamplesPassed"),
    RADV("vulkan", "FetchSize,L2CacheHit");

    final String api;

    /** What the state machine reads besides vertices: where there are hardware counters, more than fit in a pass. */
    final String counters;

    Part(String api, String counters) {
        this.api = api;
        this.counters = counters;
    }

    /** Returns a JVM as the script starts it. */
    ChildJvm child() {
        DriverSetup driver =
                switch (this) {
                    case RADEONSI, OVERLAY -> DriverSetup.radeonsi("navi21", Mesa.V25);
                    case INTEL -> DriverSetup.intel("tgl", Mesa.V25);
                    case LAVAPIPE -> DriverSetup.lavapipe(Mesa.V25);
                    case RADV -> DriverSetup.radv("navi21", Mesa.V25);
                };
        return ChildJvm.on(driver)
                .env("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation")
                .option("-Xms64m")
                .option("-Xmx64m")
                .option("-XX:+AlwaysPreTouch")
                .option("-XX:MarkSweepAlwaysCompactCount=1");
    }
}
