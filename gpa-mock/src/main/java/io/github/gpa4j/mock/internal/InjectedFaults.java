package io.github.gpa4j.mock.internal;

import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What has been told to go wrong. */
public final class InjectedFaults {
    private final Map<Rig.Call, RuntimeException> failures = new EnumMap<>(Rig.Call.class);
    private boolean resultsLost;
    private boolean contextLost;
    private boolean current = true;
    private int callsWithoutContext;
    private int releasesWithoutContext;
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

    void failNext(Rig.Call call, RuntimeException failure) {
        failures.put(call, failure);
    }

    /** Notes a call to the driver, and throws if it was told to fail. */
    void enter(Rig.Call call) {
        if (!current) {
            // Tracks may be released without their context only as the driver closes, which shows afterwards.
            switch (call) {
                case RELEASE -> releasesWithoutContext++;
                case CLOSE -> releasesWithoutContext = 0;
                default -> callsWithoutContext++;
            }
        }
        RuntimeException failure = failures.remove(call);
        if (failure != null) {
            throw failure;
        }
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

    boolean current() {
        return current;
    }

    void current(boolean isCurrent) {
        current = isCurrent;
    }

    int callsWithoutContext() {
        return callsWithoutContext + releasesWithoutContext;
    }

    @Nullable
    String clockRefusal() {
        return clockRefusal;
    }
}
