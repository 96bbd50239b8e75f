package io.github.gpa4j.report.internal.tables;

import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.table.Section;
import io.github.gpa4j.internal.shared.table.TableLayout;
import io.github.gpa4j.internal.shared.text.Amounts;
import io.github.gpa4j.report.internal.summary.FrameSeries;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The slowest frames, and the statistics of whatever has one value in each frame. */
final class FrameTables {
    private static final int MAX_SLOWEST = 5;

    private FrameTables() {}

    static List<Section> of(Summary summary) {
        FrameSeries frames = summary.frames();
        if (frames.count() == 0) {
            return List.of();
        }
        List<String> sentences = new ArrayList<>();
        slowestFrames(frames).ifPresent(sentences::add);
        slowest(frames, true)
                .ifPresent(list ->
                        sentences.add("Slowest of those slowed by start-up or measuring, left out below: " + list));
        TableLayout<FrameMeasure> layout = new TableLayout<FrameMeasure>().text("In a frame", FrameMeasure::name);
        Statistic.addColumns(layout, FrameMeasure::unit, FrameMeasure::values);
        String absent =
                frames.absent() == 0 ? "" : ", and " + Amounts.count(frames.absent()) + " dropped, paused or not kept";
        String title = "Frames: " + Amounts.count(frames.count()) + absent;
        return List.of(new Section(title, sentences, List.of(layout.table(FrameMeasure.of(summary)))));
    }

    /** Returns a sentence that names the slowest frames which count in the statistics. */
    static Optional<String> slowestFrames(FrameSeries frames) {
        return slowest(frames, false).map(list -> "Slowest: " + list);
    }

    private static Optional<String> slowest(FrameSeries frames, boolean disturbed) {
        String list = frames.points().stream()
                .filter(point -> point.disturbed() == disturbed)
                .sorted(Comparator.comparingLong(point -> -point.durationNanos()))
                .limit(disturbed ? 1 : MAX_SLOWEST)
                .map(point -> "#" + point.index() + " " + Unit.NANOSECONDS.format((double) point.durationNanos()))
                .collect(Collectors.joining(", "));
        return list.isEmpty() ? Optional.empty() : Optional.of(list);
    }
}
