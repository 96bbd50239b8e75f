package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.report.internal.shared.activity.Activity;
import io.github.gpa4j.report.internal.shared.activity.ActivityKind;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Tells which activities are added up: those of one kind and function from one method, at any line.
 *
 * @param kind what was done
 * @param name the function or the collector
 * @param method the class and name of the place's lead frame, or empty
 */
public record ActivityKey(ActivityKind kind, String name, String method) {
    /** Returns the key of an activity. A compile takes several functions, which count as one. */
    public static ActivityKey of(Activity activity) {
        String method = activity.place()
                .lead()
                .map(frame -> frame.className() + "." + frame.method())
                .orElse("");
        return new ActivityKey(activity.kind(), activity.kind() == ActivityKind.COMPILE ? "" : activity.name(), method);
    }

    /** Adds up the activities with the same key, each under the name and place of its largest. */
    public static List<Activity> merge(List<Activity> activities) {
        Map<ActivityKey, Activity> merged = new LinkedHashMap<>();
        activities.stream()
                .sorted(Comparator.comparingLong(Activity::nanos)
                        .thenComparingLong(Activity::count)
                        .reversed())
                .forEach(activity -> merged.merge(of(activity), activity, Activity::plus));
        return List.copyOf(merged.values());
    }
}
