package io.github.gpa4j.agent.internal.link;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is to be done at one call site. Each feature of the agent adds its part before the site is linked. */
public final class Probe {
    private final List<Observer> before = new ArrayList<>();
    private final List<Observer> after = new ArrayList<>();
    private @Nullable Glance glance;
    private int slot = -1;
    private boolean timed;
    private boolean estimates;
    private boolean keptAfterFault;

    /** Counts each call in a slot of the thread's {@link CallCounts}, and times it if wanted. */
    public void count(int countsSlot, boolean withTime) {
        slot = countsSlot;
        timed = withTime;
    }

    public boolean counts() {
        return slot >= 0;
    }

    public void glance(Glance only) {
        glance = only;
    }

    public void before(Observer observer) {
        before.add(observer);
    }

    public void after(Observer observer) {
        after.add(observer);
    }

    /** Keeps the site linked when the agent detaches, because the game would notice its absence. */
    public void keepAfterFault() {
        keptAfterFault = true;
    }

    List<Observer> before() {
        return before;
    }

    List<Observer> after() {
        return after;
    }

    @Nullable
    Glance glance() {
        return glance;
    }

    int slot() {
        return slot;
    }

    boolean timed() {
        return timed;
    }

    void allowEstimates() {
        estimates = true;
    }

    boolean allowsEstimates() {
        return estimates;
    }

    boolean keptAfterFault() {
        return keptAfterFault;
    }

    boolean hasObservers() {
        return !before.isEmpty() || !after.isEmpty();
    }

    boolean isEmpty() {
        return slot < 0 && glance == null && !hasObservers();
    }
}
