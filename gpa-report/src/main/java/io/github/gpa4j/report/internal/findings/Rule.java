package io.github.gpa4j.report.internal.findings;

import io.github.gpa4j.report.internal.summary.Summary;
import java.util.List;

/** Looks for one cause in a recording. */
interface Rule {
    /**
     * Returns each place that shows the cause, in any order and however cheap. A recording that lacks the facts gives
     * none. {@link Findings} decides which are worth reporting.
     */
    List<Finding> find(Summary summary);
}
