package io.github.gpa4j.agent.internal.vulkan;

import io.github.gpa4j.agent.internal.state.ContextState;
import io.github.gpa4j.agent.internal.state.SubmittingDevice;
import io.github.gpa4j.vk.VkBackend;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDevice;

/** The agent's notes on one Vulkan device. */
final class DeviceState implements SubmittingDevice {
    private static final int MAX_POOLS = 4096;

    /** A device has a lifetime, frames and objects just as a GL context does. */
    final ContextState context;

    final AtomicLong draws = new AtomicLong();
    final SampleNames names = new SampleNames();
    final RenderPasses renderPasses = new RenderPasses(names);

    /** The queue family of each command pool whose buffers may take queries. */
    final HandleMap<Integer> poolFamilies = new HandleMap<>(MAX_POOLS);

    private volatile @Nullable VkDevice device;
    private volatile @Nullable VkBackend backend;

    DeviceState(ContextState context) {
        this.context = context;
    }

    void connect(VkDevice made, VkBackend itsBackend) {
        device = made;
        backend = itsBackend;
    }

    @Override
    public long drawsSubmitted() {
        return draws.get();
    }

    @Override
    public @Nullable VkBackend backend() {
        return backend;
    }

    /** Wraps a handle for the {@link #backend}, which the device must have. */
    VkCommandBuffer commandBuffer(long handle) {
        return new VkCommandBuffer(handle, Objects.requireNonNull(device));
    }
}
