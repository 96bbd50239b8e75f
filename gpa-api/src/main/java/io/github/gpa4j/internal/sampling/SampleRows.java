package io.github.gpa4j.internal.sampling;

import io.github.gpa4j.internal.evaluation.Evaluation;
import java.util.Arrays;

/** A row for each sample of a {@link SampleTable}. Reused. */
public final class SampleRows {
    private final Evaluation.Size room;
    private SampleRow[] rows = new SampleRow[0];

    /** Makes rows that serve any evaluation of this size or less. */
    public SampleRows(Evaluation.Size room) {
        this.room = room;
    }

    /** Empties a row for each sample. */
    public void reset(SampleTable samples, Evaluation evaluation) {
        if (samples.size() > rows.length) {
            rows = Arrays.copyOf(rows, Math.max(samples.size(), 2 * rows.length));
        }
        for (int sample = 0; sample < samples.size(); sample++) {
            if (rows[sample] == null) {
                rows[sample] = new SampleRow(room);
            }
            rows[sample].clear(evaluation);
        }
    }

    /** Returns a sample's row. */
    public SampleRow get(int sample) {
        return rows[sample];
    }

    /** Adds each sample's readings to its parent's, and runs the formulas on the own and the inclusive sums. */
    public void evaluate(SampleTable samples, Evaluation evaluation) {
        // Children have higher numbers than their parent, so a row is complete when this loop reaches it.
        for (int sample = samples.size() - 1; sample >= 0; sample--) {
            rows[sample].evaluate(evaluation);
            int parent = samples.parent(sample);
            if (parent != SampleTable.NONE) {
                rows[parent].include(rows[sample], evaluation);
            }
        }
    }
}
