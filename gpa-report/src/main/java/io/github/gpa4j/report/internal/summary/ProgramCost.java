package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.report.internal.shared.passes.ProgramSource;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A shader program with the passes that use it.
 *
 * @param program the program
 * @param passes its passes, dearest first
 */
public record ProgramCost(ProgramSource program, List<PassStatistics> passes) {
    /** Returns every program of a recording, dearest first. */
    public static List<ProgramCost> of(PassSummary summary) {
        Map<String, List<PassStatistics>> users = summary.ranked().stream()
                .collect(Collectors.groupingBy(pass -> pass.facts().program()));
        return summary.programs().stream()
                .map(program -> new ProgramCost(program, users.getOrDefault(program.id(), List.of())))
                .sorted(Comparator.comparingDouble(cost -> -cost.gpuWork().orZero()))
                .toList();
    }

    /** Returns the GPU's work in all its passes, in a typical frame. */
    public PassStatistics.Figure gpuWork() {
        return passes.stream()
                .map(PassStatistics::gpuWork)
                .reduce(PassStatistics.Figure.MISSING, PassStatistics.Figure::plus);
    }

    /** Returns its draws, as a mean for a frame. */
    public double draws() {
        return passes.stream()
                .mapToDouble(pass -> pass.perFrame(pass.facts().work().draws()))
                .sum();
    }

    /** Returns the names of its passes. */
    public String passNames() {
        return passes.stream().map(PassStatistics::name).collect(Collectors.joining("; "));
    }
}
