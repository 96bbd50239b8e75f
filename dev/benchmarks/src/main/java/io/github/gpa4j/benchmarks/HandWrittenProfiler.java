package io.github.gpa4j.benchmarks;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.AMDPerformanceMonitor;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.opengl.GL44C;
import org.lwjgl.system.MemoryUtil;

/** The least that a careful programmer would write in LWJGL: a ring of queries and monitors, read 7 frames later. */
final class HandWrittenProfiler {
    private static final int RING = 16;
    private static final int LAG = 7;
    private static final int SAMPLES = Contest.SAMPLES;
    private static final int RECORD_BYTES = 16;

    private final List<String> events;
    private final int[][] queries = new int[RING][2 * SAMPLES];
    private final int[][] monitors = new int[RING][SAMPLES];
    private final long[][] cpuNanos = new long[RING][2 * SAMPLES];
    private final long[] frameNumbers = new long[RING];
    // LWJGL passes a buffer's number of elements where GL wants its bytes, so both have an element for each byte.
    private final IntBuffer answer = BufferUtils.createIntBuffer(Integer.BYTES);
    private final IntBuffer records;
    private final LongBuffer nanos = BufferUtils.createLongBuffer(1);
    private long frame;
    private int oldest;
    private int inFlight;
    private double total;

    /** Takes events as {@code GROUP.id}, which may be none. */
    HandWrittenProfiler(List<String> events) {
        this.events = events;
        records = BufferUtils.createIntBuffer(events.size() * RECORD_BYTES);
        for (int slot = 0; slot < RING; slot++) {
            GL33C.glGenQueries(queries[slot]);
            if (!events.isEmpty()) {
                AMDPerformanceMonitor.glGenPerfMonitorsAMD(monitors[slot]);
            }
        }
        for (String event : events) {
            int dot = event.indexOf('.');
            int group = group(event.substring(0, dot));
            int[] counter = {Integer.parseInt(event.substring(dot + 1))};
            Stream.of(monitors)
                    .flatMapToInt(IntStream::of)
                    .forEach(monitor ->
                            AMDPerformanceMonitor.glSelectPerfMonitorCountersAMD(monitor, true, group, counter));
        }
    }

    private static int group(String name) {
        int[] count = new int[1];
        int[] groups = new int[1024];
        AMDPerformanceMonitor.glGetPerfMonitorGroupsAMD(count, groups);
        ByteBuffer text = BufferUtils.createByteBuffer(64);
        int[] length = new int[1];
        for (int i = 0; i < count[0]; i++) {
            AMDPerformanceMonitor.glGetPerfMonitorGroupStringAMD(groups[i], length, text);
            if (MemoryUtil.memASCII(text, length[0]).equals(name)) {
                return groups[i];
            }
        }
        throw new IllegalStateException("The driver has no group " + name + "; use scripts/on-radeonsi navi21.");
    }

    void recordFrame() {
        frame++;
        if (inFlight == RING) {
            return;
        }
        int slot = (oldest + inFlight++) % RING;
        frameNumbers[slot] = frame;
        boolean hardware = !events.isEmpty();
        for (int sample = 0; sample < SAMPLES; sample++) {
            stamp(slot, 2 * sample);
            if (hardware) {
                // Without this flush radeonsi sometimes adds the previous monitor's counts.
                GL33C.glFlush();
                AMDPerformanceMonitor.glBeginPerfMonitorAMD(monitors[slot][sample]);
                AMDPerformanceMonitor.glEndPerfMonitorAMD(monitors[slot][sample]);
            }
            stamp(slot, 2 * sample + 1);
        }
    }

    private void stamp(int slot, int boundary) {
        cpuNanos[slot][boundary] = System.nanoTime();
        GL33C.glQueryCounter(queries[slot][boundary], GL33C.GL_TIMESTAMP);
    }

    /** Reads the finished frames, and returns how many there were. */
    int poll() {
        int delivered = 0;
        while (inFlight > 0 && frame - frameNumbers[oldest] >= LAG && finished(oldest)) {
            for (int sample = 0; sample < SAMPLES; sample++) {
                read(oldest, sample);
            }
            oldest = (oldest + 1) % RING;
            inFlight--;
            delivered++;
        }
        return delivered;
    }

    private boolean finished(int slot) {
        GL33C.glGetQueryObjectiv(queries[slot][2 * SAMPLES - 1], GL33C.GL_QUERY_RESULT_AVAILABLE, answer);
        if (answer.get(0) == 0) {
            return false;
        }
        for (int sample = 0; sample < SAMPLES && !events.isEmpty(); sample++) {
            if (ask(monitors[slot][sample], AMDPerformanceMonitor.GL_PERFMON_RESULT_AVAILABLE_AMD) == 0) {
                return false;
            }
        }
        return true;
    }

    private int ask(int monitor, int question) {
        AMDPerformanceMonitor.glGetPerfMonitorCounterDataAMD(monitor, question, answer, null);
        return answer.get(0);
    }

    private void read(int slot, int sample) {
        long start = timestamp(queries[slot][2 * sample]);
        long end = timestamp(queries[slot][2 * sample + 1]);
        total += (double) (end - start + cpuNanos[slot][2 * sample + 1] - cpuNanos[slot][2 * sample]);
        // Mesa writes a whole result whatever room it is offered, so its size is asked first.
        if (!events.isEmpty()
                && ask(monitors[slot][sample], AMDPerformanceMonitor.GL_PERFMON_RESULT_SIZE_AMD)
                        == events.size() * RECORD_BYTES) {
            AMDPerformanceMonitor.glGetPerfMonitorCounterDataAMD(
                    monitors[slot][sample], AMDPerformanceMonitor.GL_PERFMON_RESULT_AMD, records, null);
            for (int i = 0; i < events.size(); i++) {
                total += (double) MemoryUtil.memGetLong(MemoryUtil.memAddress(records) + (long) i * RECORD_BYTES + 8);
            }
        }
    }

    /** Reads as gpa4j does, since on radeonsi a read that may wait costs a third more. */
    private long timestamp(int query) {
        GL33C.glGetQueryObjectui64v(query, GL44C.GL_QUERY_RESULT_NO_WAIT, nanos);
        return nanos.get(0);
    }

    /** Returns the sum of all that was read, so that the compiler cannot drop the reading. */
    double total() {
        return total;
    }
}
