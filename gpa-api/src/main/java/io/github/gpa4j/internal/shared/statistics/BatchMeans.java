package io.github.gpa4j.internal.shared.statistics;

import java.util.Arrays;

/** The means of up to 32 equal runs of consecutive values. The runs double in length as values come. */
final class BatchMeans {
    private static final int MAX_SIZE = 32;

    private double[] means = new double[1];
    private int size;
    private long length = 1;
    private double openSum;
    private long openCount;

    void add(double value) {
        openSum += value;
        if (++openCount < length) {
            return;
        }
        if (size == means.length) {
            means = Arrays.copyOf(means, 2 * size);
        }
        means[size++] = openSum / (double) length;
        openSum = 0;
        openCount = 0;
        if (size == MAX_SIZE) {
            size /= 2;
            length *= 2;
            for (int i = 0; i < size; i++) {
                means[i] = (means[2 * i] + means[2 * i + 1]) / 2;
            }
        }
    }

    /** Returns the means in order, without the run that is not yet full. */
    double[] means() {
        return Arrays.copyOf(means, size);
    }
}
