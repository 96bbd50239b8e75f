package io.github.gpa4j.internal.shared.capture;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.definitions.Definitions;
import io.github.gpa4j.internal.shared.text.Names;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Numbers the enabled counters, and tells a counter that is not enabled from a misspelt name. Immutable. */
public final class CounterIndex {
    private final List<Counter> counters;
    private final Definitions definitions;
    private final Map<String, Integer> numbers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** Numbers counters that were stored. */
    public CounterIndex(List<? extends Counter> counters) {
        this(counters, Map.of(), Definitions.load(List.of()));
    }

    /**
     * Numbers the counters of a context.
     *
     * @param aliases other spellings, such as {@code TA.15}, each with its counter's number
     */
    public CounterIndex(List<? extends Counter> counters, Map<String, Integer> aliases, Definitions definitions) {
        this.counters = List.copyOf(counters);
        this.definitions = definitions;
        numbers.putAll(aliases);
        for (int i = counters.size() - 1; i >= 0; i--) {
            numbers.put(counters.get(i).name(), i);
        }
    }

    /** Returns the counters by number. */
    public List<Counter> counters() {
        return counters;
    }

    /** Returns a counter's number, or -1. Does not allocate. */
    public int numberOf(String name) {
        Integer number = numbers.get(name);
        return number == null ? -1 : number;
    }

    /** Returns the named counter's value from a list in this index's order. */
    Value pick(List<Value> values, String name) {
        int number = numberOf(name.strip());
        if (number >= 0) {
            return values.get(number);
        }
        // A disabled context enables nothing, and cannot know which names a real device would have.
        if (numbers.isEmpty()
                || name.indexOf('.') > 0
                || definitions.meaning(name.strip()).isPresent()) {
            return CapturedValue.missing(name + " was not enabled, or this device lacks it");
        }
        Set<String> known = new LinkedHashSet<>(numbers.keySet());
        definitions.meanings().forEach(meaning -> known.add(meaning.name()));
        throw new IllegalArgumentException("Unknown counter '" + name + "'" + Names.suggestion(name, known));
    }
}
