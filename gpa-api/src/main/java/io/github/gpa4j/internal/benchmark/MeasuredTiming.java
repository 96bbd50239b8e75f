package io.github.gpa4j.internal.benchmark;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.GpuBenchmark.Estimate;
import io.github.gpa4j.GpuBenchmark.Timing;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.text.BenchmarkText;
import java.util.List;
import java.util.Map;

/** The one implementation of {@link Timing}. */
record MeasuredTiming(
        Estimate nanos, int repeats, int sampleCount, Map<String, Value> counters, Clocks clocks, List<String> warnings)
        implements Timing {
    @Override
    public String toString() {
        return BenchmarkText.time(this) + "\n" + BenchmarkText.footnotes(clocks, warnings);
    }
}
