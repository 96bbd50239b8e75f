package io.github.gpa4j.internal.frames;

import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameStatistics;
import io.github.gpa4j.internal.sampling.PollingDeadline;
import io.github.gpa4j.internal.sampling.RunReader;
import io.github.gpa4j.spi.Driver;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes finished frames from the ring, oldest first, and hands them over. */
final class FrameCollector {
    /** By this age a frame has left the driver's own thread, however few frames have followed it. */
    private static final long SETTLED_NANOS = 100_000_000;
    /** zink fetches a result only when it is first asked for, so a later frame's can be there a moment sooner. */
    private static final long OVERTAKING_GRACE_NANOS = 1_000_000_000;

    /** Drivers reset a GPU that has hung for this long. */
    private static final long GIVE_UP_NANOS = 10_000_000_000L;

    private final Driver driver;
    private final FrameRing ring;
    private final FrameReader reader;
    private final History history;
    private final FaultReporter faults;
    private final int lag;
    private long unreadable;
    private boolean delivering;
    private boolean inGrace;
    private boolean stopped;

    FrameCollector(Driver driver, FrameRing ring, FrameReader reader, History history, FaultReporter faults) {
        this.driver = driver;
        this.ring = ring;
        this.reader = reader;
        this.history = history;
        this.faults = faults;
        lag = Math.min(driver.pollLag(), ring.capacity() / 2);
    }

    /** Hands over the frames that are finished and that it is cheap to ask about, when so many frames have ended. */
    int poll(long framesEnded, Consumer<? super Frame> consumer) {
        return deliver(framesEnded - 1 - lag, consumer);
    }

    int await(Duration timeout, Consumer<? super Frame> consumer) {
        PollingDeadline waiting = new PollingDeadline(timeout);
        if (ring.size() == 0 || delivering || !faults.checkCurrent(driver)) {
            return 0;
        }
        try {
            driver.flush();
        } catch (RuntimeException | LinkageError failure) {
            faults.report(FaultReporter.Kind.DRIVER, failure);
        }
        int delivered = 0;
        long lastProgress = System.nanoTime();
        try {
            do {
                inGrace = System.nanoTime() - lastProgress < OVERTAKING_GRACE_NANOS;
                int arrived = deliver(Long.MAX_VALUE, consumer);
                lastProgress = arrived > 0 ? System.nanoTime() : lastProgress;
                delivered += arrived;
            } while (ring.size() > 0 && !stopped && waiting.pause());
        } finally {
            inGrace = false;
        }
        // The time may have run out before the grace did.
        return delivered + deliver(Long.MAX_VALUE, consumer);
    }

    /** Returns how many frames were lost to a fault in reading them. */
    long unreadable() {
        return unreadable;
    }

    FrameStatistics statistics() {
        return history.statistics();
    }

    void stop() {
        stopped = true;
    }

    private int deliver(long newestDue, Consumer<? super Frame> consumer) {
        if (delivering || !isDue(0, newestDue) || !faults.checkCurrent(driver)) {
            return 0;
        }
        int delivered = 0;
        delivering = true;
        try {
            boolean lost = contextLost();
            // The bound holds even for a consumer that ends frames itself.
            for (int left = ring.size(); left > 0 && !stopped && (lost || isDue(0, newestDue)); left--) {
                Frame frame = readOldest(lost, newestDue);
                if (frame == null) {
                    break;
                }
                delivered++;
                handOver(frame, consumer);
            }
        } finally {
            delivering = false;
        }
        return delivered;
    }

    /** The frame is a view of its slot, so the slot is freed only afterwards, even if the consumer throws. */
    private void handOver(Frame frame, Consumer<? super Frame> consumer) {
        try {
            consumer.accept(frame);
        } finally {
            if (!stopped) {
                ring.removeOldest();
            }
        }
    }

    private @Nullable Frame readOldest(boolean lost, long newestDue) {
        FrameSlot slot = ring.get(0);
        try {
            String missing = lost ? RunReader.CONTEXT_LOST : null;
            if (!lost && isPending(slot)) {
                // Asking again closes the gap in which the GPU may have finished both frames.
                if (!isOverdue(slot, newestDue) || !isPending(slot)) {
                    return null;
                }
                faults.report(FaultReporter.Kind.NEVER_ARRIVED);
                missing = "the frame's results never arrived";
            }
            FrameView frame = reader.read(slot, missing);
            history.add(frame);
            return frame;
        } catch (RuntimeException | LinkageError failure) {
            faults.report(FaultReporter.Kind.DRIVER, failure);
            ring.scrapOldest();
            unreadable++;
            return null;
        }
    }

    /** A result that is lost would block the ring for good. The GPU works in order, so a later frame gives it away. */
    private boolean isOverdue(FrameSlot slot, long newestDue) {
        boolean crowded = ring.size() >= ring.capacity() - 1 || newestDue == Long.MAX_VALUE;
        for (int age = 1; crowded && !inGrace && isDue(age, newestDue); age++) {
            if (ring.get(age).log.intervalCount() > 0 && !isPending(ring.get(age))) {
                return true;
            }
        }
        return driver.cpuNanos() - slot.endNanos > GIVE_UP_NANOS;
    }

    private boolean isDue(int age, long newestDue) {
        if (age >= ring.size()) {
            return false;
        }
        FrameSlot slot = ring.get(age);
        return slot.index <= newestDue || driver.cpuNanos() - slot.endNanos > SETTLED_NANOS;
    }

    private boolean contextLost() {
        try {
            return driver.lost();
        } catch (RuntimeException | LinkageError failure) {
            faults.report(FaultReporter.Kind.DRIVER, failure);
            return true;
        }
    }

    private static boolean isPending(FrameSlot slot) {
        return slot.log.track().pendingSpan() >= 0;
    }
}
