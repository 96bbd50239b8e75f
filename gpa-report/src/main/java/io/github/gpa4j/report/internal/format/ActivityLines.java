package io.github.gpa4j.report.internal.format;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.gpa4j.internal.shared.capture.Values;
import io.github.gpa4j.report.internal.shared.activity.Activity;
import io.github.gpa4j.report.internal.shared.activity.ActivityKind;
import io.github.gpa4j.report.internal.shared.activity.FrameActivity;
import io.github.gpa4j.report.internal.shared.places.Place;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes and reads a batch of frames' activity. Its places stand once, and the activities refer to them by number. */
final class ActivityLines {
    private ActivityLines() {}

    static void write(JsonGenerator json, List<FrameActivity> frames) throws IOException {
        Map<Place, Integer> places = new LinkedHashMap<>();
        Json.objects(json, "frames", frames, frame -> {
            json.writeNumberField("index", frame.index());
            json.writeNumberField("duration", frame.durationNanos());
            json.writeNumberField("usual", frame.usualNanos());
            writeFrom(0, json, "driver", frame.driverNanos());
            writeFrom(1, json, "withoutCore", frame.withoutCoreNanos());
            writeFrom(0, json, "drawsBefore", frame.drawsBefore());
            Json.objects(json, "did", frame.activities(), activity -> write(json, activity, places));
        });
        Json.objects(json, "places", places.keySet(), place -> PlaceLines.write(json, "frames", place));
    }

    private static void write(JsonGenerator json, Activity activity, Map<Place, Integer> places) throws IOException {
        json.writeStringField("kind", Values.word(activity.kind()));
        if (!activity.name().isEmpty()) {
            json.writeStringField("name", activity.name());
        }
        if (!activity.place().equals(Place.UNKNOWN)) {
            json.writeNumberField("place", places.computeIfAbsent(activity.place(), place -> places.size()));
        }
        json.writeNumberField("count", activity.count());
        writeFrom(1, json, "time", activity.nanos());
        writeFrom(1, json, "bytes", activity.bytes());
        if (activity.routine()) {
            json.writeBooleanField("routine", true);
        }
    }

    static List<FrameActivity> read(Node line) throws BadLine {
        List<Place> places = line.get("places").list(place -> PlaceLines.read(place.get("frames")));
        return line.get("frames")
                .list(frame -> new FrameActivity(
                        frame.get("index").amount(),
                        frame.get("duration").amount(),
                        frame.get("usual").amount(),
                        frame.get("driver").amountOr(-1),
                        frame.get("withoutCore").amountOr(0),
                        frame.get("drawsBefore").amountOr(-1),
                        frame.get("did").list(activity -> read(activity, places))));
    }

    private static Activity read(Node activity, List<Place> places) throws BadLine {
        Node place = activity.get("place");
        return new Activity(
                activity.get("kind").constant(ActivityKind.values()),
                activity.get("name").textOrEmpty(),
                place.absent() ? Place.UNKNOWN : places.get((int) place.whole(0, places.size() - 1L)),
                activity.get("count").whole(1, Integer.MAX_VALUE),
                activity.get("time").amountOr(0),
                activity.get("bytes").amountOr(0),
                activity.get("routine").flag());
    }

    private static void writeFrom(long least, JsonGenerator json, String field, long amount) throws IOException {
        if (amount >= least) {
            json.writeNumberField(field, amount);
        }
    }
}
