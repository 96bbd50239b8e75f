package io.github.gpa4j.vk.internal.counters;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.spi.Catalog;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.Limits;
import io.github.gpa4j.vk.internal.calls.Feature;
import io.github.gpa4j.vk.internal.calls.VkCalls;
import io.github.gpa4j.vk.internal.calls.VkGpu;
import io.github.gpa4j.vk.internal.log.QueryLayout;
import io.github.gpa4j.vk.internal.log.VkSelection;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.KHRPerformanceQuery;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK12;
import org.lwjgl.vulkan.VkPerformanceCounterDescriptionKHR;
import org.lwjgl.vulkan.VkPerformanceCounterKHR;

/** The hardware counters of the main queue family, and the profiling lock that reading them needs. */
public final class PerformanceCounters {
    private final VkGpu gpu;
    private final VkCalls calls;
    private final Map<String, CounterGroup> groups = new HashMap<>();
    private boolean locked;
    private boolean everPrepared;

    /** Asks the driver nothing yet. */
    public PerformanceCounters(VkGpu gpu, VkCalls calls) {
        this.gpu = gpu;
        this.calls = calls;
    }

    /** Lists the counters. RADV's have a family of ours, and any other driver's are offered as they come. */
    public Hardware hardware(Catalog catalog) {
        String absence = whyAbsent();
        if (absence != null) {
            return Hardware.none(absence);
        }
        List<DriverCounter> listed = enumerate();
        boolean radv = gpu.driverId() == VK12.VK_DRIVER_ID_MESA_RADV;
        Optional<Catalog.Chip> chip = radv ? catalog.identify(gpu.facts()) : Optional.empty();
        String family = chip.map(Catalog.Chip::family).orElse("");
        List<CounterGroup> found = radv
                ? new RadvCounters(
                                family.equals("gfx103"), gpu.mesaBefore(RadvCounters.FIRST_MESA_THAT_READS_ALL_SLICES))
                        .group(listed)
                : byCategory(listed);
        if (found.isEmpty()) {
            return Hardware.none("the driver lists no counter that can be read for a part of a command buffer");
        }
        found.forEach(group -> groups.put(group.block().name(), group));
        Map<String, Hardware.Constant> constants = new HashMap<>();
        chip.ifPresent(known ->
                known.constants().forEach((name, value) -> constants.put(name, new Hardware.Constant(value, null))));
        return new Hardware(
                catalog.families().contains("radv-" + family) ? "radv-" + family : null,
                chip.map(Catalog.Chip::name).orElse(null),
                found.stream().map(CounterGroup::block).toList(),
                constants,
                "");
    }

    /**
     * Readies a pass, and takes the lock.
     *
     * @throws GpaException with a clause, if the events do not fit one of the driver's passes or the lock is taken
     */
    public VkSelection.HardwarePass prepare(List<Event> events) {
        List<DriverCounter> counters = events.stream()
                .map(event -> Objects.requireNonNull(groups.get(event.block().name()))
                        .counters()
                        .get(event.select()))
                .toList();
        QueryLayout layout = QueryLayout.ofCounters(
                gpu.main().index(), counters.stream().map(DriverCounter::index).toList());
        // More passes would mean submitting the application's work again, and RADV gets their values wrong.
        if (passesFor(layout) != 1) {
            throw new GpaException("it needs more than one pass for them");
        }
        String refusal = lock();
        if (refusal != null) {
            throw new GpaException(refusal);
        }
        long trial = layout.createPool(calls);
        if (trial == 0) {
            throw new GpaException("it made no query pool for them");
        }
        calls.destroyQueryPool(trial);
        everPrepared = true;
        return new VkSelection.HardwarePass(
                layout,
                events,
                counters.stream().map(DriverCounter::storage).toList(),
                counters.stream()
                        .anyMatch(counter ->
                                counter.scope() == KHRPerformanceQuery.VK_PERFORMANCE_COUNTER_SCOPE_RENDER_PASS_KHR));
    }

