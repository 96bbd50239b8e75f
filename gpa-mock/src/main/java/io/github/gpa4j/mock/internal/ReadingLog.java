package io.github.gpa4j.mock.internal;

import io.github.gpa4j.spi.Readings;
import java.util.Arrays;

/** The readings of one run that are not zero. It grows to the run's size and is then reused. */
final class ReadingLog {
    private static final int KEYS = 3;

    private int[] keys = new int[16 * KEYS];
    private double[] values = new double[16];
    private int size;

    void clear() {
        size = 0;
    }

    void add(int span, int input, int reading, double value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
            keys = Arrays.copyOf(keys, 2 * size * KEYS);
        }
        keys[size * KEYS] = span;
        keys[size * KEYS + 1] = input;
        keys[size * KEYS + 2] = reading;
        values[size++] = value;
    }

    void replay(Readings readings) {
        for (int i = 0; i < size; i++) {
            readings.add(keys[i * KEYS], keys[i * KEYS + 1], keys[i * KEYS + 2], values[i]);
        }
    }
}
