package io.github.gpa4j.internal.shared.capture;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Frame;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.Results;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.table.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * One frame or one set of results, flat and immutable. A sample is identified by its {@link #names}; its path is only
 * for showing, since a name may hold a slash.
 *
 * @param label what a set of results is called; empty for a frame
 * @param timing the facts that only a frame has; results have only its start
 * @param counters the enabled counters
 * @param samples the distinct samples, each after its parent
 * @param runs every run of a sample, in the order they began
 * @param memory the figures of a memory snapshot, if one was taken
 */
public record Capture(
        String label,
        Timing timing,
        List<Counter> counters,
        List<Sample> samples,
        List<Run> runs,
        Map<MemorySnapshot.Figure, Long> memory) {
    /** The parent of a top-level sample. */
    public static final int NO_PARENT = -1;

    /** Copies the collections. */
    public Capture {
        counters = List.copyOf(counters);
        samples = List.copyOf(samples);
        runs = List.copyOf(runs);
        memory = memory.isEmpty() ? Map.of() : Collections.unmodifiableMap(new EnumMap<>(memory));
    }

    /** Returns a set of results, which starts with its first run. */
    public static Capture ofResults(String label, List<Counter> counters, List<Sample> samples, List<Run> runs) {
        Timing timing = Timing.from(runs.isEmpty() ? 0 : runs.get(0).cpuStart());
        return new Capture(label, timing, counters, samples, runs, Map.of());
    }

    /** Returns the capture behind some results, under a label. */
    public static Capture of(String label, Results results) {
        if (results instanceof ResultsView view) {
            Capture capture = view.capture();
            return ofResults(label, capture.counters, capture.samples, capture.runs);
        }
        return ForeignResults.copy(label, results);
    }

    /** Returns a view of this as a tree of results. */
    public Results asResults(Platform platform) {
        return asResults(platform, new CounterIndex(counters));
    }

    /** Returns a view of this as a tree of results, whose counters also go by the other names that an index knows. */
    public Results asResults(Platform platform, CounterIndex names) {
        return new ResultsView(this, platform, names);
    }

    /** Returns the tables that {@link Results#toString} prints. */
    public List<Table> asTables(Platform platform) {
        return new ResultsView(this, platform, new CounterIndex(counters)).tables();
    }

    /** Returns a view of this as a frame, so that code written for live frames can read recorded ones. */
    public Frame asFrame(Platform platform) {
        return new CapturedFrame(this, platform);
    }

    /** Returns whether this is a frame of the frame profiler. */
    public boolean isFrame() {
        return label.isEmpty();
    }

    /** Returns the frame's GPU time, or NaN if it is missing or any part of it is suspect. */
    public double trustedGpuNanos() {
        Value.Status status = asFrame(Platform.UNKNOWN).gpuStatus();
        return status.compareTo(Value.Status.SUSPECT) < 0 ? timing.gpuNanos() : Double.NaN;
    }

    /** Returns why a sample's GPU times are not to be trusted, or an empty string. */
    public String timeDoubt(int sample) {
        if (timing.disturbed()) {
            return timing.disturbance();
        }
        for (int counter = 0; counter < counters.size(); counter++) {
            Value value = samples.get(sample).values().get(counter);
            if (!Values.usable(value) && counters.get(counter).name().equals("GPUTime")) {
                return value.reason().isEmpty() ? Values.word(value.status()) : value.reason();
            }
        }
        return "";
    }

    /** Returns a sample's identity: the names from the top-level sample down to its own. */
    public List<String> names(int sample) {
        List<String> names = new ArrayList<>();
        for (int level = sample; level != NO_PARENT; level = samples.get(level).parent()) {
            names.add(samples.get(level).name());
        }
        Collections.reverse(names);
        return Collections.unmodifiableList(names);
    }

    /** Returns a sample's names, joined by slashes. */
    public String path(int sample) {
        return String.join("/", names(sample));
    }

    /** Returns each sample's path. */
    public String[] paths() {
        String[] paths = new String[samples.size()];
        for (int i = 0; i < paths.length; i++) {
            Sample sample = samples.get(i);
            paths[i] = sample.parent() < 0 ? sample.name() : paths[sample.parent()] + "/" + sample.name();
        }
        return paths;
    }

    /** Returns how many samples each sample lies inside. */
    public int[] depths() {
        int[] depths = new int[samples.size()];
        for (int i = 0; i < depths.length; i++) {
            int parent = samples.get(i).parent();
            depths[i] = parent < 0 ? 0 : depths[parent] + 1;
        }
        return depths;
    }

    /** Returns how many values and runs it holds, as a measure of the memory it takes. */
    public long weight() {
        return 1 + runs.size() + samples.size() * (1L + counters.size());
    }

    /**
     * When a frame ran, and what disturbed it.
     *
     * @param index how many frames ended before it
     * @param startNanos when it began
     * @param durationNanos how long it took
     * @param gpuNanos the GPU time of its outermost samples, or NaN
     * @param gpuStatus how far to trust that time; release 1.0.0 did not store it, so its values may say worse
     * @param intrusive whether hardware counters were read in it
     * @param unbalanced whether a sample was left open or closed out of order
     * @param overflowed whether it had so many samples that the last were left out
     */
    public record Timing(
            long index,
            long startNanos,
            long durationNanos,
            double gpuNanos,
            Value.Status gpuStatus,
            boolean intrusive,
            boolean unbalanced,
            boolean overflowed) {
        /** Makes the timing of a frame whose GPU time has no doubt of its own. */
        public Timing(
                long index,
                long startNanos,
                long durationNanos,
                double gpuNanos,
                boolean intrusive,
                boolean unbalanced) {
            this(index, startNanos, durationNanos, gpuNanos, Value.Status.MEASURED, intrusive, unbalanced, false);
        }

        /** Returns the timing of a set of results. */
        public static Timing from(long startNanos) {
            return new Timing(0, startNanos, 0, Double.NaN, false, false);
        }

        /** Returns whether the times of the frame's samples are suspect. */
        public boolean disturbed() {
            return intrusive || unbalanced || overflowed;
        }

        /** Returns why the times are suspect, or an empty string. */
        public String disturbance() {
            if (intrusive) {
                return "hardware counters were read in this frame, which slows it";
            }
            if (overflowed) {
                return "this frame had too many samples, and the last ones were left out";
            }
            return unbalanced ? "a sample was left open or closed out of order" : "";
        }
    }

    /**
     * One sample, over all its runs. Nobody may change its lists, which are not copied since they may be lazy.
     *
     * @param name its name
     * @param parent the number of its parent, or {@link #NO_PARENT}
     * @param count how often it ran
     * @param cpuNanos the render thread's time in it, children included
     * @param values a value for each counter, children included
     * @param selves a value for each counter, without the children
     */
    public record Sample(String name, int parent, int count, long cpuNanos, List<Value> values, List<Value> selves) {}

    /**
     * One run of a sample.
     *
     * @param sample the sample's number
     * @param cpuStart when it was begun
     * @param cpuEnd when it was ended
     * @param gpuStart when the GPU reached the begin, or {@link Frame#NO_TIME}
     * @param gpuEnd when the GPU reached the end, or {@link Frame#NO_TIME}
     */
    public record Run(int sample, long cpuStart, long cpuEnd, long gpuStart, long gpuEnd)
            implements SampleResult.Interval {
        /** Returns whether both GPU times were measured. */
        public boolean onGpu() {
            return gpuStart != Frame.NO_TIME && gpuEnd != Frame.NO_TIME;
        }
    }
}
