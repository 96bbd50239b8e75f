package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.shared.rules.CounterRule;
import io.github.gpa4j.spi.Catalog;
import io.github.gpa4j.spi.Query;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The shipped definitions together with a user's files. Names are matched in any letter case. Shipped files are read
 * when first needed; users' files have been checked in full, so their formulas resolve and hold no cycle. Where a
 * user's name is also a shipped one, it means the user's. Thread-safe.
 */
public interface Definitions extends Catalog {
    /**
     * Reads and checks a user's files, and lays them over the shipped ones. With no files it reads nothing.
     *
     * @throws IllegalArgumentException with a line for each fault in the files
     */
    static Definitions load(List<Path> userFiles) {
        return LayeredDefinitions.load(userFiles);
    }

    /** Reads the shipped rules over counters, which only reports need. */
    static List<CounterRule> shippedRules() {
        return ShippedFiles.definitions("rules.yaml").rules().stream()
                .map(DefinitionFile.RuleEntry::rule)
                .toList();
    }

    /** Returns the rules in the user's files. */
    List<CounterRule> userRules();

    /** Returns what a counter of any family means, the queries included. */
    Optional<Meaning> meaning(String counter);

    /** Returns every counter of every family, in the order they are listed to users. */
    List<Meaning> meanings();

    /** Returns the query that enabling a name means, or null. Reads no file. */
    @Nullable
    Query query(String counter);

    /** Returns the names of the counters that the user's files declare. */
    List<String> userCounterNames();

    /** Returns a counter's text. */
    Prose prose(String counter);

    /** Returns a formula that serves every device: a shipped portable one, or one written beside a user's counter. */
    Optional<Formula> commonFormula(String counter);

    /** Returns a family with all that it inherits, and with the events of one chip where they differ. */
    Optional<Family> family(String name, @Nullable String chip);

    /** Returns what the names in formulas stand for in a family, which is asked for only if that matters. */
    NameResolver resolver(Supplier<Optional<Family>> family);

    /** Returns a line for each of the user's names that hides a shipped one. This reads every family they touch. */
    List<String> warnings();
}
