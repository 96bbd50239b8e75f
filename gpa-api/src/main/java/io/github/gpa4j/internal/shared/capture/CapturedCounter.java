package io.github.gpa4j.internal.shared.capture;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Unit;
import java.util.List;
import java.util.Optional;

/** A counter as it was stored, with no device behind it. The components are those of {@link Counter}. */
public record CapturedCounter(
        String name,
        Unit unit,
        String group,
        String summary,
        String reading,
        String caveat,
        String formula,
        List<String> inputs,
        boolean intrusive,
        Optional<String> busyUnit)
        implements Counter {
    /** Copies the inputs. */
    public CapturedCounter {
        inputs = List.copyOf(inputs);
    }

    @Override
    public String toString() {
        return name;
    }
}
