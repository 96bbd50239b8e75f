package io.github.gpa4j.agent.internal.memory;

import io.github.gpa4j.agent.internal.game.CallSites;
import io.github.gpa4j.report.internal.shared.calls.ObjectMemory;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import io.github.gpa4j.report.internal.shared.places.JavaFrame;
import io.github.gpa4j.report.internal.shared.places.Place;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Groups objects by the place that makes them. Finding a place walks the stack, so in a flood of small objects only
 * some get one. Its table's lock guards it.
 */
final class ObjectOrigins {
    private static final int LISTED = 16;
    private static final long ALWAYS_PLACED_BYTES = 64 * 1024;
    private static final long MAX_BURST = 4096;
    private static final long NANOS_PER_WALK = 10_000_000;

    private final Map<Identity, ObjectOrigin> origins = new HashMap<>();
    private final Map<ObjectKind, ObjectOrigin> unknown = new EnumMap<>(ObjectKind.class);

    /** Each walk moves this on, and none is made while it lies in the future. */
    private long paidUntil = System.nanoTime() - MAX_BURST * NANOS_PER_WALK;

    /** Two lines of one method are two places. Two lines of its callers are not. */
    private record Identity(ObjectKind kind, Place methods, Optional<JavaFrame> lead) {}

    /** Returns the origin of the object that the current call makes. */
    ObjectOrigin here(ObjectKind kind, long bytes) {
        if (bytes >= ALWAYS_PLACED_BYTES || takeWalk()) {
            Place place = CallSites.place();
            ObjectOrigin origin = origins.computeIfAbsent(
                    new Identity(kind, place.methods(), place.lead()),
                    unused -> origins.size() < HeapBudget.ORIGINS ? new ObjectOrigin(kind, place) : null);
            if (origin != null) {
                return origin;
            }
        }
        return unknown.computeIfAbsent(kind, unused -> new ObjectOrigin(kind, Place.UNKNOWN));
    }

    private boolean takeWalk() {
        long now = System.nanoTime();
        long credit = Math.min(now - paidUntil, MAX_BURST * NANOS_PER_WALK);
        if (credit < NANOS_PER_WALK) {
            return false;
        }
        paidUntil = now - credit + NANOS_PER_WALK;
        return true;
    }

    List<ObjectMemory.Origin> facts() {
        return Stream.concat(origins.values().stream(), unknown.values().stream())
                .map(ObjectOrigin::facts)
                .toList();
    }

    /** Returns the origins with the most bytes, and after them those that have grown most often. */
    static List<ObjectMemory.Origin> notable(List<ObjectMemory.Origin> all) {
        return Stream.concat(
                        most(all, ObjectMemory.Origin::liveBytes),
                        most(all, origin -> origin.peak().rises()))
                .distinct()
                .toList();
    }

    private static Stream<ObjectMemory.Origin> most(
            List<ObjectMemory.Origin> all, ToLongFunction<ObjectMemory.Origin> amount) {
        return all.stream().sorted(Comparator.comparingLong(amount).reversed()).limit(LISTED);
    }
}
