package io.github.gpa4j.agent.internal.passes;

import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import org.jspecify.annotations.Nullable;

/** Bounds the sample paths that passes add, by admitting only so many pairs of a pass and the sample around it. */
final class SampledPairs {
    /** A game that labels each of its objects would otherwise spend all the room on its first pass. */
    private static final int MAX_PARENTS_OF_PASS = 16;

    private static final int SIZE = 2 * HeapBudget.PASS_SAMPLES;

    private final @Nullable String[] parents = new String[SIZE];
    private final int[] passes = new int[SIZE];
    private final int[] parentsOfPass = new int[HeapBudget.PASSES + 1];
    private int count;

    boolean admit(String parent, TrackedPass pass) {
        int slot = Math.floorMod(Hashes.mix(parent.hashCode(), pass.number), SIZE);
        for (; parents[slot] != null; slot = (slot + 1) % SIZE) {
            if (passes[slot] == pass.number && parent.equals(parents[slot])) {
                return true;
            }
        }
        if (count == HeapBudget.PASS_SAMPLES || parentsOfPass[pass.number] == MAX_PARENTS_OF_PASS) {
            return false;
        }
        count++;
        parentsOfPass[pass.number]++;
        parents[slot] = parent;
        passes[slot] = pass.number;
        return true;
    }
}
