package io.github.gpa4j.internal.frames;

import io.github.gpa4j.FrameStatistics;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.planning.Readout;
import io.github.gpa4j.internal.sampling.SampleRow;
import io.github.gpa4j.internal.shared.capture.CounterIndex;
import io.github.gpa4j.internal.shared.statistics.Waiting;
import java.util.Arrays;

/**
 * The values of the latest frames, in one circular buffer of cells. Adding a frame only copies; the statistics are
 * worked out when they are asked for.
 */
final class History {
    /** About 55 MB. Past that the window gets shorter. */
    private static final int MAX_CELLS = 1 << 22;

    private final CounterIndex counters;
    private final PastFrame[] frames;
    private final Waiting waiting = new Waiting();
    private int oldest;
    private int size;

    private double[] numbers = new double[1];
    private boolean[] estimated = new boolean[1];
    // Set at each sample's first cell, which holds its CPU time.
    private String[] paths = new String[1];
    private long nextCell;

    History(CounterIndex counters, int window) {
        this.counters = counters;
        frames = new PastFrame[window];
        Arrays.setAll(frames, unused -> new PastFrame());
    }

    void add(FrameView frame) {
        int outputs = frame.readout().evaluation().size().outputs();
        int samples = Math.min(frame.sampleCount(), MAX_CELLS / (outputs + 1));
        makeRoom(samples * (outputs + 1));
        PastFrame past = frames[(oldest + size++) % frames.length];
        past.firstCell = nextCell;
        past.sampleCount = samples;
        past.outputs = frame.readout().outputs();
        past.cellsPerSample = outputs + 1;
        boolean calm = frame.calm();
        long cpuNanos = 0;
        for (int sample = 0; sample < samples; sample++) {
            SampleRow row = frame.row(sample);
            cpuNanos += frame.parent(sample) < 0 ? row.cpuNanos() : 0;
            setPath(frame.path(sample));
            put(calm ? (double) row.cpuNanos() : Double.NaN, false);
            for (int output = 0; output < outputs; output++) {
                Value.Status status = row.inclusive().status(output);
                double number = status == Value.Status.SUSPECT
                        ? Double.NaN
                        : row.inclusive().number(output);
                put(number, status == Value.Status.ESTIMATED);
            }
        }
        past.frameNanos = frame.intrusive() ? Double.NaN : (double) frame.durationNanos();
        past.cpuNanos = calm ? (double) cpuNanos : Double.NaN;
        past.gpuNanos = calm ? frame.gpuNanos() : Double.NaN;
        past.workNanos = past.gpuNanos - waiting.measure(frame).ofFrame();
    }

    FrameStatistics statistics() {
        Statistics.Builder statistics = new Statistics.Builder(counters);
        for (int age = 0; age < size; age++) {
            PastFrame frame = frames[(oldest + age) % frames.length];
            statistics.addFrame(frame.frameNanos, frame.cpuNanos, frame.gpuNanos, frame.workNanos);
            for (int sample = 0; sample < frame.sampleCount; sample++) {
                long first = frame.firstCell + (long) sample * frame.cellsPerSample;
                Series[] series = statistics.seriesOf(paths[at(first)]);
                series[frame.outputs.length].add(numbers[at(first)], false);
                for (int counter = 0; counter < frame.outputs.length; counter++) {
                    int cell = at(first + 1 + frame.outputs[counter]);
                    boolean absent = frame.outputs[counter] == Readout.ABSENT;
                    series[counter].add(absent ? Double.NaN : numbers[cell], estimated[cell]);
                }
            }
        }
        return statistics.build();
    }

    private void makeRoom(int cells) {
        while (size == frames.length || usedCells() + cells > MAX_CELLS) {
            oldest = (oldest + 1) % frames.length;
            size--;
        }
        long needed = usedCells() + cells;
        if (needed > numbers.length) {
            // Growing at once to what a full window will need keeps the later frames from allocating.
            long expected = Math.max(needed, needed * frames.length / (size + 1));
            grow((int) Math.min(MAX_CELLS, Long.highestOneBit(expected + expected / 8) * 2));
        }
    }

    private long usedCells() {
        return size == 0 ? 0 : nextCell - frames[oldest].firstCell;
    }

    private void grow(int capacity) {
        double[] newNumbers = new double[capacity];
        boolean[] newEstimated = new boolean[capacity];
        String[] newPaths = new String[capacity];
        for (long cell = nextCell - usedCells(); cell < nextCell; cell++) {
            int to = (int) cell & (capacity - 1);
            newNumbers[to] = numbers[at(cell)];
            newEstimated[to] = estimated[at(cell)];
            newPaths[to] = paths[at(cell)];
        }
        numbers = newNumbers;
        estimated = newEstimated;
        paths = newPaths;
    }

    private void setPath(String path) {
        paths[at(nextCell)] = path;
    }

    private void put(double number, boolean isEstimate) {
        numbers[at(nextCell)] = number;
        estimated[at(nextCell++)] = isEstimate;
    }

    private int at(long cell) {
        return (int) cell & (numbers.length - 1);
    }
}
