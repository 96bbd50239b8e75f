package io.github.gpa4j.internal.context;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.spi.Driver;

/**
 * Holds the GPU's clocks steady from the first request until the context closes. They are not let go in between,
 * because AMD's Windows driver refuses to change them after about 50 holds, until the machine restarts.
 */
public final class StableClocks {
    private static final Clocks NOT_ASKED = new Clocks(false, "stable clocks were not asked for");

    private final Driver driver;
    private Clocks clocks = NOT_ASKED;

    StableClocks(Driver driver) {
        this.driver = driver;
    }

    /** Tries to hold a context's clocks steady until it closes, and returns whether they are held. */
    public static Clocks hold(GpaContext context) {
        return context instanceof ActiveContext active ? active.holdClocks() : context.clocks();
    }

    /** Asks again after a refusal, whose cause may have gone. */
    Clocks hold() {
        if (!clocks.stable()) {
            try {
                clocks = driver.holdClocks();
            } catch (RuntimeException | LinkageError failure) {
                clocks = new Clocks(false, "asking the driver for them failed (" + failure + ")");
            }
        }
        return clocks;
    }

    Clocks clocks() {
        return clocks;
    }

    void release() {
        boolean held = clocks.stable();
        clocks = NOT_ASKED;
        if (held) {
            driver.releaseClocks();
        }
    }
}
