package io.github.gpa4j.internal.shared.statistics;

/** Bounds how many samples and series are kept, since a game can make up new sample names without end. */
public final class SeriesBudget {
    private long left;
    private boolean exceeded;

    /** Allows so many. */
    public SeriesBudget(long size) {
        left = size;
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
