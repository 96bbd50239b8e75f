package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.shared.yaml.FileErrors;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a formula beside its counter may use: whatever some family has. A device that lacks it lacks the counter. */
final class CommonScope implements Scope {
    private final LayeredDefinitions definitions;
    private final Function<String, FamilyScope> scopes;
    private final Map<String, Optional<Miss>> rawOutcomes = new HashMap<>();

    /** A family's scope is asked for only when needed, since that reads its files. */
    CommonScope(LayeredDefinitions definitions, Function<String, FamilyScope> scopes) {
        this.definitions = definitions;
        this.scopes = scopes;
    }

    @Override
    public @Nullable Miss findName(Formula user, String name) {
        Symbols symbols = definitions.symbols(Optional::empty);
        Symbol symbol = symbols.usedIn(user, name);
        if (symbols.isCounter(symbol) || families().anyMatch(family -> family.hasConstant(name))) {
            return null;
        }
        Optional<FamilyScope> having =
                families().filter(family -> family.formula(user, name) != null).findFirst();
        if (having.isPresent()) {
            String note = " (it is a term of " + having.get().family().name() + ", for that family's formulas only)";
            return new Miss("unknown name " + FileErrors.quote(name), note, name, List::of);
        }
        return Miss.ofName(name, () -> {
            Set<String> known = new LinkedHashSet<>(Scope.counterNames(definitions));
            families().forEach(family -> known.addAll(family.constants()));
            return known;
        });
    }

    @Override
    public @Nullable Miss findRaw(String block, String event) {
        return rawOutcomes
                .computeIfAbsent(block + "." + event, unused -> Optional.ofNullable(search(block, event)))
                .orElse(null);
    }

    private @Nullable Miss search(String block, String event) {
        if (having(block).anyMatch(family -> family.findRaw(block, event) == null)) {
            return null;
        }
        return having(block).findAny().isEmpty()
                ? Miss.ofBlock(block, () -> gather(families(), ChipFamily::blockNames))
                : Miss.ofEvent(block, event, () -> gather(having(block), events -> events.eventNames(block)));
    }

    private Stream<FamilyScope> families() {
        return definitions.families().stream().map(scopes);
    }

    private Stream<FamilyScope> having(String block) {
        return families().filter(family -> family.events().knowsBlock(block));
    }

    private static Set<String> gather(Stream<FamilyScope> scopes, Function<ChipFamily, Collection<String>> names) {
        Set<String> all = new LinkedHashSet<>();
        scopes.forEach(scope -> all.addAll(names.apply(scope.events())));
        return all;
    }
}
