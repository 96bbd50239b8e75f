package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.yaml.Faults;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a formula beside its counter may use: whatever some family has. A device that lacks it lacks the counter. */
final class CommonScope implements Scope {
    private final LayeredDefinitions definitions;
    private final Collection<FamilyScope> families;

    CommonScope(LayeredDefinitions definitions, Collection<FamilyScope> families) {
        this.definitions = definitions;
        this.families = families;
    }

    @Override
    public @Nullable Miss findName(String name) {
        if (definitions.counter(name) != null || families.stream().anyMatch(family -> family.hasConstant(name))) {
            return null;
        }
        for (FamilyScope family : families) {
            if (family.formula(name) != null) {
                String note = " (it is a term of " + family.family().name() + ", for that family's formulas only)";
                return new Miss("unknown name " + Faults.quote(name), note, name, List::of);
            }
        }
        return Miss.ofName(name, () -> {
            List<String> known = Scope.counterNames(definitions);
            families.forEach(family -> known.addAll(family.constants()));
            return known;
        });
    }

    @Override
    public @Nullable Miss findRaw(String block, String event) {
        List<FamilyScope> having = families.stream()
                .filter(family -> family.events().knowsBlock(block))
                .toList();
        if (having.isEmpty()) {
            return Miss.ofBlock(block, () -> gather(families, ChipFamily::blockNames));
        }
        return having.stream().anyMatch(family -> family.findRaw(block, event) == null)
                ? null
                : Miss.ofEvent(block, event, () -> gather(having, events -> events.eventNames(block)));
    }

    private static Set<String> gather(Collection<FamilyScope> scopes, Function<ChipFamily, Collection<String>> names) {
        Set<String> all = new LinkedHashSet<>();
        scopes.forEach(scope -> all.addAll(names.apply(scope.events())));
        return all;
    }
}
