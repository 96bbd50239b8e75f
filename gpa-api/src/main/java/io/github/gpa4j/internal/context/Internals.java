package io.github.gpa4j.internal.context;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.internal.definitions.Definitions;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.Query;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What gpa4j's own tools need from a context, beyond its public methods. */
public final class Internals {
    private Internals() {}

    /** Returns the hardware counters as the driver presents them. */
    public static Hardware hardware(GpaContext context) {
        return context instanceof ActiveContext active
                ? active.offer().hardware()
                : Hardware.none(context.clocks().reason());
    }

    /** Returns the driver's own clause for why a query cannot be read, or null if it can. */
    public static @Nullable String whyLacking(GpaContext context, Query query) {
        return context instanceof ActiveContext active
                ? active.driver().whyLacking(query)
                : context.clocks().reason();
    }

    /** Returns the shipped definitions, with those that the context was given. */
    public static Definitions definitions(GpaContext context) {
        return context instanceof ActiveContext active ? active.definitions() : Definitions.load(List.of());
    }

    /** Tries to hold the clocks steady until the returned hold is closed. */
    public static ClockHold holdClocks(GpaContext context) {
        return context instanceof ActiveContext active
                ? active.holdClocks()
                : new ClockHold(context.clocks(), () -> {});
    }

    /** A wish for steady clocks, granted or not. */
    public static final class ClockHold implements AutoCloseable {
        private final Clocks clocks;
        private @Nullable Runnable release;

        ClockHold(Clocks clocks, Runnable release) {
            this.clocks = clocks;
            this.release = release;
        }

        /** Returns whether the clocks are held, and if not, why. */
        public Clocks clocks() {
            return clocks;
        }

        @Override
        public void close() {
            Runnable once = release;
            release = null;
            if (once != null) {
                once.run();
            }
        }
    }
}
