package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.report.internal.shared.activity.Activity;
import io.github.gpa4j.report.internal.shared.activity.ActivityKind;
import io.github.gpa4j.report.internal.shared.places.Place;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Tells which activities are added up: those of one kind and function from the same methods, at any line.
 *
 * @param kind what was done
 * @param name the function, if it tells them apart
 * @param methods the place without its lines
 */
public record ActivityKey(ActivityKind kind, String name, Place methods) {
    /** Returns the key of an activity. */
    public static ActivityKey of(Activity activity) {
        ActivityKind kind = activity.kind();
        // A method's own work is the same whoever calls it, whereas each caller of an upload sends other data.
        Place place =
                kind.isSampled() ? new Place(activity.place().lead().stream().toList()) : activity.place();
        // A compile takes several functions, and a heap has several collectors.
        boolean named = kind != ActivityKind.COMPILE && kind != ActivityKind.COLLECTION;
        return new ActivityKey(kind, named ? activity.name() : "", place.methods());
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
