package io.github.gpa4j.agent.internal;

import io.github.gpa4j.internal.shared.text.Amounts;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The sentences that stand beside the figures in every summary. Thread-safe. */
final class Notes {
    private final Set<String> sentences = new LinkedHashSet<>();
    private final Deque<String> outcomes = new ArrayDeque<>();
    private long forgotten;

    /** Keeps a sentence for good, and returns whether it is new. */
    synchronized boolean add(String sentence) {
        return sentences.add(sentence);
    }

    /** Keeps the outcome of a request for a while. A script can make any number, so only the latest stay. */
    synchronized boolean addOutcome(String sentence) {
        if (!sentences.add(sentence)) {
            return false;
        }
        outcomes.add(sentence);
        if (outcomes.size() > HeapBudget.OUTCOMES) {
            sentences.remove(outcomes.remove());
            forgotten++;
        }
        return true;
    }

    synchronized List<String> all() {
        List<String> all = new ArrayList<>(sentences);
        if (forgotten > 0) {
            all.add("Not listed: " + Amounts.count(forgotten, "earlier note") + " on counters and experiments.");
        }
        return all;
    }
}
