package io.github.gpa4j.report.internal.findings;

import io.github.gpa4j.FrameStatistics.Limit;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.device.KnownCounters;
import io.github.gpa4j.internal.shared.rules.CounterRule;
import io.github.gpa4j.internal.shared.statistics.Verdict;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Applies the rules of the definition files, the user's and the shipped ones, to each pass or sample. */
final class CounterRules implements Rule {
    @Override
    public List<Finding> find(Summary summary) {
        List<GpuWork> measured = GpuWork.in(summary);
        if (measured.isEmpty()) {
            return List.of();
        }
        Collection<CounterRule> rules = rules(summary);
        Limit limit = summary.verdict().map(Verdict::limit).orElse(Limit.UNKNOWN);
        boolean gpuHasTimeToSpare = limit == Limit.CPU || limit == Limit.NEITHER;
        List<Finding> findings = new ArrayList<>();
        for (GpuWork work : measured) {
            Map<FindingKind, Finding> firstOfKind = new EnumMap<>(FindingKind.class);
            for (CounterRule rule : rules) {
                FindingKind kind = FindingKind.of(rule.finding());
                if (!firstOfKind.containsKey(kind) && !(kind.isBottleneck() && gpuHasTimeToSpare)) {
                    rule.apply(work.figures())
                            .ifPresent(match -> firstOfKind.put(kind, finding(kind, rule, match, work)));
                }
            }
            findings.addAll(firstOfKind.values());
        }
        return findings;
    }

    /** The user's come first, and hide the shipped ones of the same name. */
    private static Collection<CounterRule> rules(Summary summary) {
        Map<String, CounterRule> byName = new LinkedHashMap<>();
        for (List<CounterRule> rules : List.of(summary.userRules(), KnownCounters.shippedRules())) {
            rules.forEach(rule -> byName.putIfAbsent(Names.key(rule.name()), rule));
        }
        return byName.values();
    }

    private static Finding finding(FindingKind kind, CounterRule rule, CounterRule.Match match, GpuWork work) {
        return new Finding(
                kind,
                new Cost.Steady(match.share() * work.nanos()),
                work.where(),
                List.of(match.evidence()),
                rule.advice(),
                match.estimated() || work.estimated() ? Value.Status.ESTIMATED : Value.Status.MEASURED);
    }
}
