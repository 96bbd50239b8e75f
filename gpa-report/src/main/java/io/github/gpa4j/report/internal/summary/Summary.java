package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.Counter;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.Platform;
import io.github.gpa4j.internal.shared.rules.CounterRule;
import io.github.gpa4j.internal.shared.rules.RuleSource;
import io.github.gpa4j.internal.shared.statistics.SampleTree;
import io.github.gpa4j.internal.shared.statistics.SeriesBudget;
import io.github.gpa4j.internal.shared.statistics.Verdict;
import io.github.gpa4j.report.internal.model.EntrySink;
import io.github.gpa4j.report.internal.model.EntrySource;
import io.github.gpa4j.report.internal.model.Header;
import io.github.gpa4j.report.internal.model.Loss;
import io.github.gpa4j.report.internal.model.Swap;
import io.github.gpa4j.report.internal.shared.activity.FrameActivity;
import io.github.gpa4j.report.internal.shared.calls.AgentStatus;
import io.github.gpa4j.report.internal.shared.calls.CallSummary;
import io.github.gpa4j.report.internal.shared.calls.ObjectMemory;
import io.github.gpa4j.report.internal.shared.calls.TracedCall;
import io.github.gpa4j.report.internal.shared.experiments.PassExperiments;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import io.github.gpa4j.report.internal.shared.passes.CapturedCalls;
import io.github.gpa4j.report.internal.shared.passes.PassList;
import io.github.gpa4j.report.internal.shared.passes.ProgramSource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/** All that one pass over a recording learns. */
public final class Summary implements EntrySink {
    /** The {@link Capture#weight} of the results that are kept whole, for their tables and timelines. */
    private static final long MAX_KEPT_WEIGHT = 500_000;

    /** How many samples and pairs of sample and counter get statistics. */
    static final int MAX_SERIES = 250_000;

    private final SeriesBudget budget = new SeriesBudget(MAX_SERIES);
    private final SummaryLimits limits;
    private final FrameListener listener;
    private final SeriesBudget frameBudget;
    private final FrameSeries frames;
    private final AgentFindings agent;
    private final ActivitySummary activity = new ActivitySummary();
    private final Map<String, SampleTree> trees = new LinkedHashMap<>();
    private final PassSummary passes = new PassSummary(() -> Optional.ofNullable(trees.get("")));
    private final ExperimentSummary experiments = new ExperimentSummary(passes);
    private final Map<String, Capture> firstResults = new HashMap<>();
    private final Map<String, CounterUse> counters = new LinkedHashMap<>();
    private final DownsampledSeries<MemoryPoint> memory;
    private final Map<Loss, Long> dropped = new EnumMap<>(Loss.class);
    private Header header = new Header("", 0);
    private Platform platform = Platform.UNKNOWN;
    private List<String> sourceWarnings = List.of();
    private long origin = Long.MAX_VALUE;
    private long keptWeight;
    private List<CounterRule> storedRules = List.of();
    private double targetPixels = Double.NaN;

    /** Starts an empty summary for a report. */
    public Summary() {
        this(SummaryLimits.REPORT);
    }

    /** Starts an empty summary. */
    public Summary(SummaryLimits limits) {
        this(limits, new FrameListener() {});
    }

    /** Starts an empty summary that also hands each frame on. */
    public Summary(SummaryLimits limits, FrameListener listener) {
        this.limits = limits;
        this.listener = listener;
        frameBudget = limits.series() < MAX_SERIES
                ? new SeriesBudget(limits.series(), limits.fineDistributions(), HeapBudget.COARSE_BUCKETS)
                : budget;
        frames = new FrameSeries(limits);
        agent = new AgentFindings(limits);
        memory = new DownsampledSeries<>(
                limits.points(),
                List.of(
                        MemoryPoint::used,
                        MemoryPoint::live,
                        point -> -point.free(),
                        point -> -point.used(),
                        p -> -p.live()));
    }

    /** Reads a source through. */
    public static Summary of(EntrySource source, DoubleConsumer progress) throws IOException {
        Summary summary = new Summary();
        summary.sourceWarnings = source.play(summary, progress);
        return summary;
    }

