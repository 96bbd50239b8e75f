package io.github.gpa4j.agent.internal.vulkan;

import org.jspecify.annotations.Nullable;

/** The agent's notes on one command buffer. Vulkan lets one thread at a time use the buffer, and so these too. */
final class CommandBufferState {
    final DeviceState device;
    final long pool;
    final RecordedDraws draws = new RecordedDraws();

    /** Null if no counters are read, or this buffer cannot take queries. */
    @Nullable
    BufferSamples samples;

    CommandBufferState(DeviceState device, long pool) {
        this.device = device;
        this.pool = pool;
    }

    void freed() {
        if (samples != null) {
            samples.freed();
        }
    }
}
