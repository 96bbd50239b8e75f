package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.definitions.DefinitionFile.CounterEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.FormulaEntry;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What names stand for on the chips of one family. A user's formula sees the user's own names first, and a shipped
 * formula never sees them, so neither changes when the other side gains a name.
 */
public final class Symbols {
    private final UserFiles user;
    private final Supplier<Optional<ResolvedFamily>> family;

    /** The family is asked for only where the answer depends on it, since finding it can take reading the driver. */
    Symbols(UserFiles user, Supplier<Optional<ResolvedFamily>> family) {
        this.user = user;
        this.family = family;
    }

    /** Returns the counter that enabling a name means. */
    public Symbol counter(String name) {
        return user.counterSymbol(name);
    }

    /** Returns what a name in a formula means. */
    public Symbol usedIn(Formula formula, String name) {
        Symbol own = Symbol.of(name, Origin.USER);
        boolean isOwn = formula.origin() == Origin.USER
                && (user.counters().containsKey(own.key())
                        || user.hasConstant(own.key())
                        || (user.hasTerm(own.key()) && inFamily(own) != null));
        return isOwn ? own : new Symbol(own.key(), Origin.SHIPPED);
    }

    /** Returns whether a symbol is a counter of any family. */
    public boolean isCounter(Symbol symbol) {
        return symbol.origin() == Origin.USER
                ? user.counters().containsKey(symbol.key())
                : ShippedFiles.shared().counter(symbol.key()) != null;
    }

    /** Returns the formula of a counter or a term. */
    public Optional<Formula> formula(Symbol symbol) {
        return Optional.ofNullable(entry(symbol)).map(FormulaEntry::formula);
    }

    @Nullable
    FormulaEntry entry(Symbol symbol) {
        FormulaEntry common = common(symbol);
        return common != null ? common : inFamily(symbol);
    }

    /** Returns the formula that stands beside a counter, and so serves every device. */
    @Nullable
    FormulaEntry common(Symbol symbol) {
        Map<String, CounterEntry> counters = symbol.origin() == Origin.USER
                ? user.counters()
                : ShippedFiles.shared().portableCounters();
        CounterEntry counter = counters.get(symbol.key());
        return counter == null ? null : counter.formula();
    }

    private @Nullable FormulaEntry inFamily(Symbol symbol) {
        return family.get().map(known -> known.formulas().get(symbol)).orElse(null);
    }
}
