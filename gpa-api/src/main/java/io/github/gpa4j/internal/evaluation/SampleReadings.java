package io.github.gpa4j.internal.evaluation;

import io.github.gpa4j.Value;
import java.util.Arrays;

/**
 * The readings of each sample, added up over its spans, and the gravest doubt about each input. All samples share one
 * array, since following an object for each costs more than its arithmetic. Reused.
 */
public final class SampleReadings {
    private static final InputDoubt[] DOUBTS = InputDoubt.values();

    private final Evaluation.Size room;
    private int capacity;
    private int width;
    private int inputs;
    private double[] readings = {};
    private byte[] doubts = {};
    private String[] reasons = {};
    private boolean doubted;

    /** Makes a table that serves any evaluation of this size or less. */
    public SampleReadings(Evaluation.Size room) {
        this.room = room;
    }

    /** Forgets everything, for use with so many samples of this evaluation. */
    public void clear(Evaluation evaluation, int samples) {
        if (samples > capacity) {
            capacity = Math.max(samples, 2 * capacity);
            readings = new double[Math.multiplyExact(capacity, room.readings())];
            doubts = new byte[capacity * room.inputs()];
            reasons = new String[doubts.length];
        }
        width = evaluation.size().readings();
        inputs = evaluation.size().inputs();
        Arrays.fill(readings, 0, samples * width, 0);
        if (doubted) {
            Arrays.fill(doubts, (byte) 0);
            doubted = false;
        }
    }

    /** Adds to a sample's reading at an offset that {@link Evaluation#offset} gave. */
    public void add(int sample, int offset, double amount) {
        readings[sample * width + offset] += amount;
    }

    /** Adds one span's value to the weighted mean at an offset. */
    public void addWeighted(int sample, int offset, double value, double weight) {
        add(sample, offset, value * weight);
        add(sample, offset + 1, weight);
    }

    /** Records a doubt, unless there is already one as grave. */
    public void doubt(int sample, int input, InputDoubt doubt, String reason) {
        if (doubt.compareTo(doubtOf(sample, input)) > 0) {
            doubts[sample * inputs + input] = (byte) doubt.ordinal();
            reasons[sample * inputs + input] = reason;
            doubted = true;
        }
    }

    /** Adds a child's readings to its parent's, which also takes on its doubts. */
    public void include(int parent, int child) {
        for (int i = 0; i < width; i++) {
            readings[parent * width + i] += readings[child * width + i];
        }
        for (int input = 0; doubted && input < inputs; input++) {
            if (doubtOf(child, input) == InputDoubt.UNMATCHED) {
                doubt(parent, input, InputDoubt.SUSPECT, "a sample inside it did not run alike in every pass");
            } else {
                doubt(parent, input, doubtOf(child, input), reasonOf(child, input));
            }
        }
    }

    /** Replaces one input, its doubt included, by the input of other readings that has the same raw counter. */
    public void copy(
            Evaluation layout,
            int sample,
            int input,
            SampleReadings source,
            Evaluation sourceLayout,
            int sourceSample,
            int sourceInput) {
        int from = sourceSample * source.width + sourceLayout.offset(sourceInput);
        int length = layout.offset(input + 1) - layout.offset(input);
        System.arraycopy(source.readings, from, readings, sample * width + layout.offset(input), length);
        doubts[sample * inputs + input] = 0;
        doubt(sample, input, source.doubtOf(sourceSample, sourceInput), source.reasonOf(sourceSample, sourceInput));
    }

    /** Returns the status that an input's doubt gives a value. */
    public Value.Status statusOf(int sample, int input) {
        return doubtOf(sample, input).status();
    }

    /** Returns whether there is a doubt about any sample. */
    public boolean doubted() {
        return doubted;
    }

    double[] readings() {
        return readings;
    }

    String reasonOf(int sample, int input) {
        return reasons[sample * inputs + input];
    }

    private InputDoubt doubtOf(int sample, int input) {
        return DOUBTS[doubts[sample * inputs + input]];
    }
}
