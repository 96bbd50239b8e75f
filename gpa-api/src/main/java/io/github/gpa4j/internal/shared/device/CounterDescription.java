package io.github.gpa4j.internal.shared.device;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Unit;

/** What a counter means, on any device. The parts are those of {@link Counter}. */
public record CounterDescription(String name, Unit unit, String group, String summary, String reading, String caveat) {
    /** Describes a counter that a device offers. */
    public static CounterDescription of(Counter counter) {
        return new CounterDescription(
                counter.name(),
                counter.unit(),
                counter.group(),
                counter.summary(),
                counter.reading(),
                counter.caveat());
    }
}
