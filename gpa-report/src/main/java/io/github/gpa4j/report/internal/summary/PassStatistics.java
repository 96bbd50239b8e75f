package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.statistics.Distribution;
import io.github.gpa4j.internal.shared.statistics.SampleFigure;
import io.github.gpa4j.internal.shared.statistics.SampleTree;
import io.github.gpa4j.report.internal.shared.passes.PassFacts;
import io.github.gpa4j.report.internal.shared.passes.PassList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One pass, with its samples added up across their parents. Figures are for a typical frame: each sample gives its
 * median, so that a shader's first, slow run does not count, weighted by the share of the frames that have it.
 */
public final class PassStatistics {
    /** A pass that runs in this share of the frames counts as running in every one. */
    private static final double NEARLY_ALWAYS = 0.95;

    private final PassFacts facts;
    private final PassList list;
    private final List<Counter> counters;
    private final long sampledFrames;
    private final List<Part> parts;

    /** The share of the pass's calls that lie in its parts. It is under 1 if some samples found no room. */
    private final double covered;

    /**
     * A figure of a pass.
     *
     * @param value the figure, or NaN if it is not known
     * @param status how far to trust it
     */
    public record Figure(double value, Value.Status status) {
        /** A figure that is not known. */
        public static final Figure MISSING = new Figure(Double.NaN, Value.Status.MISSING);

        /** Returns the figure, or 0 if it is not known. */
        public double orZero() {
            return Double.isNaN(value) ? 0 : value;
        }

        /** Returns whether it rests on an estimate. */
        public boolean estimated() {
            return status == Value.Status.ESTIMATED;
        }

        /** Returns the sum of two figures, of which either may be unknown. */
        public Figure plus(Figure other) {
            if (Double.isNaN(value) || Double.isNaN(other.value)) {
                return Double.isNaN(value) ? other : this;
            }
            return new Figure(value + other.value, other.estimated() ? other.status : status);
        }
    }

    /** A sample whose own readings belong to the pass: wholly, or else by an estimated share. */
    private record Part(SampleTree.Branch sample, double share, boolean estimated) {}

    private PassStatistics(
            PassFacts facts, PassList list, Optional<SampleTree> frames, List<Part> parts, long lostCalls) {
        covered = 1 - (double) lostCalls / (double) Math.max(1, facts.work().calls());
        this.facts = facts;
        this.list = list;
        this.parts = parts;
        counters = frames.map(SampleTree::counters).orElse(List.of());
        sampledFrames = frames.map(SampleTree::captures).orElse(0L);
    }

    static List<PassStatistics> of(PassList list, Optional<SampleTree> frames) {
        Map<String, List<SampleTree.Branch>> samples = frames.map(SampleTree::samples).orElse(List.of()).stream()
                .collect(Collectors.groupingBy(SampleTree.Branch::name));
        Map<String, Double> unsampled = new HashMap<>();
        for (PassFacts pass : list.passes()) {
            pass.unsampled().forEach((parent, calls) -> unsampled.merge(parent, (double) calls, Double::sum));
        }
        List<PassStatistics> passes = new ArrayList<>();
        for (PassFacts pass : list.passes()) {
            List<Part> parts = new ArrayList<>();
            samples.getOrDefault(pass.name(), List.of()).stream()
                    .filter(sample -> sample.depth() > 0)
                    .forEach(sample -> parts.add(new Part(sample, 1, pass.doubtful())));
            pass.unsampled().forEach((parent, calls) -> {
                double share = (double) calls / Math.max(1, unsampled.getOrDefault(parent, 1.0));
                samples.getOrDefault(parent, List.of()).forEach(sample -> parts.add(new Part(sample, share, true)));
            });
            long lostCalls = pass.unsampled().entrySet().stream()
                    .filter(parent -> !samples.containsKey(parent.getKey()))
                    .mapToLong(Map.Entry::getValue)
                    .sum();
            passes.add(new PassStatistics(pass, list, frames, parts, lostCalls));
        }
        return passes;
    }

    /** Returns what the agent counted. */
    public PassFacts facts() {
        return facts;
    }

    /** Returns the name of the pass, as tables and samples have it. */
    public String name() {
        return facts.name();
    }

    /** Returns its place in words, with the frames that tell it from the other passes. */
    public String where() {
        return facts.place()
                .describeAmong(list.passes().stream().map(PassFacts::place).toList());
    }

    /** Returns the samples that hold its work. */
    public List<SampleTree.Branch> samples() {
        return parts.stream().map(Part::sample).distinct().toList();
    }

    /** Returns the names of the samples that it lies in. */
    public List<String> parents() {
        return Stream.concat(
                        samples().stream()
                                .filter(sample ->
                                        sample.depth() > 0 && sample.name().equals(name()))
                                .map(sample -> sample.names().get(sample.depth() - 1)),
                        facts.unsampled().keySet().stream())
                .filter(parent -> !parent.isEmpty())
                .distinct()
                .toList();
    }

    /** Returns one of the totals in its {@link #facts} as a mean for a frame. */
    public double perFrame(long total) {
        long own = facts.work().frames();
        // The few frames of a game's start must not turn 600 draws into 596.
        boolean always = (double) own >= NEARLY_ALWAYS * (double) list.frames();
        return (double) total / (double) Math.max(1, always ? own : list.frames());
    }

    /** Returns a time from its {@link #facts}, spread over the frames without the pass too; NaN for -1. */
    public double spread(long typicalNanos) {
        return typicalNanos < 0
                ? Double.NaN
                : (double) typicalNanos * perFrame(facts.work().frames());
    }

    /** Returns a counter that adds up, such as a time or a number of invocations. Do not ask for a ratio. */
    public Figure total(String counterName) {
        return counters.stream()
                .filter(counter -> counter.name().equals(counterName))
                .findFirst()
                .map(this::total)
                .orElse(Figure.MISSING);
    }

    private Figure total(Counter counter) {
        Figure sum = Figure.MISSING;
        for (Part part : parts) {
            Distribution values = part.sample.own(counter);
            double weight = part.share * (double) (values.count() + values.leftOut()) / (double) sampledFrames;
            sum = sum.plus(
                    new Figure(values.median() * weight, part.estimated ? Value.Status.ESTIMATED : values.status()));
        }
        if (Double.isNaN(sum.value) || covered <= 0) {
            return Figure.MISSING;
        }
        return covered < 1 ? new Figure(sum.value / covered, Value.Status.ESTIMATED) : sum;
    }

    /** Returns its {@code GPUTime}, which includes any time in which the GPU waited for the render thread. */
    public Figure gpuTime() {
        return total("GPUTime");
    }

    /** Returns the part of its {@code GPUTime} in which the GPU waited. */
    public Figure gpuWaiting() {
        return total(SampleFigure.GPU_WAITING.counter());
    }

    /** Returns its {@code GPUTime} less the waiting. */
    public Figure gpuWork() {
        Figure time = gpuTime();
        return new Figure(Math.max(0, time.value - gpuWaiting().orZero()), time.status);
    }
}
