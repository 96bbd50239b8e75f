package io.github.gpa4j.internal.planning;

import io.github.gpa4j.spi.Combination;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.RawCounter;
import io.github.gpa4j.spi.Selection;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Where the readings of one pass or frame go. A "read" is a place in the selection's request. Immutable. */
public final class Route {
    /** The input of a read that no counter uses, such as a time that is taken only to notice a wrap. */
    public static final int UNUSED = -1;

    /** The weight of a read that is not a mean. */
    public static final int UNWEIGHTED = -1;

    private final Selection selection;
    private final Readout readout;
    private final int[] inputs;
    private final long[] wrapNanos;
    private final int[] uncombinedReads;
    private final int[] weightedReads;
    private final int[] weights;
    private final int timeRead;
    private final long shortestWrap;

    /** Routes each raw counter of the selection to the input that has its number, if there is one. */
    public Route(Selection selection, Readout readout, Map<RawCounter, Integer> numbers) {
        this.selection = selection;
        this.readout = readout;
        List<RawCounter> reads = selection.request().inputs();
        timeRead = reads.indexOf(Query.TIME);
        inputs = new int[reads.size()];
        wrapNanos = new long[reads.size()];
        weights = new int[reads.size()];
        int[] uncombined = new int[reads.size()];
        int uncombinedCount = 0;
        int[] weighted = new int[reads.size()];
        int weightedCount = 0;
        long shortest = Long.MAX_VALUE;
        for (int read = 0; read < inputs.length; read++) {
            inputs[read] = numbers.getOrDefault(reads.get(read), UNUSED);
            wrapNanos[read] = Long.MAX_VALUE;
            weights[read] = UNWEIGHTED;
            if (reads.get(read) instanceof Event event) {
                wrapNanos[read] = event.wrapNanos();
                shortest = Math.min(shortest, wrapNanos[read]);
                if (event.combination() instanceof Combination.None) {
                    uncombined[uncombinedCount++] = read;
                } else if (event.combination() instanceof Combination.Mean mean && inputs[read] != UNUSED) {
                    weights[read] = Objects.checkIndex(reads.indexOf(mean.weight()), reads.size());
                    weighted[weightedCount++] = read;
                }
            }
        }
        uncombinedReads = Arrays.copyOf(uncombined, uncombinedCount);
        weightedReads = Arrays.copyOf(weighted, weightedCount);
        shortestWrap = shortest;
    }

    /** Returns what the driver reads. */
    public Selection selection() {
        return selection;
    }

    /** Returns what the readings are for. */
    public Readout readout() {
        return readout;
    }

    /** Returns how many raw counters the driver reads. */
    public int readCount() {
        return inputs.length;
    }

    /** Returns a read's number in the evaluation, or {@link #UNUSED}. */
    public int inputOf(int read) {
        return inputs[read];
    }

    /** Returns the read that takes times, or -1. */
    public int timeRead() {
        return timeRead;
    }

    /** Returns the length of span from which a read may have wrapped. */
    public long wrapNanos(int read) {
        return wrapNanos[read];
    }

    /** Returns the length of span from which any read may have wrapped. */
    public long shortestWrap() {
        return shortestWrap;
    }

    /** Returns the reads that cannot be combined across spans. Do not change the array. */
    public int[] uncombinedReads() {
        return uncombinedReads;
    }

    /** Returns the reads that combine as weighted means. Do not change the array. */
    public int[] weightedReads() {
        return weightedReads;
    }

    /** Returns the read that weights a read, or {@link #UNWEIGHTED}. */
    public int weightOf(int read) {
        return weights[read];
    }
}