    /** Takes the profiling lock, which does not nest, unless we have it. Returns why that failed, or null. */
    public @Nullable String lock() {
        String absence = whyAbsent();
        if (absence != null || locked) {
            return absence;
        }
        int result = calls.acquireProfilingLock();
        locked = result == VK10.VK_SUCCESS;
        return locked
                ? null
                : "the profiling lock could not be taken (VkResult " + result
                        + "); close any other profiler that holds it or the GPU's clocks";
    }

    /** Returns whether a pass has been readied, so that command buffers may need the lock. */
    public boolean everPrepared() {
        return everPrepared;
    }

    /** Returns whether we have the profiling lock. */
    public boolean locked() {
        return locked;
    }

    /** Lets go of the profiling lock, if we have it. */
    public void unlock() {
        if (locked) {
            locked = false;
            calls.releaseProfilingLock();
        }
    }

    static List<CounterGroup> byCategory(List<DriverCounter> listed) {
        Map<String, List<DriverCounter>> categories = new LinkedHashMap<>();
        for (DriverCounter counter : listed) {
            if (counter.scope() != KHRPerformanceQuery.VK_PERFORMANCE_COUNTER_SCOPE_COMMAND_BUFFER_KHR) {
                String category = counter.category().isBlank() ? "Counters" : counter.category();
                categories
                        .computeIfAbsent(category, unused -> new ArrayList<>())
                        .add(counter);
            }
        }
        List<CounterGroup> found = new ArrayList<>();
        categories.forEach((category, counters) -> found.add(CounterGroup.of(
                category,
                counters,
                counters.stream().map(DriverCounter::asListed).toList(),
                Limits.of(counters.size()),
                null)));
        return found;
    }

    private @Nullable String whyAbsent() {
        if (!gpu.offersPerformanceQueries()) {
            return "the driver has no VK_KHR_performance_query"
                    + (gpu.driverId() == VK12.VK_DRIVER_ID_MESA_RADV
                            ? "; RADV has it on RDNA 2, and from Mesa 26.2 on RDNA 3"
                            : "");
        }
        return gpu.has(Feature.HOST_RESET) ? gpu.whyLacking(Feature.PERFORMANCE_POOLS) : Feature.HOST_RESET.whyOff();
    }

    private List<DriverCounter> enumerate() {
        long function = function("vkEnumeratePhysicalDeviceQueueFamilyPerformanceQueryCountersKHR");
        long device = gpu.physical().address();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer count = stack.callocInt(1);
            JNI.callPPPPI(device, gpu.main().index(), memAddress(count), NULL, NULL, function);
            VkPerformanceCounterKHR.Buffer counters = VkPerformanceCounterKHR.create(count.get(0));
            VkPerformanceCounterDescriptionKHR.Buffer texts = VkPerformanceCounterDescriptionKHR.create(count.get(0));
            counters.forEach(counter -> counter.sType$Default());
            texts.forEach(text -> text.sType$Default());
            int result = JNI.callPPPPI(
                    device, gpu.main().index(), memAddress(count), counters.address(), texts.address(), function);
            List<DriverCounter> listed = new ArrayList<>();
            for (int i = 0; result >= 0 && i < count.get(0); i++) {
                VkPerformanceCounterKHR counter = counters.get(i);
                byte[] uuid = new byte[VK10.VK_UUID_SIZE];
                counter.uuid().get(uuid);
                listed.add(new DriverCounter(
                        i,
                        HexFormat.of().formatHex(uuid),
                        texts.get(i).categoryString(),
                        texts.get(i).nameString(),
                        counter.unit(),
                        counter.storage(),
                        counter.scope()));
            }
            return listed;
        }
    }

    private int passesFor(QueryLayout layout) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer passes = stack.callocInt(1);
            JNI.callPPPV(
                    gpu.physical().address(),
                    layout.describeCounters(stack).address(),
                    memAddress(passes),
                    function("vkGetPhysicalDeviceQueueFamilyPerformanceQueryPassesKHR"));
            return passes.get(0);
        }
    }

    private long function(String name) {
        return VK10.vkGetInstanceProcAddr(gpu.physical().getInstance(), name);
    }
}
