package io.github.gpa4j.report.internal.tables;

import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.table.Cell;
import io.github.gpa4j.internal.shared.table.Section;
import io.github.gpa4j.internal.shared.table.Table;
import io.github.gpa4j.internal.shared.table.TableLayout;
import io.github.gpa4j.internal.shared.text.Amounts;
import io.github.gpa4j.report.internal.shared.activity.Activity;
import io.github.gpa4j.report.internal.shared.activity.ActivityKind;
import io.github.gpa4j.report.internal.shared.activity.FrameActivity;
import io.github.gpa4j.report.internal.shared.places.Place;
import io.github.gpa4j.report.internal.summary.SlowFrame;
import io.github.gpa4j.report.internal.summary.SlowFrames;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What happened in each slow frame. */
final class SlowFrameTables {
    private static final int LISTED_IN_TEXT = 10;

    /** A part of a frame is named if it is at least this share of it. */
    private static final double NAMED_SHARE = 0.1;

    private SlowFrameTables() {}

    static List<Section> of(Summary summary, Detail detail) {
        SlowFrames slow = summary.activity().slowFrames();
        double draws = summary.agent().draws().median();
        List<SlowFrame> hitches = slow.hitches(draws);
        List<SlowFrame> shown = Stream.concat(hitches.stream(), slow.slowestFirst().stream())
                .distinct()
                .limit(detail == Detail.PAGE ? Integer.MAX_VALUE : LISTED_IN_TEXT)
                .toList();
        if (shown.isEmpty()) {
            return List.of();
        }
        Table table = new TableLayout<SlowFrame>()
                .text("Frame", frame -> "#" + frame.facts().index())
                .amounts("took", Unit.NANOSECONDS, frame ->
                        (double) frame.facts().durationNanos())
                .amounts("usual", Unit.NANOSECONDS, frame ->
                        (double) frame.facts().usualNanos())
                .text("seen as", frame -> label(frame, draws))
                .text("what happened", frame -> happenings(frame.facts()))
                .table(shown);
        String listed = shown.size() < slow.count() ? ", of which " + shown.size() + " are listed" : "";
        return List.of(new Section("Slow frames: " + Amounts.count(slow.count()) + listed, List.of(), List.of(table)));
    }

    /** Returns a sentence on the first of some frames, which come slowest first. */
    static String slowestOf(List<SlowFrame> frames) {
        FrameActivity slowest = frames.get(0).facts();
        return (frames.size() == 1 ? "Frame #" + slowest.index() : "The slowest, #" + slowest.index() + ",") + " took "
                + Unit.NANOSECONDS.format((double) slowest.durationNanos()) + ": " + happenings(slowest) + ".";
    }

    private static String label(SlowFrame frame, double typicalDraws) {
        if (frame.isStartUp()) {
            return "start-up";
        } else if (!frame.isGamesOwn()) {
            FrameActivity facts = frame.facts();
            boolean crowded = 2 * facts.withoutCoreNanos() >= facts.durationNanos() - facts.usualNanos();
            return crowded ? "busy machine" : "measuring";
        }
        return frame.isLoading(typicalDraws) ? "loading" : "hitch";
    }

    private static String happenings(FrameActivity frame) {
        double least = NAMED_SHARE * (double) frame.durationNanos();
        List<String> parts = new ArrayList<>();
        frame.activities().stream()
                .filter(activity -> (double) activity.nanos() >= least || isOneOff(activity))
                .forEach(activity -> parts.add(describe(activity, frame.driverNanos() >= 0)));
        if ((double) frame.withoutCoreNanos() >= least) {
            parts.add("no free core for " + Unit.NANOSECONDS.format((double) frame.withoutCoreNanos()));
        }
        return parts.isEmpty() ? "nothing unusual was seen" : String.join("; ", parts);
    }

    /** A compile is worth naming however short, since the driver may do the rest of it in a draw. */
    private static boolean isOneOff(Activity activity) {
        return activity.kind() == ActivityKind.COMPILE && !activity.routine();
    }

    private static String describe(Activity activity, boolean allCallsTimed) {
        ActivityKind kind = activity.kind();
        boolean estimated = kind.isSampled() && !(kind == ActivityKind.DRIVER && allCallsTimed);
        return Cell.statistic(Unit.NANOSECONDS, (double) activity.nanos(), estimated)
                        .format()
                + " " + kind.words()
                + (kind == ActivityKind.UPLOAD && activity.bytes() > 0
                        ? " of " + Unit.BYTES.format((double) activity.bytes())
                        : "")
                + (activity.name().isEmpty() ? "" : " (" + activity.name() + ")")
                + (activity.place().equals(Place.UNKNOWN)
                        ? ""
                        : " in " + activity.place().shortName());
    }
}
