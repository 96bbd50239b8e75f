package io.github.gpa4j.internal.shared.statistics;

/** Where a {@link Distribution} keeps its values, to find them by rank. */
sealed interface Ranking permits ExactRanking, Histogram {
    void add(double value);

    /** Forgets the values, and keeps the memory. */
    void clear();

    /** Returns the value at a rank, from 1 for the smallest up to the number of values. */
    double at(long rank);
}