    /** Says what is wrong with a source that is still being read. */
    public void setSourceWarnings(List<String> warnings) {
        sourceWarnings = warnings;
    }

    @Override
    public void header(Header facts) {
        header = facts;
    }

    @Override
    public void platform(Platform device) {
        platform = device;
    }

    @Override
    public void rules(List<CounterRule> rules) {
        storedRules = rules;
    }

    @Override
    public void capture(Capture capture) {
        if (capture.isFrame()) {
            frames.add(capture);
            listener.frame(capture);
            noteTime(capture.timing().startNanos());
            addMemory(capture);
        } else if (keptWeight < MAX_KEPT_WEIGHT && firstResults.putIfAbsent(capture.label(), capture) == null) {
            keptWeight += capture.weight();
        }
        for (Capture.Run run : capture.runs()) {
            noteTime(run.onGpu() ? Math.min(run.cpuStart(), run.gpuStart()) : run.cpuStart());
        }
        Capture timed = FigureCounters.addTo(capture);
        SampleTree tree = trees.computeIfAbsent(
                capture.label(),
                label -> budget.take() ? SampleTree.bounded(label, capture.isFrame() ? frameBudget : budget) : null);
        if (tree != null) {
            tree.add(capture.asFrame(platform));
        }
        for (int i = 0; i < timed.counters().size(); i++) {
            Counter counter = timed.counters().get(i);
            CounterUse use =
                    counters.computeIfAbsent(counter.name(), name -> budget.take() ? new CounterUse(counter) : null);
            for (int sample = 0; use != null && sample < timed.samples().size(); sample++) {
                use.add(timed.samples().get(sample).values().get(i));
            }
        }
    }

    private void addMemory(Capture frame) {
        if (!frame.memory().isEmpty()) {
            memory.add(new MemoryPoint(
                    frame.timing().startNanos() + frame.timing().durationNanos(),
                    AgentFindings.known(frame.memory().getOrDefault(MemorySnapshot.Figure.USED, -1L)),
                    AgentFindings.known(frame.memory().getOrDefault(MemorySnapshot.Figure.FREE, -1L)),
                    Double.NaN));
        }
    }

    @Override
    public void swap(Swap swap) {
        noteTime(swap.startNanos());
        frames.add(swap);
        listener.swap(swap);
        agent.add(swap);
        activity.add(swap);
    }

    @Override
    public void activity(List<FrameActivity> batch) {
        batch.forEach(activity::add);
    }

    /** Returns what the render thread did, as far as the agent saw. */
    public ActivitySummary activity() {
        return activity;
    }

    @Override
    public void interval(CallSummary calls) {
        noteTime(calls.startNanos());
        agent.addInterval(calls);
    }

    @Override
    public void total(CallSummary calls) {
        noteTime(calls.startNanos());
        agent.setTotal(calls);
    }

    @Override
    public void status(AgentStatus status) {
        agent.setStatus(status);
    }

    @Override
    public void traced(List<TracedCall> calls) {
        calls.forEach(call -> noteTime(call.startNanos()));
        agent.add(calls);
    }

    @Override
    public void objects(ObjectMemory objects) {
        noteTime(objects.nanos());
        agent.add(objects);
        double used = AgentFindings.known(objects.driverUsedBytes().orElse(-1));
        memory.add(new MemoryPoint(objects.nanos(), used, Double.NaN, (double) objects.liveBytes()));
    }

    @Override
    public void passes(PassList soFar) {
        passes.set(soFar);
    }

    @Override
    public void experiments(PassExperiments ofPass) {
        experiments.add(ofPass);
    }

    @Override
    public void program(ProgramSource program) {
        passes.add(program);
    }

    @Override
    public void captured(CapturedCalls calls) {
        passes.add(calls);
    }

    @Override
    public void dropped(Loss kind, long count) {
        dropped.put(kind, count);
    }

    private void noteTime(long nanos) {
        origin = Math.min(origin, nanos);
    }

