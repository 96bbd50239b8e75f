package io.github.gpa4j.internal.sampling;

import io.github.gpa4j.internal.evaluation.EvaluatedValues;
import io.github.gpa4j.internal.evaluation.Evaluation;
import io.github.gpa4j.internal.evaluation.SampleReadings;
import org.jspecify.annotations.Nullable;

/** Everything that is worked out for one sample. Reused. */
public final class SampleRow {
    private final Evaluation.Size room;
    private final SampleReadings tally;
    private final EvaluatedValues inclusive;
    private @Nullable EvaluatedValues own;
    private @Nullable ReportedValues statement;
    private boolean hasChildren;
    private int count;
    private long cpuNanos;

    /** Scratch space for counting the sample's spans in a run. */
    int spans;

    SampleRow(Evaluation.Size room) {
        this.room = room;
        tally = new SampleReadings(room);
        inclusive = new EvaluatedValues(room);
    }

    /** Returns the readings: the sample's own until {@link SampleRows#evaluate}, and inclusive after it. */
    public SampleReadings tally() {
        return tally;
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
        tally.clear(evaluation);
        if (statement != null) {
            statement.clear();
        }
        hasChildren = false;
        count = 0;
        cpuNanos = 0;
    }

    ReportedValues statement() {
        if (statement == null) {
            statement = new ReportedValues(room);
        }
        return statement;
    }

    /** Adds a finished child. The own values are worked out before the first, while the tally is still the own one. */
    void include(SampleRow child, Evaluation evaluation) {
        if (!hasChildren) {
            hasChildren = true;
            own = own == null ? new EvaluatedValues(room) : own;
            evaluation.evaluate(tally, own);
            if (statement != null) {
                statement.withdrawFrom(own, evaluation);
            }
        }
        tally.include(child.tally, evaluation);
    }

    void evaluate(Evaluation evaluation) {
        evaluation.evaluate(tally, inclusive);
        if (statement != null) {
            statement.applyTo(inclusive, evaluation, tally);
        }
    }
}
