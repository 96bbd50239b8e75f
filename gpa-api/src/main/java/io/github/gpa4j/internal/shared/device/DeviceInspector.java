package io.github.gpa4j.internal.shared.device;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.Counter;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.internal.context.ActiveContext;
import io.github.gpa4j.internal.context.StableClocks;
import io.github.gpa4j.internal.counters.AvailableCounter;
import io.github.gpa4j.internal.counters.Lookup;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.Query;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What an open context knows about its device, beyond its public methods. A disabled context has nothing. */
public final class DeviceInspector {
    private DeviceInspector() {}

    /** Returns the hardware counters as the driver presents them. */
    public static Hardware hardware(GpaContext context) {
        return context instanceof ActiveContext active
                ? active.availableCounters().hardware()
                : Hardware.none(context.clocks().reason());
    }

    /** Returns the driver's own clause for why a query cannot be read, or null if it can. */
    public static @Nullable String whyLacking(GpaContext context, Query query) {
        return context instanceof ActiveContext active
                ? active.driver().whyLacking(query)
                : context.clocks().reason();
    }

    /** Returns the counters that are portable or of this chip's family and yet not offered, grouped by the cause. */
    public static Map<String, List<String>> lackingByCause(GpaContext context) {
        Map<String, List<String>> lacking = new LinkedHashMap<>();
        if (context instanceof ActiveContext active) {
            for (String name : active.availableCounters().expectedNames()) {
                Lookup lookup = active.availableCounters().find(name);
                if (lookup.counter() == null) {
                    lacking.computeIfAbsent(lookup.cause(), first -> new ArrayList<>())
                            .add(name);
                }
            }
        }
        return lacking;
    }

    /** Returns the queries that a context's counter reads, through however many formulas. */
    public static List<Query> queriesReadBy(Counter counter) {
        return counter instanceof AvailableCounter available ? available.queries() : List.of();
    }

    /** Closes a context that its own thread has stopped using. Only for a device that is current on no thread. */
    public static void closeOnAnyThread(GpaContext context) {
        if (context instanceof ActiveContext active) {
            active.closeOnAnyThread();
        }
    }

    /** Asks the driver to hold its clocks steady until the context closes, and returns what it answered. */
    public static Clocks tryStableClocks(GpaContext context) {
        return StableClocks.hold(context);
    }
}
