package io.github.gpa4j.internal.results;

import io.github.gpa4j.SampleResult;
import io.github.gpa4j.internal.shared.text.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The samples under one parent, found by name in constant time. */
final class Siblings {
    private static final Siblings NONE = new Siblings(List.of());

    private final List<SampleResult> inOrder;
    private final Map<String, SampleResult> byName = new HashMap<>();

    private Siblings(List<? extends SampleResult> samples) {
        inOrder = List.copyOf(samples);
        for (SampleResult sample : inOrder) {
            byName.putIfAbsent(sample.name(), sample);
        }
    }

    static Siblings of(List<? extends SampleResult> samples) {
        return samples.isEmpty() ? NONE : new Siblings(samples);
    }

    List<SampleResult> inOrder() {
        return inOrder;
    }

    @Nullable
    SampleResult find(String name) {
        return byName.get(name);
    }

    /** Returns the sample, or throws an exception that says {@code where} it was looked for. */
    SampleResult require(String name, String where) {
        SampleResult sample = byName.get(name);
        if (sample == null) {
            throw new IllegalArgumentException(
                    "No sample '" + name + "' ran " + where + Names.suggestion(name, byName.keySet()));
        }
        return sample;
    }
}
