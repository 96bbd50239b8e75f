package io.github.gpa4j.agent.internal.link;

import org.jspecify.annotations.Nullable;

/** What is to be done at one call site. Each feature of the agent adds its part before the site is linked. */
public final class Probe {
    private @Nullable Observer before;
    private @Nullable Observer after;
    private @Nullable Glance glance;
    private int slot = -1;
    private boolean timed;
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
        before = chain(before, observer);
    }

    public void after(Observer observer) {
        after = chain(after, observer);
    }

    /** Keeps the site linked when the agent detaches, because the game would notice its absence. */
    public void keepAfterFault() {
        keptAfterFault = true;
    }

    @Nullable
    Observer before() {
        return before;
    }

    @Nullable
    Observer after() {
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

    boolean keptAfterFault() {
        return keptAfterFault;
    }

    boolean isEmpty() {
        return slot < 0 && glance == null && before == null && after == null;
    }

    /** Nested lambdas rather than a list: the JIT trusts their fields, and so inlines the whole chain. */
    private static Observer chain(@Nullable Observer first, Observer second) {
        if (first == null) {
            return second;
        }
        return call -> {
            first.observe(call);
            second.observe(call);
        };
    }
}
