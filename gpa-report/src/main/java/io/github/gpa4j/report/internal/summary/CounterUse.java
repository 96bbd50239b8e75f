package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.capture.Doubt;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** How a counter's values fared: how many had each status, and why. */
public final class CounterUse {
    private static final int MAX_REASONS = 12;

    private final Counter counter;
    private final Map<Doubt, Long> doubts = new LinkedHashMap<>();
    private long measured;

    CounterUse(Counter counter) {
        this.counter = counter;
    }

    void add(Value value) {
        if (value.status() == Value.Status.MEASURED) {
            measured++;
            return;
        }
        Doubt doubt = new Doubt(value.status(), value.reason());
        boolean room = doubts.size() < MAX_REASONS || doubts.containsKey(doubt);
        doubts.merge(room ? doubt : new Doubt(value.status(), "other reasons"), 1L, Long::sum);
    }

    /** Returns the counter. */
    public Counter counter() {
        return counter;
    }

    /** Returns how many values were measured with no doubt. */
    public long measured() {
        return measured;
    }

    /** Returns how many had each doubt, in the order the doubts arose. */
    public Map<Doubt, Long> doubts() {
        return Collections.unmodifiableMap(doubts);
    }
}
