package io.github.gpa4j.vk.internal.log;

import io.github.gpa4j.Value;
import io.github.gpa4j.spi.Combination;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.RawCounter;
import io.github.gpa4j.spi.Readings;
import io.github.gpa4j.vk.internal.calls.VkCalls;
import io.github.gpa4j.vk.internal.calls.VkGpu;
import java.util.List;
import java.util.Objects;
import org.lwjgl.vulkan.KHRPerformanceQuery;
import org.lwjgl.vulkan.VK10;

/** Walks a track's executions in the order they were replayed, and gives their results to the spans. Reused. */
public final class LogReader {
    private final LogPool logs;
    private final SpanTimes times;
    private Readings readings;
    private VkSelection selection;
    private List<RawCounter> inputs;
    private int[] spans;
    private int step;
    private int lastHardwareSpan;

    /** Makes a reader for one driver's tracks. */
    @SuppressWarnings("NullAway.Init")
    public LogReader(VkGpu gpu, VkCalls calls, LogPool logs) {
        this.logs = logs;
        times = new SpanTimes(gpu, calls);
    }

    /** Returns whether the queries have been destroyed. */
    boolean closed() {
        return logs.closed();
    }

    void start(Readings into, VkSelection wanted, int[] spanOfStep, int[] depthOfSpan) {
        readings = into;
        selection = wanted;
        inputs = wanted.request().inputs();
        spans = spanOfStep;
        step = 0;
        lastHardwareSpan = -1;
        times.start(into, depthOfSpan, !closed());
    }

    /** Reads an execution with its secondaries, and returns the last of them. */
    Execution read(Execution execution) {
        int span = spans[step++];
        markWhole(execution, span);
        if (!execution.known()) {
            return execution;
        }
        CommandLog log = execution.log();
        boolean readable = execution.hasResults() && !closed();
        if (execution.equals(execution.primary)) {
            times.nextBuffer(log.family);
        }
        Execution last = execution;
        for (int entry = 0; entry < log.size(); entry++) {
            CommandLog.Kind kind = log.kind(entry);
            if (kind == CommandLog.Kind.EXECUTE) {
                last = read(Objects.requireNonNull(last.next));
            }
            int before = span;
            span = spans[step++];
            if (span != before) {
                markWhole(execution, span);
            }
            if (kind == CommandLog.Kind.FLAW) {
                ((Flaw) log.subject(entry)).mark(readings, span, inputs);
            } else if (readable && kind == CommandLog.Kind.COUNT) {
                count(execution, entry, span);
            } else if (readable && log.query(entry) != QueryArray.NONE && selection.timed()) {
                times.stamp(execution.result(log.timestamps.valueOf(log.query(entry))), before, span);
            }
        }
        return last;
    }

    void finish(int boundaries, boolean overflowed) {
        times.finish(boundaries);
        for (int span = 0; overflowed && span < boundaries; span++) {
            Flaw.TOO_MANY.mark(readings, span, inputs);
        }
    }

    /** Marks a span with whatever is wrong with the whole of an execution that it holds a part of. */
    private void markWhole(Execution execution, int span) {
        Flaw flaw = closed() ? Flaw.DEVICE_LOST : execution.flaw();
        if (flaw != null) {
            flaw.mark(readings, span, inputs);
        }
        if (!execution.known()) {
            return;
        }
        CommandLog log = execution.log();
        if (log.flaw != null) {
            log.flaw.mark(readings, span, inputs);
        }
        if (log.hardwareFlaw != null) {
            log.hardwareFlaw.mark(readings, span, inputs);
        }
        if (log.readsHardware && !execution.primary.log().setsEvent()) {
            Flaw.UNCONFIRMED.mark(readings, span, inputs);
        }
        if (log.selection.equals(selection)) {
            return;
        }
        if (log.readsHardware) {
            Flaw.DISTURBED.mark(readings, span, inputs);
        }
        for (int input = 0; input < inputs.size(); input++) {
            if (!log.selection.request().inputs().contains(inputs.get(input))) {
                Flaw.NOT_RECORDED.mark(readings, span, input);
            }
        }
    }

    /** Under multiview a query has a result for each view, and the driver may spread the count over them. */
    private void count(Execution execution, int entry, int span) {
        CommandLog log = execution.log();
        QueryArray array = (QueryArray) log.subject(entry);
        for (int view = 0; view < log.number(entry); view++) {
            int first = array.valueOf(log.query(entry) + view);
            if (array.layout.hardware()) {
                countHardware(execution, first, span);
                continue;
            }
            boolean occlusion = array.layout.type() == VK10.VK_QUERY_TYPE_OCCLUSION;
            for (int input = 0; input < inputs.size(); input++) {
                int flag = selection.statisticFlag(input) & array.layout.statistics();
                if (occlusion ? inputs.get(input) == Query.SAMPLES_PASSED : flag != 0) {
                    int place = first + Integer.bitCount(array.layout.statistics() & (flag - 1));
                    readings.add(span, input, 0, Readings.unsigned(execution.result(place)));
                }
            }
        }
    }

    private void countHardware(Execution execution, int first, int span) {
        VkSelection.HardwarePass pass =
                Objects.requireNonNull(execution.log().selection.hardware());
        if (span == lastHardwareSpan) {
            readings.nextPart(span);
        }
        lastHardwareSpan = span;
        for (int input = 0; input < inputs.size(); input++) {
            int place = inputs.get(input) instanceof Event event ? pass.events().indexOf(event) : -1;
            if (place < 0) {
                continue;
            }
            double value =
                    decode(execution.result(first + place), pass.storage().get(place));
            if (!Double.isNaN(value)) {
                readings.add(span, input, 0, value);
            } else if (!isWeightless((Event) inputs.get(input), pass, execution, first)) {
                readings.doubt(span, input, Value.Status.MISSING, "a part of it gave the driver nothing to divide by");
            }
        }
    }

    /** A share of no time at all is not a number, and adds nothing to a mean. */
    private static boolean isWeightless(Event event, VkSelection.HardwarePass pass, Execution execution, int first) {
        int weight = event.combination() instanceof Combination.Mean mean
                ? pass.events().indexOf(mean.weight())
                : -1;
        return weight >= 0
                && decode(execution.result(first + weight), pass.storage().get(weight)) == 0;
    }

    /** Reads a {@code VkPerformanceCounterResultKHR}. Every platform that LWJGL runs on is little-endian. */
    static double decode(long bits, int storage) {
        return switch (storage) {
            case KHRPerformanceQuery.VK_PERFORMANCE_COUNTER_STORAGE_INT32_KHR -> (int) bits;
            case KHRPerformanceQuery.VK_PERFORMANCE_COUNTER_STORAGE_INT64_KHR -> (double) bits;
            case KHRPerformanceQuery.VK_PERFORMANCE_COUNTER_STORAGE_UINT32_KHR ->
                (double) Integer.toUnsignedLong((int) bits);
            case KHRPerformanceQuery.VK_PERFORMANCE_COUNTER_STORAGE_UINT64_KHR -> Readings.unsigned(bits);
            case KHRPerformanceQuery.VK_PERFORMANCE_COUNTER_STORAGE_FLOAT32_KHR -> Float.intBitsToFloat((int) bits);
            default -> Double.longBitsToDouble(bits);
        };
    }
}
