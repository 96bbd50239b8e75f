package io.github.gpa4j.gl.internal.intel;

import io.github.gpa4j.gl.internal.calls.PerfQueryCalls;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Counters that the driver reads together, in one query. */
final class MetricSet {
    private static final Pattern NOT_FOR_USE = Pattern.compile("(?i)intel_raw_|testoa|mdapi testing");
    private static final Pattern BASIC = Pattern.compile("(?i)render.*basic");
    private static final Pattern STATISTICS = Pattern.compile("(?i)pipeline.?statistics");

    /** The GPU's timer ticks at 12 to 19.2 MHz, and its cores never run near that slowly. */
    private static final double MIN_TICKS_PER_NANO = 0.0115;

    private static final double MAX_TICKS_PER_NANO = 0.0197;

    final int id;
    final String name;
    final int resultBytes;
    final List<Metric> metrics;

    /** Whether it needs the GPU's counting hardware, as all sets do but the pipeline statistics. */
    final boolean exclusive;

    private final @Nullable Metric nanos;
    private final @Nullable Metric clocks;

    private MetricSet(int id, String name, int resultBytes, List<Metric> metrics) {
        this.id = id;
        this.name = name;
        this.resultBytes = resultBytes;
        this.metrics = List.copyOf(metrics);
        exclusive = !STATISTICS.matcher(name).find();
        nanos = metric("GPU Time Elapsed").orElse(null);
        clocks = metric("GPU Core Clocks").orElse(null);
    }

    /** Asks the driver about a set, and returns it if it has counters of any use. May raise GL errors. */
    static Optional<MetricSet> read(PerfQueryCalls calls, int id) {
        PerfQueryCalls.SetInfo info = calls.setInfo(id);
        if (info.name().isEmpty() || NOT_FOR_USE.matcher(info.name()).find()) {
            return Optional.empty();
        }
        List<Metric> metrics = new ArrayList<>();
        for (int counter = 1; counter <= info.counterCount(); counter++) {
            Metric.of(calls.counterInfo(id, counter), info.resultBytes()).ifPresent(metrics::add);
        }
        return metrics.isEmpty()
                ? Optional.empty()
                : Optional.of(new MetricSet(id, info.name(), info.resultBytes(), metrics));
    }

    /** Returns whether this is the set that has most of the useful counters. Its name differs between chips. */
    boolean basic() {
        return BASIC.matcher(name).find();
    }

    Optional<Metric> metric(String wanted) {
        return metrics.stream()
                .filter(metric -> metric.name().equalsIgnoreCase(wanted))
                .findFirst();
    }

    /**
     * Returns whether a result has the timer's ticks in place of clocks. That is the sign of a driver that reads the
     * GPU's reports in another generation's layout, so that most values are a neighbouring counter's.
     */
    boolean misread(long result) {
        if (nanos == null || clocks == null) {
            return false;
        }
        double perNano = clocks.valueIn(result) / nanos.valueIn(result);
        return perNano >= MIN_TICKS_PER_NANO && perNano <= MAX_TICKS_PER_NANO;
    }
}
