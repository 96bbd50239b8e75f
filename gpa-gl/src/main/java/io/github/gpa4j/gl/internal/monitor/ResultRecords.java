package io.github.gpa4j.gl.internal.monitor;

import io.github.gpa4j.gl.internal.calls.Gl;
import io.github.gpa4j.gl.internal.calls.ValueType;
import io.github.gpa4j.spi.Readings;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Parses a monitor's result against the readings that were selected. Records may come in any order. Whatever the words
 * hold, each reading ends up with a value or with the reason why it has none. Parsing does not allocate.
 */
public final class ResultRecords {
    private static final String ABSENT = "the driver's result held no record of this counter";
    private static final String REPEATED = "the driver's result held two records of this counter";
    private static final String FOREIGN = "the driver's result held a record of a counter that was not selected";
    private static final String NOT_A_NUMBER = "the driver's result for this counter was not a usable number";

    private final CounterAddress[] sources;
    private final int[] sorted;
    private final int headerWords;
    private final double[] values;
    private final @Nullable String[] faults;

    /**
     * Prepares for results of distinct sources.
     *
     * @param instanceWord whether a record has the instance between its group and its counter
     */
    public ResultRecords(List<CounterAddress> sources, boolean instanceWord) {
        CounterAddress[] all = sources.toArray(new CounterAddress[0]);
        this.sources = all;
        sorted = IntStream.range(0, all.length)
                .boxed()
                .sorted((a, b) -> compare(all[a], all[b].group(), all[b].instance(), all[b].counter()))
                .mapToInt(Integer::intValue)
                .toArray();
        headerWords = instanceWord ? 3 : 2;
        values = new double[all.length];
        faults = new String[all.length];
        reject(ABSENT);
    }

    /** Returns how many words a complete result has. */
    public int expectedWords() {
        int words = 0;
        for (CounterAddress source : sources) {
            words += headerWords + source.type().words();
        }
        return words;
    }

    /** Parses a result up to the first record that the driver did not write, forgetting the last result. */
    public void parse(int[] words, int bytes) {
        reject(ABSENT);
        int end = Math.min(words.length, bytes / Integer.BYTES);
        int at = 0;
        while (at + headerWords < end && words[at] != Gl.UNWRITTEN) {
            int reading = find(words[at], headerWords == 3 ? words[at + 1] : 0, words[at + headerWords - 1]);
            if (reading < 0) {
                // Its length is unknown, and it may equally mean that the records before it were misread.
                reject(FOREIGN);
                return;
            }
            ValueType type = sources[reading].type();
            at += headerWords;
            if (at + type.words() <= end) {
                accept(reading, decode(type, words, at));
            }
            at += type.words();
        }
    }

    /** Leaves every reading without a value. */
    public void reject(String reason) {
        Arrays.fill(values, Double.NaN);
        Arrays.fill(faults, reason);
    }

    /** Returns a reading's value, by its place among the sources, or NaN if it has a {@link #fault}. */
    public double value(int reading) {
        return values[reading];
    }

    /** Returns why a reading has no value, or null if it has one. */
    public @Nullable String fault(int reading) {
        return faults[reading];
    }

    private void accept(int reading, double value) {
        String fault = !ABSENT.equals(faults[reading]) ? REPEATED : Double.isNaN(value) ? NOT_A_NUMBER : null;
        faults[reading] = fault;
        values[reading] = fault == null ? value : Double.NaN;
    }

    private static double decode(ValueType type, int[] words, int at) {
        if (type.fractional()) {
            float value = Float.intBitsToFloat(words[at]);
            // A subnormal float is what a small integer looks like when a driver mislabels its type.
            return value == 0 || (Float.isFinite(value) && Math.abs(value) >= Float.MIN_NORMAL) ? value : Double.NaN;
        }
        long low = Integer.toUnsignedLong(words[at]);
        return Readings.unsigned(type == ValueType.UINT64 ? ((long) words[at + 1] << Integer.SIZE) | low : low);
    }

    private int find(int group, int instance, int counter) {
        int low = 0;
        int high = sorted.length - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int order = compare(sources[sorted[middle]], group, instance, counter);
            if (order == 0) {
                return sorted[middle];
            } else if (order < 0) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -1;
    }

    private static int compare(CounterAddress source, int group, int instance, int counter) {
        if (source.group() != group) {
            return Integer.compare(source.group(), group);
        }
        return source.instance() != instance
                ? Integer.compare(source.instance(), instance)
                : Integer.compare(source.counter(), counter);
    }
}
