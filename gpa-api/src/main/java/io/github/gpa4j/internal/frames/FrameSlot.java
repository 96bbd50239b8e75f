package io.github.gpa4j.internal.frames;

import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.internal.sampling.ClockPair;
import io.github.gpa4j.internal.sampling.SampleTable;
import io.github.gpa4j.internal.sampling.SpanLog;
import io.github.gpa4j.spi.Driver;
import java.util.Optional;

/** One frame in flight. Reused; its fields are for the ring's writer and reader alone. */
final class FrameSlot {
    final SampleTable samples = new SampleTable();
    final ClockPair calibration = new ClockPair();
    final SpanLog log;
    ScheduledPass pass;
    long index;
    long startNanos;
    long endNanos;
    boolean unbalanced;
    boolean overflowed;
    Optional<MemorySnapshot> memory = Optional.empty();

    FrameSlot(Driver driver, ScheduledPass pass) {
        log = new SpanLog(driver, samples);
        this.pass = pass;
    }
}
