package io.github.gpa4j.internal.frames;

import io.github.gpa4j.internal.evaluation.Doubt;
import io.github.gpa4j.internal.evaluation.Evaluation;
import io.github.gpa4j.internal.evaluation.Tally;
import io.github.gpa4j.internal.sampling.PathNode;
import io.github.gpa4j.internal.sampling.SampleRows;
import io.github.gpa4j.internal.sampling.SampleTable;

/** Keeps, for each sample path, the latest readings of the inputs that other frames need. */
final class Carry {
    private final Evaluation layout;
    private final long oldestAge;
    private long frame;

    /** Makes a store for inputs that are each read once in so many frames, on average. */
    Carry(Evaluation layout, long roundLength) {
        this.layout = layout;
        // A pass can come first in one round and last in the next.
        oldestAge = 2 * roundLength;
    }

    /** Keeps what this frame gives and fills in what it takes, while its rows still hold the samples' own readings. */
    void exchange(Turn turn, SampleTable samples, SampleRows rows) {
        frame++;
        if (turn.gives().length + turn.takes().length == 0) {
            return;
        }
        Evaluation evaluation = turn.route().readout().evaluation();
        for (int sample = 0; sample < samples.size(); sample++) {
            Kept kept = keptFor(samples.node(sample));
            Tally tally = rows.get(sample).tally();
            for (Turn.Transfer given : turn.gives()) {
                kept.tally().copy(layout, given.kept(), tally, evaluation, given.input());
                kept.frames()[given.kept()] = frame;
            }
            for (Turn.Transfer taken : turn.takes()) {
                long readIn = kept.frames()[taken.kept()];
                if (readIn > 0 && frame - readIn <= oldestAge) {
                    tally.copy(evaluation, taken.input(), kept.tally(), layout, taken.kept());
                    tally.doubt(taken.input(), Doubt.ESTIMATED, "its inputs come from different frames");
                } else {
                    tally.doubt(taken.input(), Doubt.MISSING, "one of its inputs has not had a turn lately");
                }
            }
        }
    }

    private Kept keptFor(PathNode node) {
        if (node.attachment() instanceof Kept kept) {
            return kept;
        }
        Kept kept = new Kept(new Tally(layout.size()), new long[layout.size().inputs()]);
        node.attach(kept);
        return kept;
    }

    private record Kept(Tally tally, long[] frames) {}
}
