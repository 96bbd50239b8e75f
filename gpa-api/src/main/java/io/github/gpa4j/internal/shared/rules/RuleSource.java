package io.github.gpa4j.internal.shared.rules;

import io.github.gpa4j.Counter;
import java.util.Collection;
import java.util.List;

/** A counter that knows the rules in the user's definition files, so that they reach whatever reports its values. */
public interface RuleSource {
    /** Returns the rules in the files that the counter's context was opened with. */
    List<CounterRule> userRules();

    /** Returns the user's rules that come with any of these counters. */
    static List<CounterRule> among(Collection<? extends Counter> counters) {
        return counters.stream()
                .filter(RuleSource.class::isInstance)
                .flatMap(counter -> ((RuleSource) counter).userRules().stream())
                .distinct()
                .toList();
    }
}
