package io.github.gpa4j.vk.internal;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.spi.Catalog;
import io.github.gpa4j.spi.DeviceFacts;
import io.github.gpa4j.spi.Driver;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.MemoryFigures;
import io.github.gpa4j.spi.PassRequest;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.RawCounter;
import io.github.gpa4j.spi.Selection;
import io.github.gpa4j.spi.Submissions;
import io.github.gpa4j.spi.Track;
import io.github.gpa4j.vk.internal.calls.Feature;
import io.github.gpa4j.vk.internal.calls.MemoryBudget;
import io.github.gpa4j.vk.internal.calls.VkGpu;
import io.github.gpa4j.vk.internal.log.LogReader;
import io.github.gpa4j.vk.internal.log.VkSelection;
import io.github.gpa4j.vk.internal.log.VkTrack;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VK12;

/** The driver of one context on a Vulkan device. */
final class VkDriver implements Driver {
    private static final String CLOSED = "the VkBackend is closed";
    private static final int USUAL_FRAMES_IN_FLIGHT = 3;
    private static final Set<Query> ALLOWED_WITH_MESH_SHADERS =
            EnumSet.of(Query.FRAGMENT_SHADER_INVOCATIONS, Query.COMPUTE_SHADER_INVOCATIONS);

    private final ProfiledDevice device;
    private final VkGpu gpu;
    private final LogReader reader;
    private final Set<Query> everRead = EnumSet.noneOf(Query.class);

    VkDriver(ProfiledDevice device) {
        this.device = device;
        gpu = device.gpu;
        reader = new LogReader(gpu, device.calls, device.logs);
        standBy(whyLacking(Query.TIME) == null ? List.of(Query.TIME) : List.of());
    }

    @Override
    public DeviceFacts device() {
        return gpu.facts();
    }

    @Override
    public @Nullable String whyLacking(Query query) {
        if (query != Query.TIME && query != Query.SAMPLES_PASSED && !VkSelection.isStatistic(query)) {
            return "Vulkan has no such query";
        }
        if (!gpu.main().measurable()) {
            return "queue family " + gpu.main().index() + " does neither graphics nor compute";
        }
        if (!gpu.has(Feature.HOST_RESET)) {
            return Feature.HOST_RESET.whyOff();
        }
        if (query == Query.TIME) {
            return gpu.main().timestampBits() > 0
                    ? null
                    : "queue family " + gpu.main().index() + " has no timestamps";
        }
        if (query == Query.SAMPLES_PASSED) {
            return gpu.whyLacking(Feature.PRECISE_OCCLUSION);
        }
        return gpu.meshShaders() && !ALLOWED_WITH_MESH_SHADERS.contains(query)
                ? "Vulkan forbids this query around mesh shaders, which the device has turned on"
                : gpu.whyLacking(Feature.STATISTICS);
    }

    @Override
    public Hardware hardware(Catalog catalog) {
        return device.logs.closed() ? Hardware.none(CLOSED) : device.counters.hardware(catalog);
    }

    @Override
    public Selection prepare(PassRequest request) {
        if (device.logs.closed()) {
            throw new GpaException(CLOSED);
        }
        List<Event> events = request.events();
        Selection selection = new VkSelection(request, events.isEmpty() ? null : device.counters.prepare(events));
        standBy(request.inputs());
        return selection;
    }

    @Override
    public Track newTrack() {
        return new VkTrack(device.queue, reader);
    }

    @Override
    public Submissions submissions() {
        return device.queue;
    }

    @Override
    public boolean lost() {
        return device.calls.lost() || device.logs.closed();
    }

    /** The validation layer objects to reading a performance query before the application has waited for its frame. */
    @Override
    public int pollLag() {
        return device.counters.locked() ? USUAL_FRAMES_IN_FLIGHT : 0;
    }

    /** Only the application submits. */
    @Override
    public void flush() {}

    /** The tracks put their timestamps on the CPU's clock, since ticks are not nanoseconds and can wrap. */
    @Override
    public long gpuNanos() {
        return cpuNanos();
    }

    @Override
    public MemorySnapshot memory() {
        return device.logs.closed() ? MemoryFigures.unavailable(CLOSED) : MemoryBudget.of(gpu);
    }

    /** Only RADV is known to hold the clocks for as long as the profiling lock is held. */
    @Override
    public Clocks holdClocks() {
        String refusal = gpu.driverId() == VK12.VK_DRIVER_ID_MESA_RADV
                ? device.logs.closed() ? CLOSED : device.counters.lock()
                : "this Vulkan driver has no known way to hold them";
        return new Clocks(refusal == null, refusal == null ? "" : refusal);
    }

    /** The lock may still be needed for hardware counters, so {@link #close} lets go of it. */
    @Override
    public void releaseClocks() {}

    @Override
    public void close() {
        device.disconnect();
    }

    /** A buffer that is recorded ahead of time takes every query that the context has been asked for. */
    private void standBy(List<? extends RawCounter> inputs) {
        for (RawCounter input : inputs) {
            if (input instanceof Query query) {
                everRead.add(query);
            }
        }
        device.queue.standBy(new VkSelection(new PassRequest(List.copyOf(everRead)), null));
    }
}
