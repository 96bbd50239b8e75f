package io.github.gpa4j.internal.context;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.spi.Driver;

/** Holds the GPU's clocks steady for as long as anyone wants that. */
final class ClockHolds {
    private static final Clocks NOT_ASKED = new Clocks(false, "stable clocks were not asked for");

    private final Driver driver;
    private Clocks clocks = NOT_ASKED;
    private int holders;

    ClockHolds(Driver driver) {
        this.driver = driver;
    }

    Clocks clocks() {
        return clocks;
    }

    void hold() {
        if (holders++ == 0) {
            try {
                clocks = driver.holdClocks();
            } catch (RuntimeException | LinkageError failure) {
                clocks = new Clocks(false, "asking the driver for them failed (" + failure + ")");
            }
        }
    }

    void release() {
        if (holders == 1) {
            releaseAll();
        }
        holders = Math.max(0, holders - 1);
    }

    void releaseAll() {
        boolean held = clocks.stable();
        clocks = NOT_ASKED;
        holders = 0;
        if (held) {
            driver.releaseClocks();
        }
    }
}
