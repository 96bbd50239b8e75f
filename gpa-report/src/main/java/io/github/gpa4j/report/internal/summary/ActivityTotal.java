package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.internal.shared.statistics.Distribution;
import io.github.gpa4j.report.internal.shared.activity.Activity;
import io.github.gpa4j.report.internal.shared.activity.FrameActivity;

/** All that one method did of one kind, over the frames of a run. */
public final class ActivityTotal {
    private static final int BUCKETS = 64;

    /** What is timed in fewer frames than this may be chance. */
    private static final int MIN_TIMED_FRAMES = 10;

    /** Only some frames are sampled, so a few sightings stand for many more. */
    private static final int MIN_SAMPLED_FRAMES = 4;

    private final Distribution nanos = Distribution.withBuckets(BUCKETS);
    private final long firstFrame;
    private Activity sum;
    private long lastFrame;
    private long doubtfulFrames;
    private double sampleWeight;

    /** How far the place of {@link #sum} leads the others, in a majority vote. */
    private long votes = 1;

    ActivityTotal(FrameActivity frame, Activity first) {
        firstFrame = frame.index();
        sum = first;
        note(frame, first);
    }

    void add(FrameActivity frame, Activity activity) {
        votes += activity.place().equals(sum.place()) ? 1 : -1;
        sum = votes > 0 ? sum.plus(activity) : activity.plus(sum);
        votes = Math.max(1, votes);
        note(frame, activity);
    }

    private void note(FrameActivity frame, Activity activity) {
        lastFrame = frame.index();
        boolean lostCore = !activity.kind().isSampled() && 2 * frame.withoutCoreNanos() >= activity.nanos();
        doubtfulFrames += activity.routine() || lostCore ? 1 : 0;
        nanos.add((double) activity.nanos());
        sampleWeight += weight(activity.count(), frame);
    }

    /** A long frame draws more samples than a usual one, and must count as one frame all the same. */
    static double weight(long samples, FrameActivity frame) {
        return (double) samples / (double) Math.max(1, Math.max(frame.durationNanos(), frame.usualNanos()));
    }

    double sampleWeight() {
        return sampleWeight;
    }

    /** Returns everything added up, at the place where it mostly happened. */
    public Activity sum() {
        return sum;
    }

    /** Returns in how many frames it was seen. */
    public long frames() {
        return nanos.count();
    }

    /** Returns whether it may be a quick call that was held up: other frames make it too, or it lost its core. */
    public boolean mayBeChance() {
        return 2 * doubtfulFrames > frames();
    }

    /** Returns its median time in those frames, which a few calls that lost their core do not move. */
    public double medianNanos() {
        return nanos.median();
    }

    /** Returns whether it goes on into the last quarter of a run, unlike loading, and spans as long a stretch. */
    boolean lasts(long firstOfRun, long lastOfRun) {
        long quarter = (lastOfRun - firstOfRun) / 4;
        int least = sum.kind().isSampled() ? MIN_SAMPLED_FRAMES : MIN_TIMED_FRAMES;
        return frames() >= least && lastFrame >= lastOfRun - quarter && lastFrame - firstFrame >= quarter;
    }
}
