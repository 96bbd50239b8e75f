package io.github.gpa4j.internal.frames;

import io.github.gpa4j.spi.Driver;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The frames in flight, oldest first, and behind them the slot of the frame being recorded. */
final class FrameRing {
    private final Driver driver;
    private final @Nullable FrameSlot[] slots;
    private int oldest;
    private int size;

    FrameRing(Driver driver, int capacity) {
        this.driver = driver;
        slots = new FrameSlot[capacity];
    }

    int capacity() {
        return slots.length;
    }

    int size() {
        return size;
    }

    /** Returns a frame in flight, counted from the oldest. */
    FrameSlot get(int age) {
        return Objects.requireNonNull(slots[(oldest + age) % slots.length]);
    }

    /** Returns the slot for a new frame. The ring must not be full. */
    FrameSlot claim(ScheduledPass pass) {
        int at = (oldest + size) % slots.length;
        FrameSlot slot = slots[at];
        if (slot == null) {
            slot = new FrameSlot(driver, pass);
            slots[at] = slot;
        }
        slot.pass = pass;
        return slot;
    }

    /** Puts the claimed frame in flight. */
    void commit() {
        size++;
    }

    void removeOldest() {
        oldest = (oldest + 1) % slots.length;
        size--;
    }

    /** Throws away the claimed slot, whose track cannot be trusted after a fault. */
    void scrapClaimed() {
        scrap((oldest + size) % slots.length);
    }

    /** Throws away the oldest frame with its track. */
    void scrapOldest() {
        scrap(oldest);
        removeOldest();
    }

    void release() {
        for (int at = 0; at < slots.length; at++) {
            scrap(at);
        }
        size = 0;
    }

    private void scrap(int at) {
        FrameSlot slot = slots[at];
        slots[at] = null;
        if (slot != null) {
            slot.log.release();
        }
    }
}
