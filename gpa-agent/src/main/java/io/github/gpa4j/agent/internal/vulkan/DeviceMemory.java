package io.github.gpa4j.agent.internal.vulkan;

import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_DEVICE_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;

import io.github.gpa4j.agent.internal.game.NativeMemory;
import io.github.gpa4j.agent.internal.link.Call;
import io.github.gpa4j.agent.internal.link.Probe;
import io.github.gpa4j.agent.internal.memory.ObjectKind;
import io.github.gpa4j.agent.internal.memory.ObjectTable;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongFunction;
import org.lwjgl.vulkan.VkDebugUtilsObjectNameInfoEXT;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;

/** Enters each allocation of device memory in its device's object table, numbered in the order of making. */
final class DeviceMemory {
    private final HandleMap<Integer> numbers = new HandleMap<>(HeapBudget.ALLOCATIONS);
    private final AtomicInteger made = new AtomicInteger();
    private final LongFunction<ObjectTable> tableOfDevice;
    private final Runnable recordPeak;

    DeviceMemory(LongFunction<ObjectTable> tableOfDevice, Runnable recordPeak) {
        this.tableOfDevice = tableOfDevice;
        this.recordPeak = recordPeak;
    }

    /** Attaches to a function, named without the suffix of its extension. */
    void attach(String function, Probe probe) {
        switch (function) {
            case "vkAllocateMemory" -> probe.after(this::allocated);
            // Once the call has returned, another thread may be given the same handle.
            case "vkFreeMemory" -> probe.before(this::free);
            case "vkSetDebugUtilsObjectName" -> probe.after(this::named);
            default -> {}
        }
    }

    boolean overflowed() {
        return numbers.overflowed();
    }

    private void allocated(Call call) {
        int number = made.incrementAndGet();
        if (call.result() == VK_SUCCESS && numbers.put(call.longElement(3, 0), number)) {
            table(call).deviceMemory(number, VkMemoryAllocateInfo.nallocationSize(call.longAt(1)));
        }
    }

    private void free(Call call) {
        Integer number = numbers.remove(call.longAt(1));
        if (number != null) {
            if (table(call).claimNewPeak()) {
                recordPeak.run();
            }
            table(call).delete(ObjectKind.MEMORY_ALLOCATION, number);
        }
    }

    private void named(Call call) {
        long info = call.longAt(1);
        Integer number = numbers.get(VkDebugUtilsObjectNameInfoEXT.nobjectHandle(info));
        if (number != null && VkDebugUtilsObjectNameInfoEXT.nobjectType(info) == VK_OBJECT_TYPE_DEVICE_MEMORY) {
            String name = NativeMemory.text(memGetAddress(info + VkDebugUtilsObjectNameInfoEXT.POBJECTNAME), -1);
            table(call).label(ObjectKind.MEMORY_ALLOCATION, number, name);
        }
    }

    private ObjectTable table(Call call) {
        return tableOfDevice.apply(call.longAt(0));
    }
}
