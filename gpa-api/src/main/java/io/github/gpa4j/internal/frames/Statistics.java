package io.github.gpa4j.internal.frames;

import io.github.gpa4j.Counter;
import io.github.gpa4j.FrameStatistics;
import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.capture.CounterIndex;
import io.github.gpa4j.internal.shared.statistics.Verdict;
import io.github.gpa4j.internal.shared.table.Marks;
import io.github.gpa4j.internal.shared.table.TextTable;
import io.github.gpa4j.internal.shared.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The one implementation of {@link FrameStatistics}. A series is sorted only when it is asked about. */
final class Statistics implements FrameStatistics {
    private final CounterIndex counters;
    private final Distribution frameTime;
    private final Verdict verdict;
    // For each path, a series for each counter and then one for the CPU time.
    private final Map<String, Series[]> samples;

    private Statistics(Builder builder) {
        counters = builder.counters;
        samples = builder.samples;
        frameTime = builder.frameNanos.summary();
        verdict = new Verdict(
                frameTime.median(),
                builder.gpuNanos.summary().median(),
                builder.workNanos.summary().median(),
                builder.cpuNanos.summary().median(),
                Double.NaN,
                false);
    }

    @Override
    public int frameCount() {
        return frameTime.count() + frameTime.missing();
    }

    @Override
    public Distribution frameTime() {
        return frameTime;
    }

    @Override
    public List<String> paths() {
        return List.copyOf(samples.keySet());
    }

    @Override
    public Distribution of(String path, String counter) {
        return summary(path, counters.numberOf(counter));
    }

    @Override
    public Distribution cpuTime(String path) {
        return summary(path, counters.counters().size());
    }

    @Override
    public Limit limit() {
        return verdict.limit();
    }

    @Override
    public String verdict() {
        return verdict.sentence();
    }

    @Override
    public Optional<String> busiestUnit(String path) {
        return BusiestUnit.of(
                counters.counters(), counter -> summary(path, counter).median());
    }

    @Override
    public String toString() {
        TextTable table = new TextTable(2).row("Sample", "Counter", "Mean", "Median", "p95", "p99", "Max", "Left out");
        table.row(cells("(frame)", "Frame time", Unit.NANOSECONDS, frameTime));
        StringBuilder busiest = new StringBuilder();
        for (String path : samples.keySet()) {
            table.row(cells(path, "CPU time", Unit.NANOSECONDS, cpuTime(path)));
            for (Counter counter : counters.counters()) {
                table.row(cells("", counter.name(), counter.unit(), of(path, counter.name())));
            }
            busiestUnit(path)
                    .ifPresent(unit -> busiest.append(Names.printable("Busiest in " + path + ": " + unit) + "\n"));
        }
        return frameCount() + " frames. " + verdict() + "\n" + table + busiest;
    }

    private Distribution summary(String path, int place) {
        Series[] series = samples.get(path);
        return (series == null || place < 0 ? new Series() : series[place]).summary();
    }

    private static List<String> cells(String path, String name, Unit unit, Distribution values) {
        List<String> cells = new ArrayList<>(List.of(path, name));
        DoubleStream.of(values.mean(), values.median(), values.p95(), values.p99(), values.max())
                .forEach(figure -> cells.add(Marks.figure(unit, figure, values.estimated())));
        cells.add(Integer.toString(values.missing()));
        return cells;
    }

    /** Gathers the series, which must be left alone after {@link #build}. */
    static final class Builder {
        private final CounterIndex counters;
        private final Series frameNanos = new Series();
        private final Series cpuNanos = new Series();
        private final Series gpuNanos = new Series();
        private final Series workNanos = new Series();
        private final Map<String, Series[]> samples = new LinkedHashMap<>();

        Builder(CounterIndex counters) {
            this.counters = counters;
        }

        void addFrame(double frame, double cpu, double gpu, double work) {
            frameNanos.add(frame, false);
            cpuNanos.add(cpu, false);
            gpuNanos.add(gpu, false);
            workNanos.add(work, false);
        }

        Series[] seriesOf(String path) {
            return samples.computeIfAbsent(
                    path,
                    unused -> Stream.generate(Series::new)
                            .limit(counters.counters().size() + 1L)
                            .toArray(Series[]::new));
        }

        Statistics build() {
            return new Statistics(this);
        }
    }
}
