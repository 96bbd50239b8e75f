package io.github.gpa4j.agent.internal.vulkan;

import io.github.gpa4j.agent.internal.state.ContextState;
import io.github.gpa4j.agent.internal.state.SubmittingDevice;
import java.util.concurrent.atomic.AtomicLong;

/** The agent's notes on one Vulkan device. */
final class DeviceState implements SubmittingDevice {
    /** A device has a lifetime, frames and objects just as a GL context does. */
    final ContextState context;

    final AtomicLong draws = new AtomicLong();

    DeviceState(ContextState context) {
        this.context = context;
    }

    @Override
    public long drawsSubmitted() {
        return draws.get();
    }
}
