package io.github.gpa4j.agent.internal.passes;

/** Folds numbers into keys of 64 bits, which are so unlikely to collide that equal keys are taken as equal numbers. */
public final class Hashes {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private Hashes() {}

    /**
     * Returns the share of a list's element in the list's hash, which is their sum. Unlike a chain of {@link #mix}, the
     * processor can work on all of them at once.
     */
    public static long term(int position, long value) {
        return mix(mix(position + 1, value), 0);
    }

    public static long mix(long hash, long value) {
        long product = (Long.rotateLeft(hash * GOLDEN_RATIO, Integer.SIZE) + value + 1) * GOLDEN_RATIO;
        return product ^ (product >>> Integer.SIZE);
    }
}
