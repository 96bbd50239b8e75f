package io.github.gpa4j;

import java.util.List;

/** Enabled counters with their plan. Immutable, and reusable for as long as its context is open. */
public interface CounterSet {
    /** Returns the counters, in the order they were named. */
    List<Counter> counters();

    /** Returns how many times a session must run the workload: at least 1, even for an empty set. */
    int passCount();

    /** Returns the raw counters read in a pass, counted from 0. */
    List<String> rawCounters(int pass);
}
