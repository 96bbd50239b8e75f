package io.github.gpa4j.vk.internal.log;

import io.github.gpa4j.internal.shared.log.Log;
import io.github.gpa4j.vk.internal.calls.QueueFamily;
import io.github.gpa4j.vk.internal.calls.VkCalls;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Owns a device's logs, and with them all our Vulkan objects. For any thread. */
public final class LogPool {
    static final int MAX_LOGS = 4096;

    private final VkCalls calls;
    private final Queue<CommandLog> all = new ConcurrentLinkedQueue<>();
    private final BoundedQueue<CommandLog> free = new BoundedQueue<>(2 * MAX_LOGS);
    private final BoundedQueue<CommandLog> unfinished = new BoundedQueue<>(2 * MAX_LOGS);
    private final AtomicInteger made = new AtomicInteger();
    private volatile boolean closed;

    /** Starts with no log. */
    public LogPool(VkCalls calls) {
        this.calls = calls;
    }

    /** Returns whether the objects have been destroyed. */
    public boolean closed() {
        return closed;
    }

    /** Destroys the objects that the GPU has done with, and returns whether that was all of them. */
    public boolean close() {
        closed = true;
        Set<CommandLog> running = Collections.newSetFromMap(new IdentityHashMap<>());
        all.stream().filter(CommandLog::mayBeRunning).forEach(log -> addWithSecondaries(log, running));
        all.stream().filter(log -> !running.contains(log)).forEach(CommandLog::destroy);
        all.clear();
        if (!running.isEmpty()) {
            Log.warn("The VkBackend was closed while " + running.size() + " command buffers had not finished, so their"
                    + " queries are not freed. Call vkDeviceWaitIdle first.");
        }
        return running.isEmpty();
    }

    /** Returns a free log, or null if there are too many. */
    @Nullable
    CommandLog take(QueueFamily family) {
        CommandLog late = unfinished.poll();
        if (late != null) {
            recycle(late);
        }
        CommandLog log = free.poll();
        if (log == null && made.getAndUpdate(count -> Math.min(count + 1, MAX_LOGS)) < MAX_LOGS) {
            log = new CommandLog(calls, this, family);
            all.add(log);
        }
        return log;
    }

    /** Takes back a log that nothing holds. One whose last submission has not been seen to end is set aside. */
    void recycle(CommandLog log) {
        if (closed) {
            return;
        }
        if (log.mayBeRunning()) {
            unfinished.offer(log);
        } else {
            log.clear();
            free.offer(log);
        }
    }

    private static void addWithSecondaries(CommandLog log, Set<CommandLog> logs) {
        logs.add(log);
        log.secondaries().forEach(secondary -> addWithSecondaries(secondary, logs));
    }
}
