package io.github.gpa4j.internal.shared.statistics;

import java.util.Arrays;

/**
 * Percentiles in bounded memory. They are exact while there are few distinct values. Past that, values that agree in
 * their leading bits share a bucket, which stands for the largest of them: a percentile is always a value that
 * occurred, and never too low.
 */
final class Histogram implements Ranking {
    static final int DEFAULT_BUCKETS = 1024;

    private final int maxBuckets;

    /** In ascending order. */
    private long[] largest = new long[1];

    private long[] counts = new long[1];
    private int size;
    private int ignoredBits;

    Histogram(int maxBuckets) {
        this.maxBuckets = maxBuckets;
    }

    @Override
    public void add(double value) {
        long ordered = flip(Double.doubleToLongBits(value));
        int at = Arrays.binarySearch(largest, 0, size, ordered);
        if (at < 0) {
            at = -at - 1;
            if (at > 0 && together(largest[at - 1], ordered)) {
                largest[--at] = ordered;
            } else if (at == size || !together(largest[at], ordered)) {
                if (size == maxBuckets) {
                    coarsen();
                    add(value);
                    return;
                }
                insert(at, ordered);
            }
        }
        counts[at]++;
    }

    @Override
    public void clear() {
        size = 0;
        ignoredBits = 0;
    }

    @Override
    public double at(long rank) {
        long seen = 0;
        for (int i = 0; i < size; i++) {
            seen += counts[i];
            if (seen >= rank) {
                return Double.longBitsToDouble(flip(largest[i]));
            }
        }
        return Double.NaN;
    }

    /** Makes the bits of doubles sort as the doubles do, and undoes that. */
    private static long flip(long bits) {
        return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
    }

    private boolean together(long one, long other) {
        return one >> ignoredBits == other >> ignoredBits;
    }

    private void insert(int at, long ordered) {
        if (size == largest.length) {
            largest = Arrays.copyOf(largest, 2 * size);
            counts = Arrays.copyOf(counts, 2 * size);
        }
        System.arraycopy(largest, at, largest, at + 1, size - at);
        System.arraycopy(counts, at, counts, at + 1, size - at);
        largest[at] = ordered;
        counts[at] = 0;
        size++;
    }

    private void coarsen() {
        while (size == maxBuckets) {
            ignoredBits++;
            int kept = 0;
            for (int i = 1; i < size; i++) {
                if (together(largest[kept], largest[i])) {
                    counts[kept] += counts[i];
                } else {
                    counts[++kept] = counts[i];
                }
                largest[kept] = largest[i];
            }
            size = kept + 1;
        }
    }
}
