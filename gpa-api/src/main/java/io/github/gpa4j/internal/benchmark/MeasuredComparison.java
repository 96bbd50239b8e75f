package io.github.gpa4j.internal.benchmark;

import io.github.gpa4j.GpuBenchmark.Comparison;
import io.github.gpa4j.GpuBenchmark.Estimate;
import io.github.gpa4j.GpuBenchmark.Timing;
import io.github.gpa4j.GpuBenchmark.Verdict;
import io.github.gpa4j.internal.shared.text.BenchmarkText;
import java.util.ArrayList;
import java.util.List;

/** The one implementation of {@link Comparison}. */
record MeasuredComparison(Timing a, Timing b, Estimate ratio, Verdict verdict, List<String> warnings)
        implements Comparison {
    /** Gathers the warnings, saying which workload each is about unless it holds for both. */
    static MeasuredComparison of(Timing a, Timing b, Estimate ratio, Verdict verdict, List<String> general) {
        List<String> warnings = new ArrayList<>();
        for (String warning : a.warnings()) {
            warnings.add(b.warnings().contains(warning) ? warning : "A: " + warning);
        }
        for (String warning : b.warnings()) {
            if (!a.warnings().contains(warning)) {
                warnings.add("B: " + warning);
            }
        }
        warnings.addAll(general);
        return new MeasuredComparison(a, b, ratio, verdict, List.copyOf(warnings));
    }

    @Override
    public String toString() {
        return "A: " + BenchmarkText.time(a) + "\nB: " + BenchmarkText.time(b) + "\n" + BenchmarkText.conclusion(this)
                + "\n" + BenchmarkText.footnotes(a.clocks(), warnings);
    }
}
