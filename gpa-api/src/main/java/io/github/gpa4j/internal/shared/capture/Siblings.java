package io.github.gpa4j.internal.shared.capture;

import io.github.gpa4j.SampleResult;
import io.github.gpa4j.internal.shared.text.Names;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The samples under one parent, found by name in constant time. */
final class Siblings {
    static final Siblings NONE = new Siblings(List.of());

    private final List<SampleResult> inOrder;
    private final Map<String, SampleView> byName = new HashMap<>();

    Siblings(Collection<SampleView> samples) {
        inOrder = List.copyOf(samples);
        samples.forEach(sample -> byName.putIfAbsent(sample.name(), sample));
    }

    List<SampleResult> inOrder() {
        return inOrder;
    }

    Optional<SampleView> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** Returns the end of a sentence about a name that is not among these. */
    String suggestion(String name) {
        return Names.suggestion(name, byName.keySet());
    }
}
