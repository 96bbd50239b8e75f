package io.github.gpa4j.report.internal.format;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.gpa4j.internal.shared.rules.Condition;
import io.github.gpa4j.internal.shared.rules.CounterRule;
import io.github.gpa4j.internal.shared.rules.EvidenceTemplate;
import io.github.gpa4j.internal.shared.rules.RuleFormula;
import java.io.IOException;
import java.util.List;

/** Writes and reads the line that holds the user's rules, so that a report needs no definition file. */
final class RuleLines {
    private RuleLines() {}

    static void write(JsonGenerator json, List<CounterRule> rules) throws IOException {
        Json.objects(json, "rules", rules, rule -> {
            json.writeStringField("name", rule.name());
            json.writeStringField("finding", rule.finding());
            Json.texts(json, "when", rule.when().stream().map(Condition::text).toList());
            Json.texts(
                    json, "unless", rule.unless().stream().map(Condition::text).toList());
            json.writeStringField("share", rule.share().text());
            json.writeStringField("evidence", rule.evidence().text());
            json.writeStringField("advice", rule.advice());
        });
    }

    static List<CounterRule> read(Node line) throws BadLine {
        return line.get("rules").list(RuleLines::readRule);
    }

    private static CounterRule readRule(Node rule) throws BadLine {
        try {
            return new CounterRule(
                    rule.get("name").text(),
                    rule.get("finding").text(),
                    rule.get("when").list(condition -> Condition.parse(condition.text())),
                    rule.get("unless").list(condition -> Condition.parse(condition.text())),
                    RuleFormula.parse(rule.get("share").text()),
                    EvidenceTemplate.parse(rule.get("evidence").text()),
                    rule.get("advice").text());
        } catch (IllegalArgumentException faulty) {
            throw new BadLine("one of its rules is faulty: " + faulty.getMessage());
        }
    }
}
