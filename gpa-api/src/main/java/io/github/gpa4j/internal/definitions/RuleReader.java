package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.definitions.DefinitionFile.RuleEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.Use;
import io.github.gpa4j.internal.definitions.DefinitionFile.Word;
import io.github.gpa4j.internal.formula.FormulaSyntaxException;
import io.github.gpa4j.internal.formula.ParsedFormula;
import io.github.gpa4j.internal.shared.rules.Condition;
import io.github.gpa4j.internal.shared.rules.CounterRule;
import io.github.gpa4j.internal.shared.rules.EvidenceTemplate;
import io.github.gpa4j.internal.shared.rules.RuleFormula;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.internal.shared.yaml.Fields;
import io.github.gpa4j.internal.shared.yaml.FileErrors;
import io.github.gpa4j.internal.shared.yaml.YamlValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Reads one entry under {@code rules}. A faulty part gets a stand-in, so that the other parts are still checked. */
final class RuleReader {
    private static final int MAX_CONDITIONS = 16;
    private static final int MAX_TEXT_LENGTH = 1000;
    private static final RuleFormula WHOLE = RuleFormula.parse("1");

    private final Word name;
    private final FileErrors faults;
    private final List<Use> uses = new ArrayList<>();

    private RuleReader(Word name, FileErrors faults) {
        this.name = name;
        this.faults = faults;
    }

    static RuleEntry read(Word name, YamlValue value, FileErrors faults) {
        return new RuleReader(name, faults)
                .rule(value.fields("finding", "when", "unless", "share", "evidence", "advice"));
    }

    private RuleEntry rule(Fields fields) {
        YamlValue when = fields.required("when");
        if (when.isPresent() && when.list().isEmpty()) {
            when.fault("the rule " + name.quoted() + " needs at least one condition under 'when'.");
        }
        CounterRule rule = new CounterRule(
                name.text(),
                finding(fields.required("finding")),
                conditions(when),
                conditions(fields.get("unless")),
                parse(fields.get("share"), RuleFormula::parse, List::of).orElse(WHOLE),
                parse(fields.required("evidence"), EvidenceTemplate::parse, EvidenceTemplate::formulas)
                        .orElse(EvidenceTemplate.parse("")),
                text(fields.required("advice")).orElse(""));
        return new RuleEntry(name, rule, List.copyOf(uses));
    }

    private String finding(YamlValue value) {
        String word = value.text();
        if (CounterRule.FINDINGS.contains(Names.key(word))) {
            return Names.key(word);
        }
        if (value.isScalar()) {
            value.fault("'finding' must be one of " + String.join(", ", CounterRule.FINDINGS) + ", not "
                    + FileErrors.quote(word) + ".");
        }
        return CounterRule.FINDINGS.get(0);
    }

    private List<Condition> conditions(YamlValue list) {
        List<YamlValue> items = list.list();
        if (items.size() > MAX_CONDITIONS) {
            list.fault("this list has more conditions than the limit of " + MAX_CONDITIONS + ".");
        }
        return items.stream()
                .limit(MAX_CONDITIONS)
                .flatMap(item -> parse(item, Condition::parse, Condition::formulas).stream())
                .toList();
    }

    private <T> Optional<T> parse(
            YamlValue value, Function<String, T> parser, Function<T, List<RuleFormula>> formulasIn) {
        try {
            Optional<T> parsed = text(value).map(parser);
            for (RuleFormula formula : parsed.map(formulasIn).orElse(List.of())) {
                for (ParsedFormula.Operand operand : formula.parsed().operands()) {
                    uses.add(new Use(
                            operand.expression(),
                            value.position(formula.offset() + operand.offset()),
                            operand.quoted()));
                }
            }
            return parsed;
        } catch (FormulaSyntaxException e) {
            faults.add(value.position(e.offset()), "in the rule " + name.quoted() + ", " + e.getMessage() + ".");
            return Optional.empty();
        }
    }

    private static Optional<String> text(YamlValue value) {
        String text = value.text();
        if (text.length() > MAX_TEXT_LENGTH) {
            value.fault("this is longer than the limit of " + MAX_TEXT_LENGTH + " characters.");
            return Optional.empty();
        }
        return value.isScalar() ? Optional.of(text.replace('\n', ' ')) : Optional.empty();
    }
}
