package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.report.internal.shared.activity.Activity;
import io.github.gpa4j.report.internal.shared.activity.ActivityKind;
import io.github.gpa4j.report.internal.shared.activity.FrameActivity;
import io.github.gpa4j.report.internal.shared.places.Place;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A frame that took much longer than those before it, and where its time went.
 *
 * @param facts the frame, with its few longest activities, longest first; sampled ones have an estimated time
 * @param inRun whether it is one of a run of slow frames
 */
public record SlowFrame(FrameActivity facts, boolean inRun) {
    private static final int KEPT_ACTIVITIES = 4;

    /** A frame longer than this shows a still picture, as a game does while it loads. */
    private static final long LOADING_NANOS = 1_000_000_000;

    /** A loading screen draws less than this share of what the game draws. */
    private static final double LOADING_DRAWS = 0.25;

    /** Works out where a frame's time went, from its activities as {@link ActivityKey#merge} gives them. */
    static SlowFrame of(FrameActivity frame, List<Activity> merged) {
        long inDriver = frame.driverNanos() >= 0 ? frame.driverNanos() : estimateInDriver(frame, merged);
        long outside = frame.durationNanos() - inDriver - nanos(merged, kind -> kind == ActivityKind.COLLECTION);
        long samplesOutside = frame.samples() - samples(merged, ActivityKind.DRIVER);
        long otherCalls = inDriver - nanos(merged, ActivityKind::isCall);
        Stream<Activity> seen = merged.stream()
                .filter(activity -> activity.kind() != ActivityKind.DRIVER)
                .map(activity -> activity.kind().isSampled()
                        ? activity.withNanos(share(outside, activity.count(), samplesOutside))
                        : activity);
        List<Activity> longest = Stream.concat(
                        seen, Stream.of(new Activity(ActivityKind.DRIVER, "", Place.UNKNOWN, 1, otherCalls, 0, true)))
                .filter(activity -> activity.nanos() > 0)
                .sorted(Comparator.comparingLong(Activity::nanos).reversed())
                .limit(KEPT_ACTIVITIES)
                .toList();
        return new SlowFrame(
                new FrameActivity(
                        frame.index(),
                        frame.durationNanos(),
                        frame.usualNanos(),
                        frame.driverNanos(),
                        frame.withoutCoreNanos(),
                        frame.drawsBefore(),
                        longest),
                false);
    }

    /** Where not every call was timed, the stack samples stand in for the others. */
    private static long estimateInDriver(FrameActivity frame, List<Activity> merged) {
        long timed = nanos(merged, ActivityKind::isCall);
        long sampled = share(frame.durationNanos(), samples(merged, ActivityKind.DRIVER), frame.samples());
        return Math.max(timed, sampled);
    }

    private static long share(long nanos, long part, long whole) {
        return whole == 0 ? 0 : Math.round((double) nanos * (double) part / (double) whole);
    }

    private static long samples(List<Activity> activities, ActivityKind kind) {
        return activities.stream()
                .filter(activity -> activity.kind() == kind)
                .mapToLong(Activity::count)
                .sum();
    }

    private static long nanos(List<Activity> activities, Predicate<ActivityKind> kinds) {
        return activities.stream()
                .filter(activity -> kinds.test(activity.kind()))
                .mapToLong(Activity::nanos)
                .sum();
    }

    /** Returns by how much it was longer than usual, less the agent's time and the time without a core. */
    public long delayNanos() {
        long measuring = withCore(nanos(facts.activities(), kind -> kind == ActivityKind.AGENT));
        return facts.durationNanos() - facts.usualNanos() - facts.withoutCoreNanos() - measuring;
    }

    /** Takes off a stretch its share of the frame's time without a core. */
    private long withCore(long nanos) {
        return nanos - share(nanos, facts.withoutCoreNanos(), facts.durationNanos());
    }

    /** Returns whether it would have been slow on an idle machine and without the agent too. */
    public boolean isGamesOwn() {
        return FrameActivity.isSlow(delayNanos(), facts.usualNanos());
    }

    /** Returns whether it is one of the game's first. */
    public boolean isStartUp() {
        return facts.index() < ActivitySummary.START_UP_FRAMES;
    }

    /** Returns whether the game seems to have been loading, given the draws of its typical frame or NaN. */
    public boolean isLoading(double typicalDraws) {
        boolean fewDraws = facts.drawsBefore() >= 0 && (double) facts.drawsBefore() < LOADING_DRAWS * typicalDraws;
        return inRun || fewDraws || facts.durationNanos() >= LOADING_NANOS;
    }

    /** Returns the activity that explains at least half of the delay, with the time that it can be blamed for. */
    public Optional<Activity> cause() {
        return facts.activities().stream()
                .filter(activity -> activity.kind() != ActivityKind.DRIVER && activity.kind() != ActivityKind.AGENT)
                .map(activity -> activity.withNanos(ownNanos(activity)))
                .filter(activity -> 2 * addedNanos(activity) >= delayNanos())
                .max(Comparator.comparingLong(this::addedNanos))
                .map(activity -> activity.withNanos(Math.min(activity.nanos(), delayNanos())));
    }

    /** The collector can stop any call, so its pauses are assumed to lie in this one. */
    private long ownNanos(Activity activity) {
        if (activity.kind() == ActivityKind.COLLECTION) {
            return activity.nanos();
        }
        long paused = activity.kind().isCall() ? nanos(facts.activities(), kind -> kind == ActivityKind.COLLECTION) : 0;
        // Many drivers finish a new program only in the first draw that uses it.
        long deferred = activity.kind() == ActivityKind.COMPILE && !activity.routine()
                ? Math.max(0, nanos(facts.activities(), kind -> kind == ActivityKind.DRIVER) - facts.usualNanos())
                : 0;
        return withCore(activity.nanos() + deferred - paused);
    }

    /** What also happens in usual frames may have filled the whole of one. */
    private long addedNanos(Activity activity) {
        return activity.nanos()
                - (activity.routine() || activity.kind().isSampled() ? withCore(facts.usualNanos()) : 0);
    }
}
