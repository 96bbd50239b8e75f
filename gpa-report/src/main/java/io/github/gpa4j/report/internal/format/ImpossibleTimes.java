package io.github.gpa4j.report.internal.format;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Frame;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.Values;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Marks the GPU times of a stored capture that no clock can have given. Release 1.0.0 stored them as measured. */
final class ImpossibleTimes {
    private static final String GPU_TIME = "GPUTime";
    private static final double FRAME_SLACK_NANOS = 60e9;

    /** A recording does not say how long results were waited for, and a compute job may well run for hours. */
    private static final double RESULTS_LIMIT_NANOS = 12 * 3600e9;

    private static final Value MARKED =
            Values.of(Double.NaN, Value.Status.MISSING, "the GPU's timer gave far more time than had passed");

    private ImpossibleTimes() {}

    /** Returns the capture with such times missing, along with what was made from them. */
    static Capture mark(Capture capture) {
        Capture.Timing timing = capture.timing();
        double limit = capture.isFrame() ? 2.0 * timing.durationNanos() + FRAME_SLACK_NANOS : RESULTS_LIMIT_NANOS;
        BitSet faulty = faultySamples(capture, limit);
        boolean wholeFaulty = !faulty.isEmpty() || timing.gpuNanos() > limit;
        boolean misplaced =
                capture.runs().stream().anyMatch(run -> run.onGpu() && (double) run.gpuEnd() - run.cpuEnd() > limit);
        if (!wholeFaulty && !misplaced) {
            return capture;
        }
        List<Capture.Sample> samples = new ArrayList<>(capture.samples());
        faulty.stream().forEach(sample -> samples.set(sample, mark(samples.get(sample), capture.counters())));
        List<Capture.Run> runs = capture.runs().stream()
                .map(run -> new Capture.Run(run.sample(), run.cpuStart(), run.cpuEnd(), Frame.NO_TIME, Frame.NO_TIME))
                .toList();
        Capture.Timing marked = new Capture.Timing(
                timing.index(),
                timing.startNanos(),
                timing.durationNanos(),
                wholeFaulty ? Double.NaN : timing.gpuNanos(),
                wholeFaulty ? Value.Status.MISSING : timing.gpuStatus(),
                timing.intrusive(),
                timing.unbalanced(),
                timing.overflowed());
        return new Capture(capture.label(), marked, capture.counters(), samples, runs, capture.memory());
    }

    private static BitSet faultySamples(Capture capture, double limit) {
        BitSet faulty = new BitSet();
        for (Capture.Run run : capture.runs()) {
            if (run.onGpu() && (double) run.gpuEnd() - run.gpuStart() > limit) {
                faulty.set(run.sample());
            }
        }
        int time = capture.counters().stream().map(Counter::name).toList().indexOf(GPU_TIME);
        for (int sample = 0; time >= 0 && sample < capture.samples().size(); sample++) {
            Capture.Sample stored = capture.samples().get(sample);
            if (stored.values().get(time).asDouble() > limit
                    || stored.selves().get(time).asDouble() > limit) {
                faulty.set(sample);
            }
        }
        return faulty;
    }

    private static Capture.Sample mark(Capture.Sample sample, List<Counter> counters) {
        return new Capture.Sample(
                sample.name(),
                sample.parent(),
                sample.count(),
                sample.cpuNanos(),
                mark(sample.values(), counters),
                mark(sample.selves(), counters));
    }

    private static List<Value> mark(List<Value> values, List<Counter> counters) {
        return IntStream.range(0, values.size())
                .mapToObj(counter -> restsOnTime(counters.get(counter)) ? MARKED : values.get(counter))
                .toList();
    }

    private static boolean restsOnTime(Counter counter) {
        return counter.name().equals(GPU_TIME) || counter.inputs().contains(GPU_TIME);
    }
}
