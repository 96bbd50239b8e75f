package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.definitions.DefinitionFile.RuleEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.Use;
import io.github.gpa4j.internal.formula.Expression;
import io.github.gpa4j.internal.shared.rules.CounterRule;
import io.github.gpa4j.internal.shared.yaml.FileErrors;
import java.util.List;
import java.util.stream.Stream;

/** Checks that a rule names only counters, since a report has nothing else to read. */
final class RuleChecker {
    private final Definitions definitions;
    private final FileErrors faults;

    RuleChecker(Definitions definitions, FileErrors faults) {
        this.definitions = definitions;
        this.faults = faults;
    }

    void check(RuleEntry rule) {
        String where = " in the rule " + rule.name().text();
        for (Use use : rule.uses()) {
            if (!(use.operand() instanceof Expression.Name name)) {
                faults.add(
                        use.position(),
                        "a raw counter cannot stand" + where + "; give it a name under 'counters', and use that.");
            } else if (!use.quoted() && !isKnown(name.name())) {
                String unknown = "unknown counter " + FileErrors.quote(name.name()) + where;
                faults.unknown(use.position(), unknown, name.name(), this::knownNames);
            }
        }
    }

    private boolean isKnown(String name) {
        return name.equalsIgnoreCase(CounterRule.TARGET_PIXELS)
                || definitions.meaning(name).isPresent();
    }

    private List<String> knownNames() {
        return Stream.concat(Stream.of(CounterRule.TARGET_PIXELS), definitions.counterNames().stream())
                .toList();
    }
}
