package io.github.gpa4j.internal.shared.rules;

import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.table.Cell;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An entry under {@code rules} in a definition file: the values of counters that point to one cause of a slow pass.
 *
 * @param name its name
 * @param finding the cause, one of {@link #FINDINGS}
 * @param when what must all hold
 * @param unless what must not hold; one whose counters were not measured does not
 * @param share the part of the pass's GPU time that the cause costs, from 0 to 1
 * @param evidence what a reader is told of the values
 * @param advice what to try
 */
public record CounterRule(
        String name,
        String finding,
        List<Condition> when,
        List<Condition> unless,
        RuleFormula share,
        EvidenceTemplate evidence,
        String advice) {
    /** The kinds of finding that counters can show. */
    public static final List<String> FINDINGS = List.of(
            "overdraw",
            "tiny-triangles",
            "vertex-bound",
            "fragment-bound",
            "texture-bound",
            "blend-bound",
            "bandwidth-bound");

    /** The one name in rules that is no counter: the width of the pass's target times its height. */
    public static final String TARGET_PIXELS = "TargetPixels";

    /**
     * Copies the lists.
     *
     * @throws IllegalArgumentException if the finding is unknown
     */
    public CounterRule {
        if (!FINDINGS.contains(finding)) {
            throw new IllegalArgumentException("a rule's finding must be one of " + String.join(", ", FINDINGS));
        }
        when = List.copyOf(when);
        unless = List.copyOf(unless);
    }

    /** Returns what the rule says of a pass, if it applies and all that it needs was measured. */
    public Optional<Match> apply(Figures figures) {
        if (!when.stream().allMatch(condition -> condition.holds(figures))
                || unless.stream().anyMatch(condition -> condition.holds(figures))) {
            return Optional.empty();
        }
        Cell.Amount part = share.value(figures);
        if (part.isBlank()) {
            return Optional.empty();
        }
        boolean estimated = Stream.concat(
                        Stream.of(share), when.stream().flatMap(condition -> condition.formulas().stream()))
                .anyMatch(formula -> formula.value(figures).status() == Value.Status.ESTIMATED);
        return Optional.of(new Match(Math.max(0, Math.min(1, part.value())), evidence.fill(figures), estimated));
    }

    /**
     * What a rule says of one pass.
     *
     * @param share the part of the pass's GPU time that the cause costs, from 0 to 1
     * @param evidence the rule's sentence with the values in it
     * @param estimated whether it rests on an estimate
     */
    public record Match(double share, String evidence, boolean estimated) {}
}
