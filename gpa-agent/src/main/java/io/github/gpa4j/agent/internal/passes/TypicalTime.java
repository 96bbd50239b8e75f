package io.github.gpa4j.agent.internal.passes;

import java.util.Arrays;

/** The median of a time over all frames, from a small sample of them that is drawn evenly. Adding does not allocate. */
final class TypicalTime {
    private static final int SIZE = 31;

    private final long[] sample = new long[SIZE];
    private long count;

    /** Adds a time that stands for so many frames. */
    void add(long nanos, long frames) {
        for (long frame = 0; frame < frames; frame++) {
            add(nanos);
        }
    }

    private void add(long nanos) {
        long slot = count < SIZE ? count : Math.floorMod(Hashes.mix(0, count), count + 1);
        if (slot < SIZE) {
            sample[(int) slot] = nanos;
        }
        count++;
    }

    /** Returns the median, or -1 without values. Of two middle values it takes the lower, since first runs are slow. */
    long median() {
        long[] sorted = Arrays.copyOf(sample, (int) Math.min(count, SIZE));
        Arrays.sort(sorted);
        return sorted.length == 0 ? -1 : sorted[(sorted.length - 1) / 2];
    }
}
