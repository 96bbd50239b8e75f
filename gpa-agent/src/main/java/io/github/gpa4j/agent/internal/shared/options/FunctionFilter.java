package io.github.gpa4j.agent.internal.shared.options;

import io.github.gpa4j.internal.shared.text.Names;
import java.util.List;
import java.util.function.Predicate;

/** The functions to list: those that fit an included pattern, or all if there is none, less the excluded. */
public record FunctionFilter(List<String> include, List<String> exclude) {
    public boolean takes(String function) {
        Predicate<String> fits = pattern -> Names.matches(pattern, function);
        return (include.isEmpty() || include.stream().anyMatch(fits))
                && exclude.stream().noneMatch(fits);
    }

    public boolean takesAll() {
        return include.isEmpty() && exclude.isEmpty();
    }
}
