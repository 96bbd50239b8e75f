package io.github.gpa4j.internal.frames;

import io.github.gpa4j.Counter;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;

/** Says which part of the GPU has the highest busy share. */
public final class BusiestUnit {
    private BusiestUnit() {}

    /**
     * Returns words such as {@code texture unit (TexUnitBusy 90.0%)}, or nothing if no unit was seen to be busy.
     *
     * @param share a counter's trustworthy value by its place in the list, or NaN
     */
    public static Optional<String> of(List<? extends Counter> counters, IntToDoubleFunction share) {
        String busiest = null;
        double highest = 0;
        for (int i = 0; i < counters.size(); i++) {
            Counter counter = counters.get(i);
            Optional<String> unit = counter.busyUnit();
            double value = unit.isPresent() ? share.applyAsDouble(i) : Double.NaN;
            if (value > highest) {
                highest = value;
                busiest = unit.orElseThrow() + " (" + counter.name() + " "
                        + counter.unit().format(value) + ")";
            }
        }
        return Optional.ofNullable(busiest);
    }
}
