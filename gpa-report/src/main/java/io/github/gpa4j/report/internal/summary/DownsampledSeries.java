package io.github.gpa4j.report.internal.summary;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A bounded choice from a long series that keeps its shape. When there are too many items, each stretch of the series
 * keeps those that rank highest by each of some keys. Nothing is averaged, so a spike keeps its height.
 */
final class DownsampledSeries<T> {
    static final int DEFAULT_SIZE = 8192;

    private final int maxSize;
    private final List<ToDoubleFunction<T>> keys;
    private List<Numbered<T>> kept = new ArrayList<>();
    private long count;
    private long stretch = 1;

    /** A key gives NaN for an item that it does not apply to. */
    DownsampledSeries(int maxSize, List<ToDoubleFunction<T>> keys) {
        this.maxSize = maxSize;
        this.keys = keys;
    }

    void add(T item) {
        kept.add(new Numbered<>(count++, item));
        if (kept.size() > maxSize) {
            thin();
            while (kept.size() > maxSize * 3 / 4) {
                stretch *= 2;
                thin();
            }
        }
    }

    List<T> items() {
        thin();
        return kept.stream().map(Numbered::item).toList();
    }

    private void thin() {
        if (stretch == 1) {
            return;
        }
        List<Numbered<T>> chosen = new ArrayList<>();
        int from = 0;
        for (int to = 1; to <= kept.size(); to++) {
            if (to == kept.size()
                    || kept.get(to).number() / stretch != kept.get(from).number() / stretch) {
                highest(from, to).forEach(at -> chosen.add(kept.get(at)));
                from = to;
            }
        }
        kept = chosen;
    }

    private IntStream highest(int from, int to) {
        return keys.stream()
                .mapToInt(key -> highest(from, to, key))
                .filter(at -> at >= 0)
                .sorted()
                .distinct();
    }

    private int highest(int from, int to, ToDoubleFunction<T> key) {
        int best = -1;
        double highest = Double.NEGATIVE_INFINITY;
        for (int at = from; at < to; at++) {
            double value = key.applyAsDouble(kept.get(at).item());
            if (value > highest) {
                highest = value;
                best = at;
            }
        }
        return best;
    }

    private record Numbered<T>(long number, T item) {}
}
