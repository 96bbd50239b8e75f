package io.github.gpa4j.cli.shader;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.GpuBenchmark;
import io.github.gpa4j.GpuBenchmark.Comparison;
import io.github.gpa4j.GpuBenchmark.Timing;
import io.github.gpa4j.cli.Progress;
import io.github.gpa4j.cli.gl.GlObjects;
import io.github.gpa4j.cli.gl.Picture;
import io.github.gpa4j.cli.gl.Size;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Measures compiled shaders.
 *
 * @param gpa the context
 * @param counters what to read besides the time
 * @param precision the precision to stop at
 * @param timeLimit when to stop anyway, counted from the first try at a small size
 */
record ShaderBenchmark(GpaContext gpa, CounterSet counters, double precision, Duration timeLimit) {
    /** Times one program, or compares two. */
    ShaderResult run(List<ShaderProgram> programs, Inputs inputs, Size wanted, Progress progress) {
        Set<String> warnings = new LinkedHashSet<>(inputs.check(programs));
        long start = System.nanoTime();
        Size size = new SizeProbe(gpa, timeLimit, progress).largestAffordable(wanted, programs, inputs);
        if (!size.equals(wanted)) {
            warnings.add("Too slow to measure at " + wanted + " within the time limit, so measured at " + size
                    + ". A longer --time-limit allows draws of up to a second.");
        }
        try (Canvas canvas = new Canvas(size)) {
            List<Workload> workloads = programs.stream()
                    .map(program -> new Workload(program, inputs, canvas))
                    .toList();
            List<Optional<Picture>> pictures =
                    workloads.stream().map(Workload::render).toList();
            workloads.forEach(workload -> warnings.addAll(workload.warnings()));

            GpuBenchmark benchmark = benchmark(timeLimit.minusNanos(System.nanoTime() - start), progress);
            Optional<Comparison> comparison = workloads.size() == 2
                    ? Optional.of(benchmark.compare(workloads.get(0), workloads.get(1)))
                    : Optional.empty();
            List<Timing> timings = comparison
                    .map(both -> List.of(both.a(), both.b()))
                    .orElseGet(() -> List.of(benchmark.time(workloads.get(0))));
            GlObjects.checkErrors("measuring");
            warnings.addAll(
                    comparison.map(Comparison::warnings).orElse(timings.get(0).warnings()));

            List<ShaderResult.Shader> shaders = IntStream.range(0, programs.size())
                    .mapToObj(i -> new ShaderResult.Shader(programs.get(i), timings.get(i), pictures.get(i)))
                    .toList();
            return new ShaderResult(
                    gpa.device(), wanted, size, shaders, counters.counters(), comparison, List.copyOf(warnings));
        }
    }

    /** A driver can spend most of the limit compiling at the first draw, which should not cost the measurement. */
    private GpuBenchmark benchmark(Duration left, Progress progress) {
        Duration least = timeLimit.dividedBy(2);
        GpuBenchmark benchmark = GpuBenchmark.on(gpa)
                .precision(precision)
                .timeLimit(left.compareTo(least) > 0 ? left : least)
                .progress(share -> progress.show("measuring; time limit used:", share));
        return counters.counters().isEmpty() ? benchmark : benchmark.counters(counters);
    }
}
