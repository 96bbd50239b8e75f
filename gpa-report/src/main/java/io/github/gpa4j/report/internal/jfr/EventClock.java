package io.github.gpa4j.report.internal.jfr;

import java.lang.reflect.Field;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import jdk.jfr.Event;
import org.jspecify.annotations.Nullable;

/**
 * Places events at the time they happened. The GPU's results come several frames late, and an event stamped at its
 * commit would lie beside the wrong GC pause. Flight Recorder has no call for this, but it adds the fields
 * {@code startTime} and {@code duration} to each of our event classes, in ticks of its own clock, and commits what they
 * hold. Where a JDK does otherwise, events are stamped at their commit.
 *
 * @param reading both clocks, read together just now
 * @param ticksPerNano the rate of Flight Recorder's clock, or NaN if events cannot be placed
 */
record EventClock(Reading reading, double ticksPerNano) {
    static final EventClock UNPLACED = new EventClock(new Reading(0, 0), Double.NaN);

    private static final int TRIES = 5;
    /** A time further off than this is on another clock, such as the mock's. */
    private static final long OLDEST_NANOS = 60_000_000_000L;
    /** Long enough to tell the rate to a few parts in ten thousand; it grows more exact as the run goes on. */
    private static final long MIN_BASE_NANOS = 5_000_000;

    private static final AtomicReference<@Nullable Reading> FIRST = new AtomicReference<>();
    private static final ClassValue<List<Field>> TIME_FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            try {
                Field[] fields = {type.getDeclaredField("startTime"), type.getDeclaredField("duration")};
                Field.setAccessible(fields, true);
                return List.of(fields);
            } catch (NoSuchFieldException | RuntimeException otherwise) {
                return List.of();
            }
        }
    };

    static EventClock now() {
        try {
            Reading now = read();
            if (now.ticks() == 0) {
                return UNPLACED;
            }
            FIRST.compareAndSet(null, now);
            Reading first = Objects.requireNonNull(FIRST.get());
            while (now.nanos() - first.nanos() < MIN_BASE_NANOS) {
                LockSupport.parkNanos(MIN_BASE_NANOS);
                now = read();
            }
            double rate = (double) (now.ticks() - first.ticks()) / (now.nanos() - first.nanos());
            return rate > 0 ? new EventClock(now, rate) : UNPLACED;
        } catch (IllegalAccessException | IllegalArgumentException otherwise) {
            return UNPLACED;
        }
    }

    /** Takes the closest of a few tries, since the thread may be put aside between the two clocks. */
    private static Reading read() throws IllegalAccessException {
        Reading best = UNPLACED.reading();
        long narrowest = Long.MAX_VALUE;
        for (int i = 0; i < TRIES; i++) {
            // Only an enabled type reads the clock.
            for (Event probe : List.of(new Events.FrameEvent(), new Events.SampleEvent(), new Events.ValueEvent())) {
                List<Field> fields = TIME_FIELDS.get(probe.getClass());
                long before = System.nanoTime();
                probe.begin();
                long width = System.nanoTime() - before;
                long ticks = fields.isEmpty() ? 0 : fields.get(0).getLong(probe);
                if (ticks != 0 && width < narrowest) {
                    narrowest = width;
                    best = new Reading(before + width / 2, ticks);
                }
            }
        }
        return best;
    }

    void commit(Event event, long startNanos, long endNanos) {
        List<Field> fields = TIME_FIELDS.get(event.getClass());
        boolean sameClock = Math.abs(startNanos - reading.nanos()) < OLDEST_NANOS;
        if (sameClock && !Double.isNaN(ticksPerNano) && !fields.isEmpty()) {
            long start = reading.ticks() + Math.round((startNanos - reading.nanos()) * ticksPerNano);
            try {
                // Zero means "not set" in either field.
                fields.get(0).setLong(event, Math.max(1, start));
                fields.get(1).setLong(event, Math.max(1, Math.round((endNanos - startNanos) * ticksPerNano)));
            } catch (IllegalAccessException impossible) {
                throw new IllegalStateException("The fields were made accessible.", impossible);
            }
        }
        event.commit();
    }

    record Reading(long nanos, long ticks) {}
}
