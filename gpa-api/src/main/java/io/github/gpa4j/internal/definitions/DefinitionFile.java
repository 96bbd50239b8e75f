package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.formula.Expression;
import io.github.gpa4j.internal.formula.ParsedFormula;
import io.github.gpa4j.internal.shared.rules.CounterRule;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.internal.shared.yaml.FileErrors;
import io.github.gpa4j.internal.shared.yaml.Position;
import io.github.gpa4j.spi.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one file says, before inheritance and before its names are checked. */
record DefinitionFile(
        List<CounterEntry> counters, List<FamilyEntry> families, List<ChipEntry> chips, List<RuleEntry> rules) {
    /** A name and where it was written. */
    record Word(String text, Position position) {
        String key() {
            return Names.key(text);
        }

        String quoted() {
            return FileErrors.quote(text);
        }
    }

    /** A counter; its formula, if it has one, serves every device. */
    record CounterEntry(
            Word name,
            Meaning meaning,
            Prose prose,
            @Nullable FormulaEntry formula) {}

    /** The formula of a counter or a term, with the measures of {@link ParsedFormula}. */
    record FormulaEntry(Word name, boolean term, Formula formula, List<Use> uses, int depth, int size) {}

    /** A name or raw counter that a formula mentions. */
    record Use(Expression operand, Position position, boolean quoted) {}

    /** A rule over counters, with the names that it mentions. */
    record RuleEntry(Word name, CounterRule rule, List<Use> uses) {}

    /** A family, or additions to one. */
    record FamilyEntry(
            Word name,
            String title,
            String source,
            List<Word> parents,
            @Nullable Word eventsOf,
            Map<String, Double> ideal,
            List<Word> features,
            List<Limits.Pool> pools,
            List<BlockEntry> blocks,
            EventTable events,
            List<ChipEvents> chipEvents,
            List<CombineRule> combineRules,
            List<FormulaEntry> formulas,
            List<Word> without) {
        /** Whether it declares a family or adds to one is told by its own keys, since what is shipped can change. */
        boolean declares() {
            return !title.isEmpty() || !parents.isEmpty() || eventsOf != null;
        }
    }

    /** A block. What was not written is {@link #UNSET}, null or empty. */
    record BlockEntry(
            Word name,
            @Nullable Word like,
            int copies,
            int eventCount,
            int slots,
            @Nullable String mode,
            @Nullable Word pool,
            String driverName,
            int firstId,
            String role) {
        static final int UNSET = -1;
    }

    /** The events that one chip numbers in its own way. */
    record ChipEvents(Word chip, EventTable events) {}

    /** A chip. Its constants are those of any PCI id that is in no variant. */
    record ChipEntry(Word name, Word family, List<Word> aliases, Map<String, Double> constants, List<PciEntry> ids) {
        List<Word> names() {
            List<Word> names = new ArrayList<>(aliases);
            names.add(0, name);
            return names;
        }
    }

    /** A PCI device id, with the constants in which it differs from its chip. */
    record PciEntry(int id, Position position, Map<String, Double> constants) {}
}
