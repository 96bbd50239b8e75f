package io.github.gpa4j.mock.internal;

import org.jspecify.annotations.Nullable;

/** What has been told to go wrong. */
public final class InjectedFaults {
    private boolean resultsLost;
    private boolean contextLost;
    private @Nullable String clockRefusal;

    InjectedFaults() {}

    /** Loses the results of the next run to end. */
    public void loseResults() {
        resultsLost = true;
    }

    /** Loses the context for good. */
    public void loseContext() {
        contextLost = true;
    }

    /** Refuses to hold the clocks. */
    public void refuseClocks(String reason) {
        if (reason.isBlank()) {
            throw new IllegalArgumentException("Give the reason why stable clocks are refused.");
        }
        clockRefusal = reason;
    }

    /** Returns whether the run that is ending loses its results. */
    boolean takeLostResults() {
        boolean lost = resultsLost;
        resultsLost = false;
        return lost;
    }

    boolean contextLost() {
        return contextLost;
    }

    @Nullable
    String clockRefusal() {
        return clockRefusal;
    }
}
