package io.github.gpa4j.internal.planning;

import io.github.gpa4j.GpaException;
import java.util.List;

/** The driver will not read something even by itself. */
public final class RefusedCounters extends Exception {
    private static final long serialVersionUID = 1;

    private final List<String> counters;

    RefusedCounters(List<String> counters, GpaException cause) {
        super(cause.getMessage(), cause);
        this.counters = List.copyOf(counters);
    }

    /** Returns the names of the counters that depend on it. */
    public List<String> counters() {
        return counters;
    }
}
