package io.github.gpa4j.vk.internal.log;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import org.jspecify.annotations.Nullable;

/**
 * A queue for any number of threads that neither locks nor allocates, which none of the JDK's manages. Each cell has a
 * turn, which says whether the writer or the reader of some position may use it next.
 */
final class BoundedQueue<T> {
    private final @Nullable Object[] cells;
    private final AtomicLongArray turns;
    private final AtomicLong head = new AtomicLong();
    private final AtomicLong tail = new AtomicLong();

    /** Makes a queue whose capacity is a power of two. */
    BoundedQueue(int capacity) {
        cells = new Object[capacity];
        turns = new AtomicLongArray(capacity);
        for (int cell = 0; cell < capacity; cell++) {
            turns.set(cell, cell);
        }
    }

    /** Adds an item, and returns whether there was room. */
    boolean offer(T item) {
        while (true) {
            long position = tail.get();
            int cell = (int) position & (cells.length - 1);
            long turn = turns.get(cell);
            if (turn < position) {
                return false;
            }
            if (turn == position && tail.compareAndSet(position, position + 1)) {
                cells[cell] = item;
                turns.set(cell, position + 1);
                return true;
            }
        }
    }

    /** Takes the oldest item, or returns null if there is none or its writer has not finished. */
    @SuppressWarnings("unchecked") // Only offer stores in the cells.
    @Nullable
    T poll() {
        while (true) {
            long position = head.get();
            int cell = (int) position & (cells.length - 1);
            long turn = turns.get(cell);
            if (turn <= position) {
                return null;
            }
            if (turn == position + 1 && head.compareAndSet(position, position + 1)) {
                T item = (T) cells[cell];
                cells[cell] = null;
                turns.set(cell, position + cells.length);
                return item;
            }
        }
    }
}
