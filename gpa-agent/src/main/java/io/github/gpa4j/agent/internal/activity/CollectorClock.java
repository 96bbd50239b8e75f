package io.github.gpa4j.agent.internal.activity;

import io.github.gpa4j.report.internal.shared.activity.ActivityKind;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The pauses of one garbage collector, which the JVM counts in whole milliseconds. Needs {@code java.management}. */
final class CollectorClock {
    private final GarbageCollectorMXBean collector;
    private final String name;
    private long countBefore;
    private long millisBefore;

    private CollectorClock(GarbageCollectorMXBean collector) {
        this.collector = collector;
        name = collector.getName();
        countBefore = collector.getCollectionCount();
        millisBefore = collector.getCollectionTime();
    }

    /** ZGC and Shenandoah also report their cycles, which run beside the game and do not stop it. */
    static List<CollectorClock> ofThisJvm() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .filter(collector -> !collector.getName().endsWith("Cycles"))
                .map(CollectorClock::new)
                .toList();
    }

    /** Adds the pauses since the last call to a frame. */
    void endFrame(LoggedFrame frame, long frameNanos) {
        long count = collector.getCollectionCount();
        if (count > countBefore) {
            long millis = collector.getCollectionTime();
            long nanos = Math.min(frameNanos, TimeUnit.MILLISECONDS.toNanos(millis - millisBefore));
            frame.add(ActivityKind.COLLECTION, name, null, count - countBefore, nanos, 0, false);
            countBefore = count;
            millisBefore = millis;
        }
    }
}
