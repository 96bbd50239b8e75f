package io.github.gpa4j.report.internal.compare;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The runs of one build.
 *
 * @param runs at least one
 */
record Side(List<RunSeries> runs) {
    /** Returns the series of the runs that have a quantity. */
    List<Series> series(Quantity quantity) {
        return select(RunSeries::series, quantity);
    }

    /** Returns a quantity's figure, or NaN if no run has it. */
    double figure(Quantity quantity) {
        return Noise.figure(series(quantity));
    }

    /** Returns a GPU time's figure without the waiting, or NaN if that is unknown or the quantity is another. */
    double work(Quantity quantity) {
        return Noise.figure(select(RunSeries::work, quantity));
    }

    private List<Series> select(Function<RunSeries, Map<Quantity, Series>> kind, Quantity quantity) {
        return runs.stream()
                .map(run -> kind.apply(run).get(quantity))
                .filter(Objects::nonNull)
                .toList();
    }

    Stream<Quantity> quantities() {
        return runs.stream().flatMap(run -> run.series().keySet().stream());
    }

    Stream<Scope> samples() {
        return runs.stream().flatMap(run -> run.samples().stream());
    }

    Stream<Measure> measures() {
        return runs.stream().flatMap(run -> run.measures().stream());
    }
}
