package io.github.gpa4j.vk.internal;

import io.github.gpa4j.spi.Driver;
import io.github.gpa4j.vk.internal.calls.VkCalls;
import io.github.gpa4j.vk.internal.calls.VkGpu;
import io.github.gpa4j.vk.internal.counters.PerformanceCounters;
import io.github.gpa4j.vk.internal.log.LogPool;
import io.github.gpa4j.vk.internal.log.Recorders;
import io.github.gpa4j.vk.internal.log.SubmissionQueue;

/** What lasts as long as a device does, since command buffers outlive the contexts that they were recorded under. */
public final class ProfiledDevice {
    final VkGpu gpu;
    final VkCalls calls;
    final LogPool logs;
    final SubmissionQueue queue = new SubmissionQueue();
    final PerformanceCounters counters;
    private final Recorders recorders;
    private boolean connected;

    /** Makes no Vulkan object yet. */
    public ProfiledDevice(VkGpu gpu, VkCalls calls) {
        this.gpu = gpu;
        this.calls = calls;
        logs = new LogPool(calls);
        counters = new PerformanceCounters(gpu, calls);
        recorders = new Recorders(gpu, calls, logs, queue);
    }

    /** Returns the main queue family's number. */
    public int mainFamily() {
        return gpu.main().index();
    }

    /** Returns the recorders of its command buffers. */
    public Recorders recorders() {
        return recorders;
    }

    /** Returns the driver for a new context. */
    public synchronized Driver connect() {
        if (logs.closed()) {
            throw new IllegalStateException("This VkBackend is closed. Call VkBackend.of again.");
        }
        if (connected) {
            throw new IllegalStateException("A context is already open on this VkBackend. Close it first.");
        }
        connected = true;
        return new VkDriver(this);
    }

    /** Frees what the GPU has done with. */
    public synchronized void close() {
        if (!logs.closed() && logs.close()) {
            counters.unlock();
        }
    }

    /**
     * The lock that hardware counters took outlasts their context. Vulkan wants it held from a buffer's very beginning,
     * and one that is being recorded now may read them for the next context.
     */
    synchronized void disconnect() {
        connected = false;
        queue.expectNothing();
        queue.standBy(null);
        if (!logs.closed() && !counters.everPrepared()) {
            counters.unlock();
        }
    }
}
