package io.github.gpa4j.agent.internal.activity;

import io.github.gpa4j.report.internal.shared.activity.Activity;
import io.github.gpa4j.report.internal.shared.activity.ActivityKind;
import io.github.gpa4j.report.internal.shared.activity.FrameActivity;
import io.github.gpa4j.report.internal.shared.places.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The room for one frame's facts, which the render thread fills without allocating. */
final class LoggedFrame {
    private static final int MAX_ITEMS = 16;

    /** Leaves room for what is added when the frame ends. */
    private static final int MAX_STACKS = 10;

    long index;
    long durationNanos;
    long usualNanos;
    long driverNanos;
    long withoutCoreNanos;
    long drawsBefore;

    private final ActivityKind[] kinds = new ActivityKind[MAX_ITEMS];
    private final String[] names = new String[MAX_ITEMS];
    private final @Nullable Throwable[] stacks = new Throwable[MAX_ITEMS];
    private final int[] counts = new int[MAX_ITEMS];
    private final long[] nanos = new long[MAX_ITEMS];
    private final long[] bytes = new long[MAX_ITEMS];
    private final boolean[] routine = new boolean[MAX_ITEMS];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    boolean hasRoomForStack() {
        return size < MAX_STACKS;
    }

    /** Adds an item. If there is no room, its time stays among the other driver calls. */
    void add(
            ActivityKind kind,
            String name,
            @Nullable Throwable stack,
            long count,
            long itemNanos,
            long itemBytes,
            boolean isRoutine) {
        int at = size;
        if (at < MAX_ITEMS) {
            kinds[at] = kind;
            names[at] = name;
            stacks[at] = stack;
            counts[at] = (int) Math.min(count, Integer.MAX_VALUE);
            nanos[at] = itemNanos;
            bytes[at] = itemBytes;
            routine[at] = isRoutine;
            size = at + 1;
        }
    }

    void clear() {
        Arrays.fill(stacks, 0, size, null);
        size = 0;
    }

    /** Returns the frame as data, with the stack samples that were taken in it. */
    FrameActivity read(Collection<Activity> samples, Function<Throwable, Place> places) {
        List<Activity> activities = new ArrayList<>(samples);
        for (int i = 0; i < size; i++) {
            Throwable stack = stacks[i];
            Place place = stack == null ? Place.UNKNOWN : places.apply(stack);
            activities.add(new Activity(kinds[i], names[i], place, counts[i], nanos[i], bytes[i], routine[i]));
        }
        return new FrameActivity(
                index, durationNanos, usualNanos, driverNanos, withoutCoreNanos, drawsBefore, activities);
    }
}
