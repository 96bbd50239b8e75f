package io.github.gpa4j.internal.frames;

import io.github.gpa4j.spi.Driver;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Says what each frame reads. The order of the passes changes every round, so no rhythm in a game lines up with it. */
final class PassSchedule {
    private final Driver driver;
    private final ScheduledPass plain;
    private final ScheduledPass[] hardware;
    private final int interval;
    private final SplittableRandom random = new SplittableRandom(0);
    private int framesSinceHardware;
    private int next;
    private @Nullable ScheduledPass due;

    /** Takes the plain pass, and then the hardware passes. */
    PassSchedule(Driver driver, List<ScheduledPass> passes, int interval) {
        this.driver = driver;
        plain = passes.get(0);
        hardware = passes.subList(1, passes.size()).toArray(ScheduledPass[]::new);
        this.interval = interval;
    }

    /** Returns the pass of the next frame that is measured. A pass that cannot begin yet keeps its place. */
    ScheduledPass advance() {
        if (due == null && (hardware.length == 0 || ++framesSinceHardware < interval)) {
            return plain;
        }
        ScheduledPass pass = due == null ? choose() : due;
        if (!driver.canBegin(pass.route().selection())) {
            due = pass;
            return plain;
        }
        due = null;
        framesSinceHardware = 0;
        return pass;
    }

    private ScheduledPass choose() {
        // One step of a Fisher-Yates shuffle.
        int chosen = next + random.nextInt(hardware.length - next);
        ScheduledPass pass = hardware[chosen];
        hardware[chosen] = hardware[next];
        hardware[next] = pass;
        next = (next + 1) % hardware.length;
        return pass;
    }
}
