package io.github.gpa4j.internal.frames;

import io.github.gpa4j.Counter;
import io.github.gpa4j.FrameStatistics;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.planning.Readout;
import io.github.gpa4j.internal.sampling.SampleTable;
import io.github.gpa4j.internal.shared.capture.CounterIndex;
import io.github.gpa4j.internal.shared.statistics.Distribution;
import io.github.gpa4j.internal.shared.statistics.FigureReader;
import io.github.gpa4j.internal.shared.statistics.FrameFigure;
import io.github.gpa4j.internal.shared.statistics.FrameTimes;
import io.github.gpa4j.internal.shared.statistics.SampleFigure;
import io.github.gpa4j.internal.shared.statistics.SampleTree;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * The values of the latest frames, in one circular buffer of cells. Adding a frame only copies; the statistics are
 * worked out when they are asked for.
 *
 * <p>A cell holds a number and its status. A frame has a cell for each {@link FrameFigure}; then, with a cell for each
 * sample, a column of names and parents and one for each {@link SampleFigure}; then each sample's counters.
 */
final class History {
    /** About 55 MB. Past that the window gets shorter. */
    private static final int MAX_CELLS = 1 << 22;

    private static final FrameFigure[] FRAME_FIGURES = FrameFigure.values();
    private static final SampleFigure[] SAMPLE_FIGURES = SampleFigure.values();
    private static final Value.Status[] STATUSES = Value.Status.values();
    private static final int CELLS_BEFORE_COUNTERS = 1 + SAMPLE_FIGURES.length;

    private final CounterIndex counters;
    private final FigureReader figures = new FigureReader();
    private final PastFrame[] frames;
    private int oldest;
    private int size;

    private double[] numbers = new double[1];
    private byte[] statuses = new byte[1];
    private String[] names = new String[1];
    private long nextCell;

    History(CounterIndex counters, int window) {
        this.counters = counters;
        frames = new PastFrame[window];
        Arrays.setAll(frames, unused -> new PastFrame());
    }

    void add(FrameView frame) {
        int outputs = frame.readout().evaluation().size().outputs();
        int cellsPerSample = CELLS_BEFORE_COUNTERS + outputs;
        int samples = Math.min(frame.sampleCount(), (MAX_CELLS - FRAME_FIGURES.length) / cellsPerSample);
        makeRoom(FRAME_FIGURES.length + samples * cellsPerSample);
        PastFrame past = frames[(oldest + size++) % frames.length];
        past.firstCell = nextCell;
        past.sampleCount = samples;
        past.outputs = frame.readout().outputs();
        past.outputCount = outputs;
        figures.read(frame);
        for (FrameFigure figure : FRAME_FIGURES) {
            put(figures.value(figure), figures.status(figure));
        }
        SampleTable table = frame.samples();
        copy(table.names(), names, samples);
        int first = at(nextCell);
        int mask = numbers.length - 1;
        for (int sample = 0; sample < samples; sample++) {
            numbers[(first + sample) & mask] = table.parent(sample);
        }
        nextCell += samples;
        for (SampleFigure figure : SAMPLE_FIGURES) {
            put(figures.values(figure), figures.statuses(figure), samples);
        }
        put(frame.inclusive().numbers(), frame.inclusive().statuses(), samples * outputs);
    }

    FrameStatistics statistics() {
        FrameTimes times = new FrameTimes(Distribution::exact);
        SampleTree tree = SampleTree.exact(counters.counters());
        for (int age = 0; age < size; age++) {
            PastFrame frame = frames[(oldest + age) % frames.length];
            long cell = frame.firstCell;
            for (FrameFigure figure : FRAME_FIGURES) {
                times.of(figure).add(number(cell), status(cell));
                cell++;
            }
            SampleTree.Branch[] branches = new SampleTree.Branch[frame.sampleCount];
            for (int sample = 0; sample < branches.length; sample++) {
                int parent = (int) number(cell + sample);
                branches[sample] = Objects.requireNonNull(
                        tree.branch(parent < 0 ? null : branches[parent], names[at(cell + sample)]));
                addSample(branches[sample], frame, sample);
            }
        }
        return new LiveStatistics(counters, times, tree);
    }

    private void addSample(SampleTree.Branch branch, PastFrame frame, int sample) {
        long column = frame.firstCell + FRAME_FIGURES.length + frame.sampleCount;
        for (SampleFigure figure : SAMPLE_FIGURES) {
            branch.add(figure.counter(), number(column + sample), status(column + sample));
            column += frame.sampleCount;
        }
        List<Counter> enabled = counters.counters();
        for (int counter = 0; counter < frame.outputs.length; counter++) {
            if (frame.outputs[counter] == Readout.ABSENT) {
                branch.add(enabled.get(counter), Double.NaN, Value.Status.MISSING);
            } else {
                long cell = column + (long) sample * frame.outputCount + frame.outputs[counter];
                branch.add(enabled.get(counter), number(cell), status(cell));
            }
        }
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
        byte[] newStatuses = new byte[capacity];
        String[] newNames = new String[capacity];
        for (long cell = nextCell - usedCells(); cell < nextCell; cell++) {
            int to = (int) cell & (capacity - 1);
            newNumbers[to] = numbers[at(cell)];
            newStatuses[to] = statuses[at(cell)];
            newNames[to] = names[at(cell)];
        }
        numbers = newNumbers;
        statuses = newStatuses;
        names = newNames;
    }

    private void put(double number, Value.Status status) {
        numbers[at(nextCell)] = number;
        statuses[at(nextCell++)] = (byte) status.ordinal();
    }

    private void put(double[] someNumbers, byte[] theirStatuses, int count) {
        copy(someNumbers, numbers, count);
        copy(theirStatuses, statuses, count);
        nextCell += count;
    }

    /** Copies the start of an array to the next cells of one of ours, around its end if need be. */
    private void copy(Object from, Object cells, int count) {
        int untilEnd = Math.min(count, numbers.length - at(nextCell));
        System.arraycopy(from, 0, cells, at(nextCell), untilEnd);
        if (untilEnd < count) {
            System.arraycopy(from, untilEnd, cells, 0, count - untilEnd);
        }
    }

    private double number(long cell) {
        return numbers[at(cell)];
    }

    private Value.Status status(long cell) {
        return STATUSES[statuses[at(cell)]];
    }

    private int at(long cell) {
        return (int) cell & (numbers.length - 1);
    }
}
