package io.github.gpa4j.report.internal.tables;

import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.statistics.Distribution;
import io.github.gpa4j.internal.shared.table.Section;
import io.github.gpa4j.internal.shared.text.Amounts;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.ArrayList;
import java.util.List;

/** The first thing that a report says: how long frames take, and what limits them. */
final class Overview {
    private Overview() {}

    static List<Section> of(Summary summary, Detail detail) {
        Distribution time = summary.frames().frameTime();
        List<String> sentences = new ArrayList<>();
        summary.verdict().ifPresent(verdict -> sentences.add(verdict.sentence()));
        if (time.count() > 0) {
            sentences.add("Of " + Amounts.count(time.count(), "frame") + ", the median took "
                    + Unit.NANOSECONDS.format(time.median()) + ", and 99 in 100 took at most "
                    + Unit.NANOSECONDS.format(time.percentile(99)) + ".");
        }
        // Under the agent one frame always is, since it holds the game's start-up.
        if (time.leftOut() > 1) {
            sentences.add(
                    Amounts.count(time.leftOut(), "frame") + " are left out, since start-up or measuring slowed them.");
        }
        if (detail == Detail.SCREEN) {
            // The screen leaves out the section on frames, and a hitch is found again by its number.
            FrameTables.slowestFrames(summary.frames()).ifPresent(sentences::add);
        }
        return sentences.isEmpty() ? List.of() : List.of(new Section("Verdict", sentences, List.of()));
    }
}