    /** Returns the facts about the recording itself. */
    public Header header() {
        return header;
    }

    /** Returns the device. */
    public Platform platform() {
        return platform;
    }

    /** Returns the earliest time of all, from which reports count. */
    public long origin() {
        return origin == Long.MAX_VALUE ? 0 : origin;
    }

    /** Returns whether the frame profiler gave any frame. */
    public boolean profiled() {
        return frames.captures() > 0;
    }

    /** Returns every frame that the frame profiler or the agent saw. Those still on the GPU count by their swaps. */
    public FrameSeries frames() {
        frames.finish();
        return frames;
    }

    /** Returns what limits the frame rate, if the frame profiler ran. */
    public Optional<Verdict> verdict() {
        Verdict verdict = frames().times().verdict();
        double busyNanos = agent.busyShare() * verdict.frameNanos();
        return profiled() ? Optional.of(verdict.withBusyNanos(busyNanos)) : Optional.empty();
    }

    /** Returns the samples of the frames, and then those of each label of results. */
    public List<SampleTree> trees() {
        return trees.values().stream()
                .sorted(Comparator.comparing(tree -> !tree.label().isEmpty()))
                .toList();
    }

    /** Returns a path for each sample of a capture that was added, which no other sample of its tree has. */
    public String[] distinctPaths(Capture capture) {
        SampleTree tree = trees.get(capture.label());
        return tree == null ? capture.paths() : tree.paths(capture.asFrame(platform));
    }

    /** Returns the first results of a label, unless too many were kept before. */
    public Optional<Capture> firstResults(String label) {
        return Optional.ofNullable(firstResults.get(label));
    }

    /** Returns every counter that was enabled, and those that {@link FigureCounters} adds. */
    public List<CounterUse> counters() {
        return List.copyOf(counters.values());
    }

    /** Returns the rules in the user's definition files. */
    public List<CounterRule> userRules() {
        List<Counter> enabled =
                counters.values().stream().map(CounterUse::counter).toList();
        return storedRules.isEmpty() ? RuleSource.among(enabled) : storedRules;
    }

    /** Says how many pixels the samples draw to, which only the agent can see for itself. */
    public void assumeTargetPixels(double pixels) {
        targetPixels = pixels;
    }

    /** Returns the pixels given to {@link #assumeTargetPixels}, or NaN. */
    public double targetPixels() {
        return targetPixels;
    }

    /** Returns memory over time, in order. */
    public List<MemoryPoint> memory() {
        return memory.items().stream()
                .sorted(Comparator.comparingLong(MemoryPoint::nanos))
                .toList();
    }

    /** Returns what the agent added. */
    public AgentFindings agent() {
        return agent;
    }

    /** Returns what the agent's experiments found. */
    public ExperimentSummary experiments() {
        return experiments;
    }

    /** Returns the passes that the agent told apart, and their shader programs. */
    public PassSummary passes() {
        return passes;
    }

    /** Returns whether nothing at all was measured. */
    public boolean isEmpty() {
        return origin == Long.MAX_VALUE && trees.isEmpty();
    }

    /** Returns a sentence for each thing that a reader of the figures must know. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>(sourceWarnings);
        dropped.forEach((kind, count) -> {
            if (count > 0) {
                warnings.add(kind.sentence(count));
            }
        });
        if (header.spikeNanos() > 0) {
            warnings.add("Only frames over " + Unit.NANOSECONDS.format((double) header.spikeNanos())
                    + " and those just before them were kept, so the statistics are not those of the whole run.");
        }
        if (budget.exceeded() || frameBudget.exceeded()) {
            warnings.add(
                    "Statistics are kept for " + Unit.ITEMS.format(budget.exceeded() ? MAX_SERIES : limits.series())
                            + " pairs of sample and counter"
                            + ", and later ones are left out. Leave changing numbers out of sample names.");
        }
        if (agent.intervalCount() > limits.intervals()) {
            warnings.add("Only the first " + limits.intervals() + " of " + agent.intervalCount()
                    + " intervals are in the tables. The trace has them all.");
        }
        return warnings;
    }
}
