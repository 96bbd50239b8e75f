package io.github.gpa4j.internal.shared.statistics;

import java.util.Arrays;

/** Keeps every value, and sorts them only when asked for one. */
final class ExactRanking implements Ranking {
    private double[] values = new double[4];
    private int size;
    private boolean sorted;

    @Override
    public void add(double value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
        sorted = false;
    }

    @Override
    public void clear() {
        size = 0;
    }

    /** Synchronized because it sorts in place, and finished statistics may be read by several threads. */
    @Override
    public synchronized double at(long rank) {
        if (!sorted) {
            Arrays.sort(values, 0, size);
            sorted = true;
        }
        return values[(int) rank - 1];
    }
}
