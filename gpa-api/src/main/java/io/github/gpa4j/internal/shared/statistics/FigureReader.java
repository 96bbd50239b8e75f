package io.github.gpa4j.internal.shared.statistics;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Frame;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.capture.Waiting;
import java.util.Arrays;
import java.util.List;

/**
 * Works out each {@link FrameFigure} and {@link SampleFigure} of a frame, live or recorded, and how far to trust it. It
 * runs on the frame path, so it is reused and allocates only to grow. A figure that a frame lacks is NaN.
 */
public final class FigureReader {
    private static final Value.Status[] STATUSES = Value.Status.values();

    private final Waiting waiting = new Waiting();
    private double[] cpuNanos = new double[16];
    private double[] ownCpuNanos = new double[16];
    // Ordinals, since storing a reference costs the collector's write barrier.
    private byte[] cpuStatuses = new byte[16];
    private byte[] waitingStatuses = new byte[16];
    private double durationNanos;
    private double frameCpuNanos;
    private double gpuNanos;
    private Value.Status durationStatus = Value.Status.MISSING;
    private Value.Status cpuStatus = Value.Status.MISSING;
    private Value.Status gpuStatus = Value.Status.MISSING;

    /** Turns to a frame, forgetting the last. */
    public FigureReader read(Frame frame) {
        durationNanos = (double) frame.durationNanos();
        durationStatus = frame.intrusive() ? Value.Status.SUSPECT : Value.Status.MEASURED;
        cpuStatus = frame.unbalanced() || frame.overflowed() ? Value.Status.SUSPECT : durationStatus;
        gpuNanos = frame.gpuNanos();
        gpuStatus = frame.gpuStatus();
        readCpuTimes(frame);
        waiting.measure(frame);
        readStatuses(frame);
        return this;
    }

    /** Returns the place of {@code GPUTime} in a list, or -1. */
    static int gpuTimeAmong(List<Counter> counters) {
        for (int counter = 0; counter < counters.size(); counter++) {
            if (counters.get(counter).name().equals("GPUTime")) {
                return counter;
            }
        }
        return -1;
    }

    private void readStatuses(Frame frame) {
        int samples = frame.sampleCount();
        if (samples > cpuStatuses.length) {
            cpuStatuses = new byte[2 * samples];
            waitingStatuses = new byte[2 * samples];
        }
        Arrays.fill(cpuStatuses, 0, samples, (byte) cpuStatus.ordinal());
        int time = gpuTimeAmong(frame.counters());
        for (int sample = 0; sample < samples; sample++) {
            Value.Status ofTime = time < 0 ? gpuStatus : frame.status(sample, time);
            waitingStatuses[sample] =
                    (byte) (Double.isNaN(waiting.of(sample)) ? Value.Status.MISSING : ofTime).ordinal();
        }
    }

    private void readCpuTimes(Frame frame) {
        int samples = frame.sampleCount();
        if (samples > cpuNanos.length) {
            cpuNanos = Arrays.copyOf(cpuNanos, 2 * samples);
            ownCpuNanos = Arrays.copyOf(ownCpuNanos, 2 * samples);
        }
        frameCpuNanos = samples == 0 ? Double.NaN : 0;
        for (int sample = 0; sample < samples; sample++) {
            double nanos = (double) frame.cpuNanos(sample);
            cpuNanos[sample] = nanos;
            ownCpuNanos[sample] = nanos;
            int parent = frame.parent(sample);
            if (parent < 0) {
                frameCpuNanos += nanos;
            } else {
                ownCpuNanos[parent] -= nanos;
            }
        }
    }

    /** Returns a figure of the frame. */
    public double value(FrameFigure figure) {
        return switch (figure) {
            case DURATION -> durationNanos;
            case CPU_TIME -> frameCpuNanos;
            case GPU_TIME -> gpuNanos;
            case GPU_WORK -> Math.max(0, gpuNanos - waiting.ofFrame());
            case GPU_WAITING -> waiting.ofFrame();
        };
    }

    /** Returns a figure of a sample, children included. */
    public double value(SampleFigure figure, int sample) {
        return values(figure)[sample];
    }

    /** Returns an array that starts with that figure of each sample, for copying them at once. */
    public double[] values(SampleFigure figure) {
        return switch (figure) {
            case CPU_TIME -> cpuNanos;
            case GPU_WAITING -> waiting.ofEach();
        };
    }

    /** Returns a figure of a sample without the children. */
    public double own(SampleFigure figure, int sample) {
        return switch (figure) {
            case CPU_TIME -> ownCpuNanos[sample];
            case GPU_WAITING -> waiting.ofSelf(sample);
        };
    }

    /** Returns how far to trust a figure of the frame. */
    public Value.Status status(FrameFigure figure) {
        return switch (figure) {
            case DURATION -> durationStatus;
            case CPU_TIME -> cpuStatus;
            case GPU_TIME, GPU_WORK, GPU_WAITING -> gpuStatus;
        };
    }

    /** Returns how far to trust a figure of a sample, with or without the children. */
    public Value.Status status(SampleFigure figure, int sample) {
        return STATUSES[statuses(figure)[sample]];
    }

    /** Returns the ordinals of the statuses that go with {@link #values}. */
    public byte[] statuses(SampleFigure figure) {
        return switch (figure) {
            case CPU_TIME -> cpuStatuses;
            case GPU_WAITING -> waitingStatuses;
        };
    }
}
