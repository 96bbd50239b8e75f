package io.github.gpa4j.internal.sampling;

import io.github.gpa4j.internal.evaluation.EvaluatedValues;
import io.github.gpa4j.internal.evaluation.Evaluation;
import io.github.gpa4j.internal.evaluation.SampleReadings;
import java.util.Arrays;
import java.util.BitSet;

/** Everything that is worked out for the samples of a {@link SampleTable}. Reused. */
public final class SampleRows {
    private final SampleReadings sums;
    private final EvaluatedValues inclusive;
    private final EvaluatedValues ownOfParents;
    private final BitSet parents = new BitSet();
    private final ReportedValues reported;
    private int[] counts = {};
    private long[] cpuNanos = {};

    /** Makes rows that serve any evaluation of this size or less. */
    public SampleRows(Evaluation.Size room) {
        sums = new SampleReadings(room);
        inclusive = new EvaluatedValues(room);
        ownOfParents = new EvaluatedValues(room);
        reported = new ReportedValues(room);
    }

    /** Empties a row for each sample. */
    public void reset(SampleTable samples, Evaluation evaluation) {
        int size = samples.size();
        if (size > counts.length) {
            counts = new int[Math.max(size, 2 * counts.length)];
            cpuNanos = new long[counts.length];
        }
        Arrays.fill(counts, 0, size, 0);
        Arrays.fill(cpuNanos, 0, size, 0);
        sums.clear(evaluation, size);
        reported.clear();
        parents.clear();
    }

    /** Returns the readings: each sample's own until {@link #evaluate}, and inclusive after it. */
    public SampleReadings readings() {
        return sums;
    }

    /** Returns the values with the children. */
    public EvaluatedValues inclusive() {
        return inclusive;
    }

    /** Returns the table that holds a sample's values without its children. */
    public EvaluatedValues own(int sample) {
        return hasChildren(sample) ? ownOfParents : inclusive;
    }

    /** Returns how many times a sample ran. */
    public int count(int sample) {
        return counts[sample];
    }

    /** Returns the CPU time of those runs together. */
    public long cpuNanos(int sample) {
        return cpuNanos[sample];
    }

    /** Adds one run of a sample. */
    public void addRun(int sample, long nanos) {
        counts[sample]++;
        cpuNanos[sample] += nanos;
    }

    /** Adds each sample's readings to its parent's, and runs the formulas on the own and the inclusive sums. */
    public void evaluate(SampleTable samples, Evaluation evaluation) {
        // Children have higher numbers than their parent, so a row is complete when this loop reaches it.
        for (int sample = samples.size() - 1; sample >= 0; sample--) {
            int parent = samples.parent(sample);
            if (parent != SampleTable.NONE) {
                if (!hasChildren(parent)) {
                    evaluateOwn(parent, samples.size(), evaluation);
                }
                sums.include(parent, sample);
            }
        }
        inclusive.resize(evaluation, samples.size());
        evaluation.evaluate(sums, 0, samples.size(), inclusive);
        reported.applyTo(inclusive, evaluation, sums);
    }

    boolean hasChildren(int sample) {
        return parents.get(sample);
    }

    ReportedValues reported() {
        return reported;
    }

    /** This comes before any child's readings are in the sums. */
    private void evaluateOwn(int parent, int sampleCount, Evaluation evaluation) {
        parents.set(parent);
        ownOfParents.resize(evaluation, sampleCount);
        evaluation.evaluate(sums, parent, parent + 1, ownOfParents);
        reported.withdrawFrom(ownOfParents, parent, evaluation);
    }
}
