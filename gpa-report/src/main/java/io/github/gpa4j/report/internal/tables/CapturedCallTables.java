package io.github.gpa4j.report.internal.tables;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.capture.Values;
import io.github.gpa4j.internal.shared.table.Cell;
import io.github.gpa4j.internal.shared.table.Column;
import io.github.gpa4j.internal.shared.table.Section;
import io.github.gpa4j.internal.shared.table.Table;
import io.github.gpa4j.internal.shared.table.TableLayout;
import io.github.gpa4j.report.internal.shared.passes.CapturedCalls;
import io.github.gpa4j.report.internal.shared.places.JavaFrame;
import io.github.gpa4j.report.internal.shared.places.Place;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The calls of each frame that was sampled draw by draw, with what they worked with. */
final class CapturedCallTables {
    private CapturedCallTables() {}

    /** Returns a section for each such frame, with its dearest calls first. */
    static List<Section> of(Summary summary) {
        return summary.passes().captured().stream()
                .map(frame -> section(frame, gpuTimes(summary, frame)))
                .toList();
    }

    private static Section section(CapturedCalls frame, Map<String, Value> times) {
        Map<List<JavaFrame>, Place> places = new HashMap<>();
        frame.calls().forEach(call -> places.computeIfAbsent(call.stack(), Place::ofStack));
        Set<Place> neighbours = places.values().stream().map(Place::methods).collect(Collectors.toSet());
        Map<Place, String> words = new HashMap<>();
        Function<CapturedCalls.Item, Cell> time = call -> {
            Value value = times.get(call.sample());
            return value == null ? Cell.EMPTY : Cell.of(Unit.NANOSECONDS, value);
        };
        List<CapturedCalls.Item> calls = new ArrayList<>(frame.calls());
        calls.sort(Comparator.comparingDouble(call -> -usable(times.get(call.sample()))));
        Table table = new TableLayout<CapturedCalls.Item>()
                .text("Call", CapturedCalls.Item::sample)
                .column(Column.numbers("GPUTime").unlessBlank(), time)
                .text("program", CapturedCalls.Item::program)
                .text("target", CapturedCalls.Item::target)
                .text("blend", CapturedCalls.Item::blend)
                .text("depth", CapturedCalls.Item::depth)
                .text(
                        "place",
                        call -> words.computeIfAbsent(
                                places.getOrDefault(call.stack(), Place.UNKNOWN),
                                place -> place.describeAmong(neighbours)))
                .text("textures", call -> String.join("; ", call.textures()))
                .table(calls);
        return new Section("Calls of " + frame.label(), List.of(), List.of(table));
    }

    private static double usable(@Nullable Value time) {
        return time != null && Values.usable(time) ? time.asDouble() : 0;
    }

    private static Map<String, Value> gpuTimes(Summary summary, CapturedCalls frame) {
        Map<String, Value> times = new HashMap<>();
        summary.firstResults(frame.label()).ifPresent(results -> {
            int counter =
                    results.counters().stream().map(Counter::name).toList().indexOf("GPUTime");
            if (counter >= 0) {
                results.samples()
                        .forEach(sample ->
                                times.put(sample.name(), sample.values().get(counter)));
            }
        });
        return times;
    }
}
