package io.github.gpa4j.report.internal.findings;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Value.Status;
import java.util.List;
import org.junit.jupiter.api.Test;

class RankingTest {
    private static final double MS = 1e6;

    @Test
    void hitchesAreSpreadOverTheRunAndGrowthComesLast() {
        List<Finding> proposed = List.of(
                finding("small leak", new Cost.Growth(500, 10)),
                finding("large leak", new Cost.Growth(5, 1000)),
                finding("1 ms", new Cost.Steady(MS)),
                finding("2 ms on average", new Cost.Hitches(2, 150 * MS, 200 * MS)),
                finding("3 ms", new Cost.Steady(3 * MS)));

        assertThat(Findings.rank(proposed, 20 * MS, 100))
                .extracting(Finding::where)
                .containsExactly("3 ms", "2 ms on average", "1 ms", "large leak", "small leak");
    }

    @Test
    void aCostMustBeAFewPercentOfAFrameOrAHitch() {
        List<Finding> proposed = List.of(
                finding("2%", new Cost.Steady(2 * MS)),
                finding("4%", new Cost.Steady(4 * MS)),
                finding("unknown", new Cost.Steady(Double.NaN)),
                finding("ripple", new Cost.Hitches(1, 40 * MS, 40 * MS)),
                finding("hitch", new Cost.Hitches(1, 60 * MS, 60 * MS)));

        assertThat(Findings.rank(proposed, 100 * MS, 100))
                .extracting(Finding::where)
                .containsExactly("4%", "hitch");
    }

    @Test
    void aLargeShareOfAVeryShortFrameDoesNotMatter() {
        List<Finding> proposed = List.of(
                finding("most of it", new Cost.Steady(0.4 * MS)),
                finding("ten frames", new Cost.Hitches(1, 5 * MS, 5 * MS)));

        assertThat(Findings.rank(proposed, Findings.countedLength(0.5 * MS), 100))
                .isEmpty();
    }

    @Test
    void anEstimateIsKeptAndASuspectFindingIsNot() {
        List<Finding> proposed = List.of(
                finding("a", new Cost.Steady(5 * MS), "", Status.SUSPECT),
                finding("b", new Cost.Steady(5 * MS), "", Status.ESTIMATED));

        assertThat(Findings.rank(proposed, 20 * MS, 100)).containsExactly(proposed.get(1));
    }

    @Test
    void theEarlierRuleGivesTheCostAndBothGiveEvidence() {
        List<Finding> proposed = List.of(
                finding("water", new Cost.Steady(4 * MS), "Experiment.", Status.MEASURED),
                finding("water", new Cost.Steady(9 * MS), "Counters.", Status.MEASURED));

        assertThat(Findings.rank(proposed, 20 * MS, 100)).singleElement().satisfies(merged -> {
            assertThat(merged.cost()).isEqualTo(new Cost.Steady(4 * MS));
            assertThat(merged.evidence()).containsExactly("Experiment.", "Counters.");
        });
    }

    private static Finding finding(String where, Cost cost) {
        return finding(where, cost, "Seen.", Status.MEASURED);
    }

    private static Finding finding(String where, Cost cost, String evidence, Status status) {
        return new Finding(FindingKind.FRAGMENT_BOUND, cost, where, List.of(evidence), "Try less.", status);
    }
}
