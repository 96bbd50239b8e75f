package io.github.gpa4j.report.internal.compare;

import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * How every run of a comparison is cut into stretches.
 *
 * @param alignment what places a frame in its run
 * @param counts how many stretches each label has, which is fewer than usual where a run has few captures
 */
record Stretches(Alignment alignment, Map<String, Integer> counts) {
    private static final int MAX_COUNT = 16;

    /** How far the lengths of runs of one script may differ. The game's start and end are never quite the same. */
    private static final double MAX_LENGTH_RATIO = 1.03;

    static Stretches of(List<RunLength> runs) {
        Map<String, Integer> counts = new HashMap<>();
        for (RunLength run : runs) {
            run.captures().forEach((label, count) -> counts.merge(label, (int) Math.min(MAX_COUNT, count), Math::min));
            if (run.swaps() > 0) {
                counts.merge("", (int) Math.min(MAX_COUNT, run.swaps()), Math::min);
            }
        }
        if (agree(runs, run -> (double) run.frames())) {
            return new Stretches(Alignment.BY_FRAME, counts);
        }
        return new Stretches(agree(runs, run -> (double) run.nanos()) ? Alignment.BY_TIME : Alignment.NONE, counts);
    }

    private static boolean agree(List<RunLength> runs, ToDoubleFunction<RunLength> length) {
        DoubleSummaryStatistics lengths = runs.stream().mapToDouble(length).summaryStatistics();
        return lengths.getMax() <= MAX_LENGTH_RATIO * lengths.getMin();
    }

    int count(String label) {
        return counts.getOrDefault(label, 1);
    }

    /** Returns the stretch that holds a position, out of a whole length in the same unit. */
    int at(String label, long position, long length) {
        int count = count(label);
        return Math.max(0, Math.min(count - 1, (int) ((double) position * count / (double) length)));
    }
}
