package io.github.gpa4j.report.internal.record;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Frame;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.Values;
import io.github.gpa4j.report.internal.model.Loss;
import io.github.gpa4j.report.internal.model.Swap;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A bounded queue of frames and swaps, copied into arrays made once. One thread writes at a time and one reads; neither
 * ever waits for the other. Numbers go into one ring, and references to objects that already exist into another.
 */
final class FrameQueue {
    /** Ten seconds of frames with 50 samples and 3 counters, in 5 MiB. Every capacity is a power of two. */
    static final int INITIAL_CAPACITY = 1 << 19;

    /** The heap that one unit of capacity takes: a word, and half a compressed reference. */
    static final int BYTES_PER_WORD = 10;

    private static final long FRAME = 0;
    private static final long SWAP = 1;
    private static final int FRAME_WORDS = 11;
    private static final int SAMPLE_WORDS = 3;
    private static final int VALUE_WORDS = 3;
    private static final int RUN_WORDS = 5;
    private static final int SWAP_WORDS = 9;
    private static final int STATUS_BITS = 8;
    private static final Value.Status[] STATUSES = Value.Status.values();

    private final long[] words;
    private final @Nullable Object[] references;

    // The writer's side. Setting wordsPublished hands over all that was written before.
    private long wordsWritten;
    private long referencesWritten;
    private volatile long wordsPublished;

    // The reader's side.
    private long wordsRead;
    private long referencesRead;
    private volatile long wordsFreed;
    private volatile long referencesFreed;

    /** Makes a queue of so many words, and half as many references. */
    FrameQueue(int capacity) {
        words = new long[capacity];
        references = new Object[capacity / 2];
    }

    int capacity() {
        return words.length;
    }

    /** Returns the capacity that a queue needs to hold this frame alone. */
    static long capacityFor(Frame frame) {
        return Math.max(wordsIn(frame), 2 * maxReferencesIn(frame));
    }

    private static long wordsIn(Frame frame) {
        long perSample = SAMPLE_WORDS + (long) frame.counters().size() * VALUE_WORDS;
        return FRAME_WORDS + frame.sampleCount() * perSample + (long) frame.intervalCount() * RUN_WORDS;
    }

    /** The counters and the memory; and for each sample its name, and up to two reasons for each counter. */
    private static long maxReferencesIn(Frame frame) {
        return 2 + frame.sampleCount() * (1 + 2L * frame.counters().size());
    }

    /** Copies a frame, or returns false if there is no room. If the frame throws, the ring is as before. */
    boolean offer(Frame frame) {
        if (!hasRoom(wordsIn(frame), maxReferencesIn(frame))) {
            return false;
        }
        long referencesBefore = referencesWritten;
        try {
            copy(frame, frame.counters());
        } catch (RuntimeException stale) {
            wordsWritten = wordsPublished;
            referencesWritten = referencesBefore;
            throw stale;
        }
        wordsPublished = wordsWritten;
        return true;
    }

    /** Copies a swap, or returns false if there is no room. */
    boolean offer(
            long index,
            long startNanos,
            long durationNanos,
            long calls,
            long draws,
            long glNanos,
            long busyNanos,
            boolean disturbed) {
        if (!hasRoom(SWAP_WORDS, 0)) {
            return false;
        }
        put(SWAP);
        put(index);
        put(startNanos);
        put(durationNanos);
        put(calls);
        put(draws);
        put(glNanos);
        put(busyNanos);
        put(disturbed ? 1 : 0);
        wordsPublished = wordsWritten;
        return true;
    }

    private boolean hasRoom(long moreWords, long moreReferences) {
        return wordsWritten + moreWords - wordsFreed <= words.length
                && referencesWritten + moreReferences - referencesFreed <= references.length;
    }

    private void copy(Frame frame, List<Counter> counters) {
        int samples = frame.sampleCount();
        int runs = frame.intervalCount();
        put(FRAME);
        put(frame.index());
        put(frame.startNanos());
        put(frame.durationNanos());
        put(Double.doubleToRawLongBits(frame.gpuNanos()));
        put(frame.gpuStatus().ordinal());
        put(frame.intrusive() ? 1 : 0);
        put(frame.unbalanced() ? 1 : 0);
        put(frame.overflowed() ? 1 : 0);
        put(samples);
        put(runs);
        putReference(counters);
        putReference(frame.memory().orElse(null));
        for (int sample = 0; sample < samples; sample++) {
            putReference(frame.name(sample));
            put(frame.parent(sample));
            put(frame.count(sample));
            put(frame.cpuNanos(sample));
            for (int counter = 0; counter < counters.size(); counter++) {
                copyValue(frame, sample, counter);
            }
        }
        for (int run = 0; run < runs; run++) {
            put(frame.intervalSample(run));
            put(frame.cpuStart(run));
            put(frame.cpuEnd(run));
            put(frame.gpuStart(run));
            put(frame.gpuEnd(run));
        }
    }

