package io.github.gpa4j.agent.internal;

import io.github.gpa4j.agent.internal.link.CallCounts;
import io.github.gpa4j.agent.internal.probes.ErrorLog;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * All that was counted up to one moment, or between two. Intervals are differences of these, so nobody ever has to
 * clear a counter that a render thread is adding to.
 *
 * @param aliveNanos the time in which there was a context
 */
record Totals(CallCounts counts, long aliveNanos, Map<ErrorLog.Kind, Long> errors) {
    static Totals none() {
        return new Totals(new CallCounts(), 0, Map.of());
    }

    Totals plus(Totals other) {
        return combine(other, 1);
    }

    Totals minus(Totals other) {
        return combine(other, -1);
    }

    private Totals combine(Totals other, int sign) {
        CallCounts sum = new CallCounts();
        sum.add(counts, 1);
        sum.add(other.counts, sign);
        Map<ErrorLog.Kind, Long> raised = new LinkedHashMap<>(errors);
        other.errors.forEach((kind, count) -> raised.merge(kind, sign * count, Long::sum));
        raised.values().removeIf(count -> count == 0);
        return new Totals(sum, aliveNanos + sign * other.aliveNanos, raised);
    }
}
