package io.github.gpa4j.internal.counters;

import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.definitions.Definitions;
import io.github.gpa4j.internal.definitions.Meaning;
import io.github.gpa4j.internal.evaluation.Term;
import io.github.gpa4j.internal.shared.rules.CounterRule;
import io.github.gpa4j.internal.shared.rules.RuleSource;
import java.util.List;
import java.util.Optional;

/** A counter from the definitions, which are not read until its text is wanted. */
final class DefinedCounter extends AvailableCounter implements RuleSource {
    private final String formula;
    private final List<String> inputs;
    private final Definitions definitions;

    DefinedCounter(String name, Unit unit, Term term, String formula, List<String> inputs, Definitions definitions) {
        super(name, unit, term);
        this.formula = formula;
        this.inputs = List.copyOf(inputs);
        this.definitions = definitions;
    }

    @Override
    public String group() {
        return definitions.meaning(name()).map(Meaning::group).orElse("");
    }

    @Override
    public String summary() {
        return definitions.prose(name()).summary();
    }

    @Override
    public String reading() {
        return definitions.prose(name()).reading();
    }

    @Override
    public String caveat() {
        return definitions.prose(name()).caveat();
    }

    @Override
    public String formula() {
        return formula;
    }

    @Override
    public List<String> inputs() {
        return inputs;
    }

    @Override
    public Optional<String> busyUnit() {
        return definitions.meaning(name()).map(Meaning::busyUnit);
    }

    @Override
    public List<CounterRule> userRules() {
        return definitions.userRules();
    }

    @Override
    public List<String> aliases() {
        return List.of();
    }
}
