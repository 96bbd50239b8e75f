package io.github.gpa4j.internal.context;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.GpaContext;
import org.jspecify.annotations.Nullable;

/** A request for steady clocks, granted or not. */
public final class ClockHold implements AutoCloseable {
    private final Clocks clocks;
    private @Nullable Runnable release;

    ClockHold(Clocks clocks, Runnable release) {
        this.clocks = clocks;
        this.release = release;
    }

    /** Tries to hold a context's clocks steady until the returned hold is closed. */
    public static ClockHold on(GpaContext context) {
        return context instanceof ActiveContext active
                ? active.holdClocks()
                : new ClockHold(context.clocks(), () -> {});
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
