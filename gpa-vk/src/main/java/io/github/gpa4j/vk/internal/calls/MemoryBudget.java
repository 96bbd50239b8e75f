package io.github.gpa4j.vk.internal.calls;

import static org.lwjgl.system.MemoryUtil.NULL;

import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.MemorySnapshot.Figure;
import io.github.gpa4j.spi.MemoryFigures;
import java.util.Map;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkMemoryHeap;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryBudgetPropertiesEXT;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties2;

/** Reads {@code VK_EXT_memory_budget}. What is free is what this program may still allocate on the card. */
public final class MemoryBudget {
    private MemoryBudget() {}

    /** Returns the figures of this moment. */
    public static MemorySnapshot of(VkGpu gpu) {
        long getProperties2 = Extensions.promoted(gpu.physical(), "vkGetPhysicalDeviceMemoryProperties2");
        if (getProperties2 == NULL || !gpu.offered().contains(Extensions.MEMORY_BUDGET)) {
            return MemoryFigures.unavailable("the driver or the instance lacks " + Extensions.MEMORY_BUDGET);
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var budget = VkPhysicalDeviceMemoryBudgetPropertiesEXT.calloc(stack).sType$Default();
            var heaps = VkPhysicalDeviceMemoryProperties2.calloc(stack)
                    .sType$Default()
                    .pNext(budget.address());
            JNI.callPPV(gpu.physical().address(), heaps.address(), getProperties2);
            long all = 0;
            long local = 0;
            long free = 0;
            for (int i = 0; i < heaps.memoryProperties().memoryHeapCount(); i++) {
                VkMemoryHeap heap = heaps.memoryProperties().memoryHeaps(i);
                all += heap.size();
                if ((heap.flags() & VK10.VK_MEMORY_HEAP_DEVICE_LOCAL_BIT) != 0) {
                    local += heap.size();
                    free += Math.max(0, Math.min(heap.size(), budget.heapBudget(i) - budget.heapUsage(i)));
                }
            }
            Map<Figure, Long> figures = Map.of(
                    Figure.TOTAL,
                    local,
                    Figure.TOTAL_WITH_AUXILIARY,
                    all,
                    Figure.FREE,
                    free,
                    Figure.USED,
                    local - free);
            return new MemoryFigures(figures, false, "");
        }
    }
}
