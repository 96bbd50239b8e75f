package io.github.gpa4j.internal.frames;

import io.github.gpa4j.internal.sampling.ClockPair;
import io.github.gpa4j.internal.sampling.PathNode;
import io.github.gpa4j.spi.Driver;
import io.github.gpa4j.spi.Submissions;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Records frames into the ring. It alone calls the driver while a frame runs, and no fault gets past it. */
final class FrameWriter {
    /** Clocks drift by up to a ten-thousandth, so this keeps the timelines within some tens of microseconds. */
    private static final long CALIBRATION_INTERVAL_NANOS = 250_000_000;

    private final Driver driver;
    private final FrameRing ring;
    private final PassSchedule schedule;
    private final FaultReporter faults;
    private final int memoryInterval;
    private final ClockPair calibration = new ClockPair();
    private @Nullable FrameSlot slot;
    private @Nullable ScheduledPass nextPass;
    private boolean abandoned;
    private long stamp;

    FrameWriter(Driver driver, FrameRing ring, PassSchedule schedule, FaultReporter faults, int memoryInterval) {
        this.driver = driver;
        this.ring = ring;
        this.schedule = schedule;
        this.faults = faults;
        this.memoryInterval = memoryInterval;
        calibration.read(driver);
    }

    /** Starts a frame, unless the ring is full. The native context is current. */
    void start(long startNanos) {
        if (ring.size() == ring.capacity()) {
            return;
        }
        try {
            if (startNanos - calibration.cpuNanos() > CALIBRATION_INTERVAL_NANOS) {
                calibration.read(driver);
            }
            FrameSlot claimed = ring.claim(nextPass());
            nextPass = null;
            claimed.startNanos = startNanos;
            claimed.overflowed = false;
            claimed.calibration.set(calibration);
            claimed.samples.reset(++stamp);
            claimed.log.start(claimed.pass.route().selection());
            slot = claimed;
        } catch (RuntimeException | LinkageError failure) {
            fail(failure);
        }
    }

    /** Returns the kind of frame that will be started next. */
    ScheduledPass nextPass() {
        if (nextPass == null) {
            nextPass = schedule.advance();
        }
        return nextPass;
    }

    /** Adds the submitted logs to the frame, or drops them if it is not being recorded. */
    void join(Submissions submissions, Submissions.Replay replay) {
        try {
            if (slot == null) {
                submissions.drop();
            } else {
                slot.log.join(submissions, replay);
            }
        } catch (RuntimeException | LinkageError failure) {
            fail(failure);
        }
    }

    /** Sets the CPU's clock for the next boundary of a log that is joining. */
    void recordedAt(long cpuNanos) {
        if (slot != null) {
            slot.log.recordedAt(cpuNanos);
        }
    }

    void begin(PathNode node) {
        try {
            if (slot != null) {
                slot.log.begin(node);
            }
        } catch (RuntimeException | LinkageError failure) {
            fail(failure);
        }
    }

    void end() {
        try {
            if (slot != null) {
                slot.log.end();
            }
        } catch (RuntimeException | LinkageError failure) {
            fail(failure);
        }
    }

    /** Notes that a sample was left out, so that what the frame gives for its path may be only a part. */
    void overflowed() {
        if (slot != null) {
            slot.overflowed = true;
        }
    }

    /** Returns whether a frame is being recorded that reads hardware counters. */
    boolean intrusive() {
        FrameSlot recording = slot;
        return recording != null && recording.pass.intrusive();
    }

    /** Puts the frame in flight, and returns whether there was one to put. */
    boolean commit(long index, long endNanos, boolean unbalanced) {
        FrameSlot ended = slot;
        if (ended == null) {
            return false;
        }
        try {
            ended.log.finish();
            boolean memoryDue = memoryInterval > 0 && index % memoryInterval == 0;
            ended.memory = memoryDue ? Optional.of(driver.memory()) : Optional.empty();
        } catch (RuntimeException | LinkageError failure) {
            fail(failure);
            return false;
        }
        ended.index = index;
        ended.endNanos = endNanos;
        ended.unbalanced = unbalanced;
        slot = null;
        ring.commit();
        return true;
    }

    /** Gives up the frame without calling the driver. {@link #tidy} then stops what it left counting. */
    void abandon() {
        abandoned |= slot != null;
        slot = null;
    }

    /** Returns whether an abandoned frame may still be counting. */
    boolean untidy() {
        return abandoned;
    }

    /** Ends an abandoned frame's spans. The native context is current. */
    void tidy() {
        if (abandoned) {
            abandoned = false;
            ring.scrapClaimed();
        }
    }

    private void fail(Throwable failure) {
        faults.report(FaultReporter.Kind.DRIVER, failure);
        slot = null;
        ring.scrapClaimed();
    }
}
