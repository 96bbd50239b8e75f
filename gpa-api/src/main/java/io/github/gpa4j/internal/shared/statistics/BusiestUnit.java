package io.github.gpa4j.internal.shared.statistics;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Frame;
import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.definitions.Definitions;
import io.github.gpa4j.internal.shared.capture.CapturedCounter;
import io.github.gpa4j.internal.shared.table.Cell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.IntFunction;

/**
 * Says which parts of the GPU work closest to their peak. The definitions decide which counters take part, through
 * {@link Counter#busyUnit}.
 */
public final class BusiestUnit {
    /** The share of its peak, in percent, from which a unit is likely to be a limit. */
    private static final double LIKELY_LIMIT = 60;

    private static final Definitions SHIPPED = Definitions.load(List.of());

    private BusiestUnit() {}

    /** Returns the words for one sample of one frame. */
    public static Optional<String> of(Frame frame, int sample) {
        return of(frame.counters(), counter -> {
            Distribution value = Distribution.exact();
            value.add(frame.value(sample, counter), frame.status(sample, counter));
            return value;
        });
    }

    /**
     * Returns words such as {@code texture unit (TexUnitBusy 90.0%)}, or nothing if no unit was seen to be busy. Work
     * can be at two limits at once, so every likely one is named, the busiest first.
     *
     * @param values a counter's values by its place in the list; their median counts
     */
    static Optional<String> of(List<Counter> counters, IntFunction<Distribution> values) {
        List<Load> loads = new ArrayList<>();
        for (int i = 0; i < counters.size(); i++) {
            Optional<String> unit = unitOf(counters.get(i));
            if (unit.isPresent()) {
                Distribution shares = values.apply(i);
                loads.add(new Load(unit.orElseThrow(), counters.get(i), shares.median(), shares.estimated()));
            }
        }
        loads.removeIf(load -> !(load.share() > 0));
        loads.sort(Comparator.comparingDouble(Load::share).reversed());
        if (loads.isEmpty()) {
            return Optional.empty();
        }
        if (loads.get(0).share() < LIKELY_LIMIT) {
            return Optional.of(loads.get(0).words() + ", too low to be the limit alone");
        }
        StringJoiner words = new StringJoiner(" and ");
        Set<String> named = new HashSet<>();
        for (Load load : loads) {
            if (load.share() >= LIKELY_LIMIT && named.add(load.unit())) {
                words.add(load.words());
            }
        }
        return Optional.of(words.toString());
    }

    /**
     * A recording says which unit each counter stood for when it was made, and release 1.0.0 counted pipeline stages as
     * units. So for a shipped counter, today's definition decides.
     */
    private static Optional<String> unitOf(Counter counter) {
        if (!(counter instanceof CapturedCounter) || counter.unit() != Unit.PERCENTAGE) {
            return counter.busyUnit();
        }
        return SHIPPED.meaning(counter.name())
                .filter(shipped -> shipped.group().equals(counter.group()))
                .map(shipped -> Optional.ofNullable(shipped.busyUnit()))
                .orElseGet(counter::busyUnit);
    }

    private record Load(String unit, Counter counter, double share, boolean estimated) {
        String words() {
            return unit + " (" + counter.name() + " "
                    + Cell.statistic(counter.unit(), share, estimated).format() + ")";
        }
    }
}
