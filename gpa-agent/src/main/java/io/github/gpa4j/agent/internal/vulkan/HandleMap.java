package io.github.gpa4j.agent.internal.vulkan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The agent's notes on a limited number of Vulkan objects. Thread-safe, and a look-up neither locks nor allocates. */
final class HandleMap<V> {
    private static final ThreadLocal<Key> LOOK_UP = ThreadLocal.withInitial(Key::new);

    private final Map<Key, V> entries = new ConcurrentHashMap<>();
    private final int limit;
    private volatile boolean overflowed;

    private static final class Key {
        long handle;

        Key set(long value) {
            handle = value;
            return this;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && key.handle == handle;
        }

        @Override
        public int hashCode() {
            return Long.hashCode(handle);
        }
    }

    HandleMap(int limit) {
        this.limit = limit;
    }

    @Nullable
    V get(long handle) {
        return entries.get(LOOK_UP.get().set(handle));
    }

    /** Adds an object, and returns false if there is no room for it. */
    boolean put(long handle, V value) {
        if (entries.size() >= limit) {
            overflowed = true;
            return false;
        }
        entries.put(new Key().set(handle), value);
        return true;
    }

    @Nullable
    V remove(long handle) {
        return entries.remove(LOOK_UP.get().set(handle));
    }

    /** Removes the objects that fit, and returns them. */
    List<V> removeIf(Predicate<V> which) {
        List<V> removed = new ArrayList<>();
        entries.values().removeIf(value -> which.test(value) && removed.add(value));
        return removed;
    }

    int size() {
        return entries.size();
    }

    void clear() {
        entries.clear();
        overflowed = false;
    }

    /** Returns whether any object was left out for want of room. */
    boolean overflowed() {
        return overflowed;
    }
}
