package io.github.gpa4j.report.internal.record;

import io.github.gpa4j.Frame;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;

/**
 * A {@link FrameQueue} that is replaced by a larger one when the frames are too large for it. It never grows because
 * the reader is slow, so it allocates a few times in a run at most. One thread writes at a time and one reads.
 */
final class GrowingFrameQueue {
    /** 80 MiB. */
    private static final int MAX_CAPACITY = 1 << 23;

    /** The queue takes no more than the heap divided by this, since the heap is the game's. */
    private static final int HEAP_DIVISOR = 8;

    /** One poll often delivers several frames at once. */
    private static final int MIN_FRAMES = 4;

    /** The queues that replaced the one being read, oldest first. */
    private final Queue<FrameQueue> replacements = new ConcurrentLinkedQueue<>();

    private FrameQueue writing;
    private FrameQueue reading;
    private int maxCapacity;

    /** Makes a queue that may grow as far as this JVM's heap allows. */
    GrowingFrameQueue() {
        this(Runtime.getRuntime().maxMemory() / HEAP_DIVISOR);
    }

    GrowingFrameQueue(long maxBytes) {
        this(FrameQueue.INITIAL_CAPACITY, maxBytes);
    }

    private GrowingFrameQueue(int firstCapacity, long maxBytes) {
        maxCapacity = (int) Long.highestOneBit(Math.min(MAX_CAPACITY, maxBytes / FrameQueue.BYTES_PER_WORD));
        writing = new FrameQueue(firstCapacity);
        reading = writing;
    }

    /** Returns a queue that takes no more than so many bytes, and so never grows. */
    static GrowingFrameQueue fixed(int bytes) {
        return new GrowingFrameQueue(Integer.highestOneBit(bytes / FrameQueue.BYTES_PER_WORD), bytes);
    }

    /** Grows if the frame calls for it, and returns whether such a frame can be held at all. */
    boolean growFor(Frame frame) {
        long needed = FrameQueue.capacityFor(frame);
        int wanted = (int) Math.min(maxCapacity, Long.highestOneBit(MIN_FRAMES * needed - 1) << 1);
        if (wanted > writing.capacity() && wanted >= needed) {
            try {
                FrameQueue larger = new FrameQueue(wanted);
                replacements.add(larger);
                writing = larger;
            } catch (OutOfMemoryError noRoom) {
                maxCapacity = writing.capacity();
            }
        }
        return needed <= writing.capacity();
    }

    /** Returns the queue to write to. */
    FrameQueue tail() {
        return writing;
    }

    /** Hands over the entries that are there at the start, oldest first, for as long as the reader returns true. */
    void drain(Predicate<Entry> reader) {
        // Count them before reading: a queue that has been replaced by then gets no more entries.
        for (int left = replacements.size(); drain(reading, reader) && left > 0; left--) {
            reading = replacements.remove();
        }
    }

    private static boolean drain(FrameQueue queue, Predicate<Entry> reader) {
        long end = queue.end();
        for (Entry entry = queue.take(end); entry != null; entry = queue.take(end)) {
            if (!reader.test(entry)) {
                return false;
            }
        }
        return true;
    }
}
