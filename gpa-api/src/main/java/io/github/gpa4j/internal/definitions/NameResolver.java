package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.definitions.DefinitionFile.CounterEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.FormulaEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.Use;
import io.github.gpa4j.internal.formula.Expression;
import io.github.gpa4j.spi.Query;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides what a name stands for on the chips of one family. Checking a file, binding a formula to a device and
 * explaining a counter all ask here, so they cannot disagree.
 *
 * <p>A user's formula sees the user's own names first, and a shipped formula never sees them, so neither changes when
 * the other side gains a name.
 */
public final class NameResolver {
    private final UserFiles user;
    private final Supplier<Optional<ResolvedFamily>> family;

    /** The family is asked for only where the answer depends on it, since finding it can take reading the driver. */
    NameResolver(UserFiles user, Supplier<Optional<ResolvedFamily>> family) {
        this.user = user;
        this.family = family;
    }

    /** Returns what enabling a name means. */
    public Referent counter(String name) {
        return resolve(user.counterSymbol(name));
    }

    /** Returns what a name in a formula means. */
    public Referent usedIn(Formula formula, String name) {
        Symbol own = Symbol.of(name, Origin.USER);
        boolean isOwn = formula.origin() == Origin.USER
                && (user.counters().containsKey(own.key())
                        || user.hasConstant(own.key())
                        || (user.hasTerm(own.key()) && inFamily(own) != null));
        return resolve(isOwn ? own : new Symbol(own.key(), Origin.SHIPPED));
    }

    /** Returns all that a formula names, directly or through other formulas, each once and in the order met. */
    public List<Referent> dependencies(Referent.Computed computed) {
        Set<Referent> found = new LinkedHashSet<>();
        collect(computed.entry(), found);
        return List.copyOf(found);
    }

    /** Returns what each name in a formula means, in the order written. A name that is used twice comes twice. */
    List<Referent> namesIn(FormulaEntry entry) {
        List<Referent> referents = new ArrayList<>();
        for (Use use : entry.uses()) {
            if (use.operand() instanceof Expression.Name name) {
                referents.add(usedIn(entry.formula(), name.name()));
            }
        }
        return referents;
    }

    /** Returns whether a symbol is a counter of any family. */
    boolean isCounter(Symbol symbol) {
        return symbol.origin() == Origin.USER
                ? user.counters().containsKey(symbol.key())
                : ShippedFiles.shared().counter(symbol.key()) != null;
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

    private Referent resolve(Symbol symbol) {
        Query query = symbol.query();
        if (query != null) {
            return new Referent.DriverQuery(query);
        }
        FormulaEntry common = common(symbol);
        FormulaEntry entry = common != null ? common : inFamily(symbol);
        if (entry != null) {
            return new Referent.Computed(entry);
        }
        return isCounter(symbol) ? new Referent.CounterWithoutFormula() : new Referent.Constant();
    }

    private void collect(FormulaEntry entry, Set<Referent> found) {
        for (Referent referent : namesIn(entry)) {
            if (found.add(referent) && referent instanceof Referent.Computed computed) {
                collect(computed.entry(), found);
            }
        }
    }

    private @Nullable FormulaEntry inFamily(Symbol symbol) {
        return family.get().map(known -> known.formulas().get(symbol)).orElse(null);
    }
}
