package io.github.gpa4j.report.internal.findings;

import io.github.gpa4j.Value;
import java.util.List;
import java.util.stream.Stream;

/**
 * One cause of lost time or memory. A report puts the kind, the place and the cost on its first line, so the evidence
 * need not repeat them.
 *
 * @param kind the cause
 * @param cost what it costs
 * @param where the pass, the sample or the line of Java, as the report's tables name it
 * @param evidence the figures that show it, in one or two short sentences
 * @param advice what to try, in a sentence that starts with a verb
 * @param status that of the least trusted value behind it: an estimate is marked, and anything worse is not reported
 */
public record Finding(
        FindingKind kind, Cost cost, String where, List<String> evidence, String advice, Value.Status status) {
    /** Copies the evidence. */
    public Finding {
        evidence = List.copyOf(evidence);
    }

    /** Returns whether it rests on an estimate. */
    public boolean estimated() {
        return status == Value.Status.ESTIMATED;
    }

    /** Returns this finding, backed as well by the evidence of another. */
    Finding withEvidenceOf(Finding other) {
        List<String> both = Stream.concat(evidence.stream(), other.evidence.stream())
                .distinct()
                .toList();
        return new Finding(kind, cost, where, both, advice, status);
    }
}
