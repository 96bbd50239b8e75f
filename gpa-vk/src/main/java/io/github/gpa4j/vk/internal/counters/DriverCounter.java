package io.github.gpa4j.vk.internal.counters;

import static org.lwjgl.vulkan.KHRPerformanceQuery.VK_PERFORMANCE_COUNTER_STORAGE_FLOAT32_KHR;
import static org.lwjgl.vulkan.KHRPerformanceQuery.VK_PERFORMANCE_COUNTER_STORAGE_FLOAT64_KHR;
import static org.lwjgl.vulkan.KHRPerformanceQuery.VK_PERFORMANCE_COUNTER_UNIT_BYTES_KHR;
import static org.lwjgl.vulkan.KHRPerformanceQuery.VK_PERFORMANCE_COUNTER_UNIT_CYCLES_KHR;
import static org.lwjgl.vulkan.KHRPerformanceQuery.VK_PERFORMANCE_COUNTER_UNIT_GENERIC_KHR;
import static org.lwjgl.vulkan.KHRPerformanceQuery.VK_PERFORMANCE_COUNTER_UNIT_NANOSECONDS_KHR;
import static org.lwjgl.vulkan.KHRPerformanceQuery.VK_PERFORMANCE_COUNTER_UNIT_PERCENTAGE_KHR;

import io.github.gpa4j.Unit;
import io.github.gpa4j.spi.Block;

/**
 * A hardware counter as the driver lists it.
 *
 * @param index its number
 * @param uuid its identity, in hexadecimal
 * @param category the driver's name for its group
 * @param name the driver's name for it
 * @param unit its {@code VkPerformanceCounterUnitKHR}
 * @param storage its {@code VkPerformanceCounterStorageKHR}
 * @param scope its {@code VkPerformanceCounterScopeKHR}
 */
record DriverCounter(int index, String uuid, String category, String name, int unit, int storage, int scope) {
    /** Returns it as the driver describes it. Only whole amounts are taken to add up across spans. */
    Block.DriverEvent asListed() {
        boolean fraction = storage == VK_PERFORMANCE_COUNTER_STORAGE_FLOAT32_KHR
                || storage == VK_PERFORMANCE_COUNTER_STORAGE_FLOAT64_KHR;
        Unit ours =
                switch (unit) {
                    case VK_PERFORMANCE_COUNTER_UNIT_GENERIC_KHR -> Unit.ITEMS;
                    case VK_PERFORMANCE_COUNTER_UNIT_PERCENTAGE_KHR -> Unit.PERCENTAGE;
                    case VK_PERFORMANCE_COUNTER_UNIT_NANOSECONDS_KHR -> Unit.NANOSECONDS;
                    case VK_PERFORMANCE_COUNTER_UNIT_BYTES_KHR -> Unit.BYTES;
                    case VK_PERFORMANCE_COUNTER_UNIT_CYCLES_KHR -> Unit.CYCLES;
                    default -> Unit.RATIO; // Rates and levels, such as hertz and watts.
                };
        return new Block.DriverEvent(name, ours, fraction || ours == Unit.PERCENTAGE || ours == Unit.RATIO, true);
    }
}
