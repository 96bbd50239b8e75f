package io.github.gpa4j.internal.planning;

import io.github.gpa4j.internal.planning.Resources.Demand;
import java.util.ArrayList;
import java.util.List;

/** A pass being filled. */
final class OpenPass {
    static final int NO_FIT = Integer.MAX_VALUE;

    private final List<Need> needs = new ArrayList<>();
    private final boolean[] held;
    private final int[] free;
    private int mode = Resources.NONE;

    OpenPass(int eventCount, int[] slots) {
        held = new boolean[eventCount];
        free = slots.clone();
    }

    /** Returns how many more events the pass would hold with these, or {@link #NO_FIT}. */
    int cost(Demand[] demands) {
        int wantedMode = mode;
        int added = 0;
        boolean fits = true;
        for (Demand demand : demands) {
            if (!held[demand.event()]) {
                added++;
                fits &= take(demand, 1);
                wantedMode = wantedMode == Resources.NONE ? demand.mode() : wantedMode;
                fits &= demand.mode() == Resources.NONE || demand.mode() == wantedMode;
            }
        }
        for (Demand demand : demands) {
            if (!held[demand.event()]) {
                take(demand, -1);
            }
        }
        return fits ? added : NO_FIT;
    }

    void add(Need need, Demand[] demands) {
        needs.add(need);
        for (Demand demand : demands) {
            if (!held[demand.event()]) {
                held[demand.event()] = true;
                take(demand, 1);
                mode = demand.mode() == Resources.NONE ? mode : demand.mode();
            }
        }
    }

    List<Need> needs() {
        return needs;
    }

    private boolean take(Demand demand, int slots) {
        free[demand.block()] -= slots;
        if (demand.pool() != Resources.NONE) {
            free[demand.pool()] -= slots;
        }
        return free[demand.block()] >= 0 && (demand.pool() == Resources.NONE || free[demand.pool()] >= 0);
    }
}
