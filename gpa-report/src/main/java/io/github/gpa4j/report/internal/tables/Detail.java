package io.github.gpa4j.report.internal.tables;

/** How much room a report has for long tables. */
public enum Detail {
    /** The agent's summary in a game's console. */
    BRIEF(40, 20),
    /** The text report. */
    TEXT(Integer.MAX_VALUE, 20),
    /** The page, whose tables can be sorted and show more rows on request. */
    PAGE(Integer.MAX_VALUE, 2000);

    final int maxSamples;
    final int maxTracedCalls;

    Detail(int maxSamples, int maxTracedCalls) {
        this.maxSamples = maxSamples;
        this.maxTracedCalls = maxTracedCalls;
    }
}
