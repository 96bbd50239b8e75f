package io.github.gpa4j.report.internal.shared.activity;

import java.util.List;

/**
 * What the render thread did in one frame. A quick frame in which nothing was seen has none.
 *
 * @param index the frame's number, as in its swap
 * @param durationNanos how long it took
 * @param usualNanos the median length of the frames just before it
 * @param driverNanos the time in all calls of the graphics API, or -1 if unknown
 * @param withoutCoreNanos the time in which the thread was ready to run but had no core; 0 if the system does not say
 * @param drawsBefore the draws of the frame before, or -1 if unknown
 * @param activities what was seen
 */
public record FrameActivity(
        long index,
        long durationNanos,
        long usualNanos,
        long driverNanos,
        long withoutCoreNanos,
        long drawsBefore,
        List<Activity> activities) {
    /** The least by which a slow frame is longer than usual. */
    public static final long MIN_DELAY_NANOS = 10_000_000;

    /** Copies the list. */
    public FrameActivity {
        activities = List.copyOf(activities);
    }

    /** Returns whether a delay makes a frame slow, among frames of a usual length. */
    public static boolean isSlow(long delayNanos, long usualNanos) {
        return delayNanos >= Math.max(MIN_DELAY_NANOS, usualNanos / 2);
    }

    /** Returns the room that frames take in a queue: one for each activity, or for a frame without any. */
    public static int weight(List<FrameActivity> frames) {
        return frames.stream()
                .mapToInt(frame -> Math.max(1, frame.activities.size()))
                .sum();
    }

    /** Returns how many stack samples were taken in it. */
    public long samples() {
        return activities.stream()
                .filter(activity -> activity.kind().isSampled())
                .mapToLong(Activity::count)
                .sum();
    }
}
