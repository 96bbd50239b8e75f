package io.github.gpa4j.report.internal.findings;

import io.github.gpa4j.report.internal.shared.passes.PassFacts;
import io.github.gpa4j.report.internal.shared.places.Place;
import io.github.gpa4j.report.internal.summary.PassStatistics;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/**
 * The passes that share a place and differ only in their programs. What a caller does wrong, it does to all of them.
 *
 * @param passes the passes, dearest first
 */
record CallerPasses(List<PassStatistics> passes) {
    /** Groups a recording's passes by a place that each of them has. */
    static List<CallerPasses> of(Summary summary, Function<PassFacts, Place> place) {
        return summary.passes().ranked().stream()
                .collect(Collectors.groupingBy(
                        pass -> place.apply(pass.facts()).methods(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(CallerPasses::new)
                .toList();
    }

    /** Returns a total of theirs as a mean for a frame. */
    double perFrame(ToLongFunction<PassFacts> total) {
        return passes.stream()
                .mapToDouble(pass -> pass.perFrame(total.applyAsLong(pass.facts())))
                .sum();
    }

    /** Returns a typical time of theirs. A pass that never ran in a timed frame adds nothing. */
    double nanos(ToLongFunction<PassFacts> time) {
        return passes.stream()
                .mapToDouble(pass -> pass.spread(time.applyAsLong(pass.facts())))
                .filter(Double::isFinite)
                .sum();
    }

    PassStatistics first() {
        return passes.get(0);
    }
}
