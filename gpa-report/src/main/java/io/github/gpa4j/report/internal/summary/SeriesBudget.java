package io.github.gpa4j.report.internal.summary;

/** Bounds how many samples and series a summary keeps, since a game can make up new sample names without end. */
final class SeriesBudget {
    static final int MAX_SIZE = 250_000;

    private int left = MAX_SIZE;
    private boolean exceeded;

    boolean take() {
        if (left == 0) {
            exceeded = true;
            return false;
        }
        left--;
        return true;
    }

    boolean exceeded() {
        return exceeded;
    }
}
