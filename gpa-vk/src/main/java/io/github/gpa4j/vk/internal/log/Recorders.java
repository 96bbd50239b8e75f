package io.github.gpa4j.vk.internal.log;

import io.github.gpa4j.internal.shared.log.Log;
import io.github.gpa4j.vk.CommandSampler;
import io.github.gpa4j.vk.internal.calls.VkCalls;
import io.github.gpa4j.vk.internal.calls.VkGpu;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The recorders of a device's command buffers, by handle, and what they share. For any thread. */
public final class Recorders {
    private static final int MAX_BUFFERS = 65_536;
    private static final ThreadLocal<Handle> PROBE = ThreadLocal.withInitial(Handle::new);

    final VkGpu gpu;
    final VkCalls calls;
    final LogPool logs;
    final SubmissionQueue queue;
    private final Map<Handle, CommandRecorder> recorders = new ConcurrentHashMap<>();
    private final Set<String> warned = ConcurrentHashMap.newKeySet();

    /** Starts with none. */
    public Recorders(VkGpu gpu, VkCalls calls, LogPool logs, SubmissionQueue queue) {
        this.gpu = gpu;
        this.calls = calls;
        this.logs = logs;
        this.queue = queue;
    }

    /** Returns a buffer's recorder, making it if the buffer is new. */
    public CommandSampler of(long commands, int family) {
        if (family < 0 || family >= gpu.families().size()) {
            throw new IllegalArgumentException("There is no queue family " + family + ". The device has "
                    + gpu.families().size() + ", numbered from 0.");
        }
        CommandRecorder recorder = find(commands);
        if (recorder == null) {
            boolean room = recorders.size() < MAX_BUFFERS;
            recorder = new CommandRecorder(this, commands, room);
            if (room) {
                recorders.put(new Handle().set(commands), recorder);
            }
        }
        recorder.useFamily(gpu.families().get(family));
        return recorder;
    }

    /** Notes that a primary buffer is about to be submitted. */
    public void submitting(long commands) {
        if (!logs.closed()) {
            queue.submit(finishedLog(commands));
        }
    }

    /** Forgets a buffer. */
    public void freed(long commands) {
        CommandRecorder recorder = recorders.remove(PROBE.get().set(commands));
        if (recorder != null) {
            recorder.reset();
        }
    }

    /** Returns a buffer's log if its recording has ended. */
    @Nullable
    CommandLog finishedLog(long commands) {
        CommandRecorder recorder = find(commands);
        return recorder == null ? null : recorder.finishedLog();
    }

    /** Logs a constant message, the first time only. */
    void warnOnce(String message) {
        if (!warned.contains(message) && warned.add(message)) {
            Log.warn(message);
        }
    }

    private @Nullable CommandRecorder find(long commands) {
        return recorders.get(PROBE.get().set(commands));
    }

    /** A key that each thread reuses for looking up, where a {@code Long} would be allocated every time. */
    private static final class Handle {
        private long value;

        Handle set(long handle) {
            value = handle;
            return this;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Handle handle && handle.value == value;
        }

        @Override
        public int hashCode() {
            return Long.hashCode(value);
        }
    }
}
