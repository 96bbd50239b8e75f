package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.definitions.DefinitionFile.BlockEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.Use;
import io.github.gpa4j.internal.formula.Expression;
import io.github.gpa4j.internal.formula.FormulaParser;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.internal.shared.yaml.FileErrors;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks that what a formula mentions exists, and says what is wrong where it does not. */
final class OperandChecker {
    /** More digits might not fit an int. */
    private static final int MAX_SELECT_LENGTH = 9;

    private final LayeredDefinitions definitions;
    private final Map<String, FamilyVocabulary> vocabularies = new HashMap<>();
    private final Map<Expression.Raw, Optional<Unknown>> searchedEvents = new HashMap<>();

    OperandChecker(LayeredDefinitions definitions) {
        this.definitions = definitions;
    }

    /** Reads the family's files the first time that it is asked for. */
    FamilyVocabulary vocabulary(String family) {
        return vocabularies.computeIfAbsent(
                Names.key(family),
                key -> FamilyVocabulary.of(Objects.requireNonNull(definitions.resolved(key)), definitions));
    }

    /**
     * Returns what is wrong with an operand, or null.
     *
     * @param family the family whose formula it is, which must have the operand. Null for a formula beside its counter,
     *     which may use whatever some family has.
     */
    @Nullable
    Unknown check(Formula formula, Use use, @Nullable FamilyVocabulary family) {
        if (use.operand() instanceof Expression.Name name) {
            return family == null ? nameInAnyFamily(formula, name.name()) : nameIn(family, formula, name.name());
        }
        // Backticks mark a driver's own names, which only the device can confirm.
        if (use.quoted()) {
            return null;
        }
        Expression.Raw raw = (Expression.Raw) use.operand();
        return family != null
                ? eventIn(family, raw)
                : searchedEvents.computeIfAbsent(raw, this::eventInAnyFamily).orElse(null);
    }

    private @Nullable Unknown nameIn(FamilyVocabulary family, Formula formula, String name) {
        Referent referent = family.names().usedIn(formula, name);
        if (referent instanceof Referent.CounterWithoutFormula) {
            String what = family.family().name() + " has no formula for " + FileErrors.quote(name) + ", used";
            return new Unknown(what, "", name, List::of);
        }
        if (!(referent instanceof Referent.Constant) || family.constants().contains(name)) {
            return null;
        }
        return Unknown.name(
                name,
                "",
                () -> Stream.of(definitions.counterNames(), family.family().formulaNames(), family.constants())
                        .flatMap(Collection::stream)
                        .toList());
    }

    private @Nullable Unknown nameInAnyFamily(Formula formula, String name) {
        if (!(definitions.resolver(Optional::empty).usedIn(formula, name) instanceof Referent.Constant)
                || families().anyMatch(family -> family.constants().contains(name))) {
            return null;
        }
        Optional<FamilyVocabulary> owner = families()
                .filter(family -> family.names().usedIn(formula, name) instanceof Referent.Computed)
                .findFirst();
        if (owner.isPresent()) {
            String note = " (it is a term of " + owner.get().family().name() + ", for that family's formulas only)";
            return Unknown.name(name, note, List::of);
        }
        return Unknown.name(name, "", () -> {
            Set<String> known = new LinkedHashSet<>(definitions.counterNames());
            known.addAll(gather(families(), FamilyVocabulary::constants));
            return known;
        });
    }

    private static @Nullable Unknown eventIn(FamilyVocabulary family, Expression.Raw raw) {
        BlockTable blocks = family.family().blocks();
        ChipFamily events = family.events();
        BlockEntry listed = blocks.get(raw.block());
        boolean numbered = FormulaParser.isSelect(raw.event());
        if (listed == null && !(blocks.isEmpty() && (numbered || events.knowsBlock(raw.block())))) {
            return Unknown.block(raw, events::blockNames);
        }
        if (!numbered) {
            return events.select(raw.block(), raw.event()).isPresent()
                    ? null
                    : Unknown.event(raw, "", () -> events.eventNames(raw.block()));
        }
        int count = listed == null || listed.eventCount() == BlockEntry.UNSET ? Integer.MAX_VALUE : listed.eventCount();
        return raw.event().length() <= MAX_SELECT_LENGTH && Integer.parseInt(raw.event()) < count
                ? null
                : Unknown.event(raw, " (selects end at " + (count - 1) + ")", List::of);
    }

    private Optional<Unknown> eventInAnyFamily(Expression.Raw raw) {
        String block = raw.block();
        if (having(block).anyMatch(family -> eventIn(family, raw) == null)) {
            return Optional.empty();
        }
        if (having(block).findAny().isEmpty()) {
            return Optional.of(Unknown.block(
                    raw, () -> gather(families(), family -> family.events().blockNames())));
        }
        return Optional.of(Unknown.event(
                raw, "", () -> gather(having(block), family -> family.events().eventNames(block))));
    }

    /** The stream is lazy, so a search that ends early leaves the other families' files unread. */
    private Stream<FamilyVocabulary> families() {
        return definitions.families().stream().map(this::vocabulary);
    }

    private Stream<FamilyVocabulary> having(String block) {
        return families().filter(family -> family.events().knowsBlock(block));
    }

    private static Set<String> gather(
            Stream<FamilyVocabulary> families, Function<FamilyVocabulary, Collection<String>> names) {
        Set<String> all = new LinkedHashSet<>();
        families.forEach(family -> all.addAll(names.apply(family)));
        return all;
    }

    /**
     * An operand that does not exist.
     *
     * @param what the start of the message
     * @param note an addition to it, or empty
     * @param name the part that is unknown
     * @param known what could have been meant
     */
    record Unknown(String what, String note, String name, Supplier<Collection<String>> known) {
        static Unknown name(String name, String note, Supplier<Collection<String>> known) {
            return new Unknown("unknown name " + FileErrors.quote(name), note, name, known);
        }

        static Unknown block(Expression.Raw raw, Supplier<Collection<String>> known) {
            String note = " (a name that only the driver knows goes in backticks)";
            return new Unknown("unknown block " + FileErrors.quote(raw.block()), note, raw.block(), known);
        }

        static Unknown event(Expression.Raw raw, String note, Supplier<Collection<String>> known) {
            String what = "unknown event " + FileErrors.quote(raw.block() + "." + raw.event());
            return new Unknown(what, note, raw.event(), known);
        }
    }
}
