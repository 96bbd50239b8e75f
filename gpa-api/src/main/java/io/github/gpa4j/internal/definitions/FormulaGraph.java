package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.definitions.DefinitionFile.FormulaEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.Word;
import io.github.gpa4j.internal.shared.yaml.FileErrors;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Follows formulas through the names they use, to find cycles and to bound what they grow to. Whoever walks a checked
 * formula may therefore recurse, and may write its names out.
 */
final class FormulaGraph {
    /** How many formulas may stand in a chain, each using the next. */
    static final int MAX_CHAIN_LENGTH = 32;

    /** How many levels the formulas of a chain may have together. */
    static final int MAX_LEVELS = 256;

    /** How many operands and operations a formula may have, with the names in it written out. */
    static final int MAX_NODES = 10_000;

    /** How many they may have together. Binding them all to a device takes time and memory in proportion. */
    static final int MAX_NODES_IN_ALL = 1_000_000;

    private final List<FormulaEntry> written;
    private final Set<FormulaEntry> editable = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<FormulaEntry> faulty = Collections.newSetFromMap(new IdentityHashMap<>());
    private final IdentityHashMap<FormulaEntry, Extent> extents = new IdentityHashMap<>();
    private final List<FormulaEntry> path = new ArrayList<>();
    private final FileErrors faults;
    private boolean tooLarge;

    /** Takes the formulas of the files being checked, which is where faults are placed. */
    FormulaGraph(List<FormulaEntry> written, FileErrors faults) {
        this.written = written;
        this.faults = faults;
        editable.addAll(written);
    }

    /** Checks those of the formulas that apply where names resolve in this way. */
    void check(NameResolver names) {
        extents.clear();
        long nodes = 0;
        for (FormulaEntry formula : written) {
            Extent extent = !tooLarge && applies(formula, names) ? measure(formula, names) : null;
            nodes += extent == null ? 0 : extent.nodes();
            if (nodes > MAX_NODES_IN_ALL) {
                tooLarge = true;
                faults.add(
                        formula.name().position(),
                        "the formulas up to here, each with those it uses, have more parts in all than the limit of "
                                + MAX_NODES_IN_ALL + ".");
                return;
            }
        }
    }

    private static boolean applies(FormulaEntry formula, NameResolver names) {
        return names.usedIn(formula.formula(), formula.name().text()) instanceof Referent.Computed applying
                && applying.entry().name().equals(formula.name());
    }

    /** Returns null for a formula that has a fault, or uses one that has. */
    private @Nullable Extent measure(FormulaEntry formula, NameResolver names) {
        Extent known = extents.get(formula);
        if (known != null || faulty.contains(formula) || !canEnter(formula)) {
            return known;
        }
        path.add(formula);
        Extent extent = new Extent(1, formula.depth(), formula.size());
        for (Referent referent : names.namesIn(formula)) {
            if (referent instanceof Referent.Computed used && extent != null) {
                extent = extent.including(measure(used.entry(), names), formula);
            }
        }
        String excess = extent == null ? null : extent.excess();
        if (excess != null) {
            report(path.size() - 1, excess);
        }
        path.remove(path.size() - 1);
        if (extent == null || excess != null) {
            faulty.add(formula);
            return null;
        }
        extents.put(formula, extent);
        return extent;
    }

    private boolean canEnter(FormulaEntry formula) {
        for (int i = 0; i < path.size(); i++) {
            if (path.get(i).name().equals(formula.name())) {
                String cycle = path.subList(i, path.size()).stream()
                        .map(step -> step.name().text() + " -> ")
                        .collect(Collectors.joining());
                report(i, "leads to a cycle: " + cycle + formula.name().text());
                return false;
            }
        }
        if (path.size() == MAX_CHAIN_LENGTH) {
            report(0, Extent.TOO_LONG);
            return false;
        }
        return true;
    }

    /** Places a fault at a step of the path, or at the nearest one before it that the user can edit. */
    private void report(int step, String what) {
        int at = step;
        while (!editable.contains(path.get(at))) {
            at--;
        }
        Word name = path.get(at).name();
        faults.add(name.position(), "the formula of " + name.quoted() + " " + what + ".");
    }

    private record Extent(int chain, int levels, long nodes) {
        static final String TOO_LONG = "starts a chain of more formulas than the limit of " + MAX_CHAIN_LENGTH;

        @Nullable
        Extent including(@Nullable Extent used, FormulaEntry user) {
            return used == null
                    ? null
                    : new Extent(
                            Math.max(chain, used.chain + 1),
                            Math.max(levels, used.levels + user.depth()),
                            nodes + used.nodes);
        }

        @Nullable
        String excess() {
            if (chain > MAX_CHAIN_LENGTH) {
                return TOO_LONG;
            }
            if (levels > MAX_LEVELS) {
                return "is deeper, with the formulas it uses, than the limit of " + MAX_LEVELS + " levels";
            }
            return nodes > MAX_NODES
                    ? "has more parts, with the formulas it uses, than the limit of " + MAX_NODES
                    : null;
        }
    }
}
