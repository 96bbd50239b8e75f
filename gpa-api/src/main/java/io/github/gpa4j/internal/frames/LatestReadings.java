package io.github.gpa4j.internal.frames;

import io.github.gpa4j.internal.evaluation.Evaluation;
import io.github.gpa4j.internal.evaluation.InputDoubt;
import io.github.gpa4j.internal.evaluation.SampleReadings;
import io.github.gpa4j.internal.sampling.PathNode;
import io.github.gpa4j.internal.sampling.SampleRows;
import io.github.gpa4j.internal.sampling.SampleTable;
import java.util.ArrayDeque;
import java.util.Deque;

/** Keeps, for each sample path, the latest readings of the inputs that other frames need. */
final class LatestReadings {
    private final Evaluation layout;
    private final long oldestAge;
    private final Deque<Kept> stores = new ArrayDeque<>();
    private long frame;

    /** Makes a store for inputs that are each read once in so many frames, on average. */
    LatestReadings(Evaluation layout, long roundLength) {
        this.layout = layout;
        // A pass can come first in one round and last in the next.
        oldestAge = 2 * roundLength;
    }

    /** Keeps what this frame gives and fills in what it takes, while its rows still hold the samples' own readings. */
    void exchange(ScheduledPass pass, SampleTable samples, SampleRows rows) {
        frame++;
        if (pass.gives().length + pass.takes().length == 0) {
            return;
        }
        SampleReadings sums = rows.readings();
        Evaluation evaluation = pass.route().readout().evaluation();
        for (int sample = 0; sample < samples.size(); sample++) {
            Kept kept = keptFor(samples.node(sample));
            for (ScheduledPass.Transfer given : pass.gives()) {
                kept.sums.copy(layout, 0, given.kept(), sums, evaluation, sample, given.input());
                kept.frames[given.kept()] = frame;
            }
            for (ScheduledPass.Transfer taken : pass.takes()) {
                long readIn = kept.frames[taken.kept()];
                if (readIn > 0 && frame - readIn <= oldestAge) {
                    sums.copy(evaluation, sample, taken.input(), kept.sums, layout, 0, taken.kept());
                    sums.doubt(sample, taken.input(), InputDoubt.ESTIMATED, "its inputs come from different frames");
                } else {
                    sums.doubt(
                            sample, taken.input(), InputDoubt.MISSING, "one of its inputs has not had a turn lately");
                }
            }
        }
    }

    private Kept keptFor(PathNode node) {
        Kept kept = node.attachment() instanceof Kept own && node.equals(own.owner) ? own : claim(node);
        kept.lastUsed = frame;
        return kept;
    }

    /** Takes over a store that is too old to use, if the next in line is, so passing names do not each keep one. */
    private Kept claim(PathNode node) {
        Kept next = stores.poll();
        if (next != null) {
            stores.add(next);
        }
        Kept kept = next;
        if (kept == null || frame - kept.lastUsed <= oldestAge) {
            kept = new Kept(layout, node);
            stores.add(kept);
        }
        kept.owner = node;
        node.attach(kept);
        return kept;
    }

    /** What it holds from an earlier owner is too old to be taken. */
    private static final class Kept {
        private final SampleReadings sums;
        private final long[] frames;
        private PathNode owner;
        private long lastUsed;

        Kept(Evaluation layout, PathNode owner) {
            sums = new SampleReadings(layout.size());
            sums.clear(layout, 1);
            frames = new long[layout.size().inputs()];
            this.owner = owner;
        }
    }
}
