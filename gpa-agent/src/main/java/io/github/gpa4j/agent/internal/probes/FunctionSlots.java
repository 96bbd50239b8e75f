package io.github.gpa4j.agent.internal.probes;

import io.github.gpa4j.agent.internal.link.CallCounts;
import java.util.ArrayList;
import java.util.List;

/** Gives each function, on its first use, the slot in which every thread counts it. Thread-safe. */
final class FunctionSlots {
    private final List<String> functions = new ArrayList<>();
    private volatile int count;

    synchronized int of(String function) {
        int slot = functions.indexOf(function);
        if (slot >= 0) {
            return slot;
        }
        if (count == CallCounts.SLOTS) {
            throw new IllegalStateException("The game uses more than " + CallCounts.SLOTS + " GL functions.");
        }
        functions.add(function);
        count = functions.size();
        return functions.size() - 1;
    }

    synchronized List<String> functions() {
        return List.copyOf(functions);
    }

    long allCalls(CallCounts counts) {
        long calls = 0;
        for (int slot = count - 1; slot >= 0; slot--) {
            calls += counts.calls(slot);
        }
        return calls;
    }
}