    private void copyValue(Frame frame, int sample, int counter) {
        Value.Status status = frame.status(sample, counter);
        Value.Status selfStatus = frame.selfStatus(sample, counter);
        put((long) status.ordinal() << STATUS_BITS | selfStatus.ordinal());
        put(Double.doubleToRawLongBits(frame.value(sample, counter)));
        put(Double.doubleToRawLongBits(frame.self(sample, counter)));
        if (status != Value.Status.MEASURED) {
            putReference(frame.reason(sample, counter));
        }
        if (selfStatus != Value.Status.MEASURED) {
            putReference(frame.selfReason(sample, counter));
        }
    }

    private void put(long word) {
        words[(int) (wordsWritten++ & (words.length - 1))] = word;
    }

    private void putReference(@Nullable Object reference) {
        references[(int) (referencesWritten++ & (references.length - 1))] = reference;
    }

    /** Returns a mark behind all that has been offered so far. */
    long end() {
        return wordsPublished;
    }

    /** Takes the oldest entry before a mark and frees its room, or returns null if there is none. */
    @Nullable
    Entry take(long end) {
        if (wordsRead >= end) {
            return null;
        }
        Entry entry;
        if (word() == SWAP) {
            Swap swap = new Swap(word(), word(), word(), word(), word(), word(), word(), word() != 0);
            entry = new Entry(Loss.SWAPS, 1, sink -> sink.swap(swap));
        } else {
            Capture frame = takeFrame();
            entry = new Entry(Loss.FRAMES, 1, sink -> sink.capture(frame));
        }
        referencesFreed = referencesRead;
        wordsFreed = wordsRead;
        return entry;
    }

    @SuppressWarnings("unchecked") // It was put in as such a list.
    private Capture takeFrame() {
        Capture.Timing timing = new Capture.Timing(
                word(),
                word(),
                word(),
                Double.longBitsToDouble(word()),
                STATUSES[(int) word()],
                word() != 0,
                word() != 0,
                word() != 0);
        int sampleCount = (int) word();
        int runCount = (int) word();
        List<Counter> counters = (List<Counter>) Objects.requireNonNull(reference());
        MemorySnapshot memory = (MemorySnapshot) reference();
        List<Capture.Sample> samples = new ArrayList<>(sampleCount);
        for (int i = 0; i < sampleCount; i++) {
            samples.add(takeSample(counters.size()));
        }
        List<Capture.Run> runs = new ArrayList<>(runCount);
        for (int i = 0; i < runCount; i++) {
            runs.add(new Capture.Run((int) word(), word(), word(), word(), word()));
        }
        return new Capture("", timing, counters, samples, runs, memory == null ? Map.of() : figures(memory));
    }

    private Capture.Sample takeSample(int counters) {
        String name = String.valueOf(reference());
        int parent = (int) word();
        int count = (int) word();
        long cpuNanos = word();
        List<Value> values = new ArrayList<>(counters);
        List<Value> selves = new ArrayList<>(counters);
        for (int i = 0; i < counters; i++) {
            int statuses = (int) word();
            values.add(takeValue(STATUSES[statuses >> STATUS_BITS]));
            selves.add(takeValue(STATUSES[statuses & ((1 << STATUS_BITS) - 1)]));
        }
        return new Capture.Sample(name, parent, count, cpuNanos, values, selves.equals(values) ? values : selves);
    }

    private Value takeValue(Value.Status status) {
        double number = Double.longBitsToDouble(word());
        return Values.of(number, status, status == Value.Status.MEASURED ? "" : String.valueOf(reference()));
    }

    private static Map<MemorySnapshot.Figure, Long> figures(MemorySnapshot memory) {
        Map<MemorySnapshot.Figure, Long> figures = new EnumMap<>(MemorySnapshot.Figure.class);
        for (MemorySnapshot.Figure figure : MemorySnapshot.Figure.values()) {
            memory.bytes(figure).ifPresent(bytes -> figures.put(figure, bytes));
        }
        return figures;
    }

    private long word() {
        return words[(int) (wordsRead++ & (words.length - 1))];
    }

    private @Nullable Object reference() {
        int at = (int) (referencesRead++ & (references.length - 1));
        Object reference = references[at];
        references[at] = null;
        return reference;
    }
}
