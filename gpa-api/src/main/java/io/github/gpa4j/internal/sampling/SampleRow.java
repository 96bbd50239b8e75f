package io.github.gpa4j.internal.sampling;

import io.github.gpa4j.internal.evaluation.EvaluatedValues;
import io.github.gpa4j.internal.evaluation.Evaluation;
import io.github.gpa4j.internal.evaluation.SampleReadings;
import org.jspecify.annotations.Nullable;

/** Everything that is worked out for one sample. Reused. */
public final class SampleRow {
    private final Evaluation.Size room;
    private final SampleReadings sums;
    private final EvaluatedValues inclusive;
    private @Nullable EvaluatedValues own;
    private @Nullable ReportedValues reported;
    private boolean hasChildren;
    private int count;
    private long cpuNanos;

    /** Scratch space for counting the sample's spans in a run. */
    int spans;

    SampleRow(Evaluation.Size room) {
        this.room = room;
        sums = new SampleReadings(room);
        inclusive = new EvaluatedValues(room);
    }

    /** Returns the readings: the sample's own until {@link SampleRows#evaluate}, and inclusive after it. */
    public SampleReadings readings() {
        return sums;
    }

    /** Returns the values with the children. */
    public EvaluatedValues inclusive() {
        return inclusive;
    }

    /** Returns the values without the children. */
    public EvaluatedValues own() {
        return hasChildren && own != null ? own : inclusive;
    }

    /** Returns how many times the sample ran. */
    public int count() {
        return count;
    }

    /** Returns the CPU time of those runs together. */
    public long cpuNanos() {
        return cpuNanos;
    }

    /** Adds one run of the sample. */
    public void addRun(long nanos) {
        count++;
        cpuNanos += nanos;
    }

    void clear(Evaluation evaluation) {
        sums.clear(evaluation);
        if (reported != null) {
            reported.clear();
        }
        hasChildren = false;
        count = 0;
        cpuNanos = 0;
    }

    ReportedValues reported() {
        if (reported == null) {
            reported = new ReportedValues(room);
        }
        return reported;
    }

    /** Adds a finished child. The own values are worked out first, before any child's readings are in the sums. */
    void include(SampleRow child, Evaluation evaluation) {
        if (!hasChildren) {
            hasChildren = true;
            own = own == null ? new EvaluatedValues(room) : own;
            evaluation.evaluate(sums, own);
            if (reported != null) {
                reported.withdrawFrom(own, evaluation);
            }
        }
        sums.include(child.sums, evaluation);
    }

    void evaluate(Evaluation evaluation) {
        evaluation.evaluate(sums, inclusive);
        if (reported != null) {
            reported.applyTo(inclusive, evaluation, sums);
        }
    }
}
