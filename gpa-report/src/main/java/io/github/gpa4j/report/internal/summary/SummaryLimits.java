package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.report.internal.shared.heap.HeapBudget;

/**
 * How much a summary keeps.
 *
 * @param series the samples, and pairs of sample and counter, of frames that get statistics
 * @param fineDistributions how many of their distributions have full precision
 * @param points the points of each series over time
 * @param intervals the agent's intervals
 */
public record SummaryLimits(int series, int fineDistributions, int points, int intervals) {
    /** For a report, which has the heap to itself. */
    public static final SummaryLimits REPORT = new SummaryLimits(
            Summary.MAX_SERIES, Integer.MAX_VALUE, DownsampledSeries.DEFAULT_SIZE, AgentFindings.MAX_INTERVALS);

    /** For the live page, which gets each series over time anew with every update. */
    public static final SummaryLimits LIVE =
            new SummaryLimits(Summary.MAX_SERIES, Integer.MAX_VALUE, 1024, AgentFindings.MAX_INTERVALS);

    /** For the frames of the agent's running interval, whose series over time nobody reads. */
    static final SummaryLimits INTERVAL =
            new SummaryLimits(HeapBudget.INTERVAL_SERIES, HeapBudget.INTERVAL_FINE_DISTRIBUTIONS, 64, 0);

    /** For the summary that the agent keeps inside a game. */
    public static final SummaryLimits IN_GAME = new SummaryLimits(
            HeapBudget.SUMMARY_SERIES,
            HeapBudget.FINE_DISTRIBUTIONS,
            HeapBudget.SUMMARY_POINTS,
            HeapBudget.SUMMARY_INTERVALS);
}
