package io.github.gpa4j.spi;

import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.Unit;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * The one implementation of {@link MemorySnapshot}.
 *
 * @param figures the bytes of each figure that the driver gives
 * @param poolsShared whether the three pools are one memory
 * @param reason why there are no figures, or empty
 */
public record MemoryFigures(Map<MemorySnapshot.Figure, Long> figures, boolean poolsShared, String reason)
        implements MemorySnapshot {
    /** Copies the figures, in their declared order. */
    public MemoryFigures {
        figures = Collections.unmodifiableMap(new TreeMap<>(figures));
    }

    /** Returns a snapshot with no figures. */
    public static MemoryFigures unavailable(String reason) {
        return new MemoryFigures(Map.of(), false, reason);
    }

    @Override
    public boolean available() {
        return !figures.isEmpty();
    }

    @Override
    public OptionalLong bytes(Figure figure) {
        Long bytes = figures.get(figure);
        return bytes == null ? OptionalLong.empty() : OptionalLong.of(bytes);
    }

    @Override
    public MemorySnapshot minus(MemorySnapshot earlier) {
        if (!available() || !earlier.available()) {
            return available() ? earlier : this;
        }
        Map<Figure, Long> changes = new EnumMap<>(Figure.class);
        figures.forEach((figure, now) -> earlier.bytes(figure).ifPresent(then -> changes.put(figure, now - then)));
        return changes.isEmpty()
                ? unavailable("the two snapshots have no figure in common")
                : new MemoryFigures(changes, poolsShared, "");
    }

    @Override
    public String toString() {
        if (!available()) {
            return "unavailable: " + reason;
        }
        StringJoiner text = new StringJoiner(", ", "", poolsShared ? " (the pools are one memory)" : "");
        figures.forEach((figure, bytes) ->
                text.add(figure.name().toLowerCase(Locale.ROOT).replace('_', ' ') + " " + Unit.BYTES.format(bytes)));
        return text.toString();
    }
}
