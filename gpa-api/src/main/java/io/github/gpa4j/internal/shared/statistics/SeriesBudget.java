package io.github.gpa4j.internal.shared.statistics;

/** Bounds how many samples and series are kept, since a game can make up new sample names without end. */
public final class SeriesBudget {
    private final int coarseBuckets;
    private long fineLeft;
    private long left;
    private boolean exceeded;

    /** Allows so many. */
    public SeriesBudget(long size) {
        this(size, Long.MAX_VALUE, Histogram.DEFAULT_BUCKETS);
    }

    /** Allows so many, of which only the first distributions have full precision and the rest have fewer buckets. */
    public SeriesBudget(long size, long fineDistributions, int coarseBuckets) {
        left = size;
        fineLeft = fineDistributions;
        this.coarseBuckets = coarseBuckets;
    }

    Distribution newDistribution() {
        return fineLeft-- > 0 ? new Distribution() : Distribution.withBuckets(coarseBuckets);
    }

    /** Takes room for one more, or returns false if there is none. */
    public boolean take() {
        if (left == 0) {
            exceeded = true;
            return false;
        }
        left--;
        return true;
    }

    /** Returns whether anything was refused. */
    public boolean exceeded() {
        return exceeded;
    }
}
