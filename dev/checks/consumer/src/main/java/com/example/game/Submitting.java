package com.example.game;

import static com.example.game.Game.expect;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.vk.CommandSampler;
import io.github.gpa4j.vk.VkBackend;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK11;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkSubmitInfo;

final class Submitting {
    private Submitting() {}

    /** On Vulkan 1.0, whose instance needs preparing too. */
    static void timeAnEmptySample() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer handle = stack.mallocPointer(1);
            var instanceInfo = VkInstanceCreateInfo.calloc(stack).sType$Default();
            VkBackend.prepare(instanceInfo, stack);
            expect(VK11.vkCreateInstance(instanceInfo, null, handle) == 0, "There is no Vulkan driver.");
            VkInstance instance = new VkInstance(handle.get(0), instanceInfo);
            VK11.vkEnumeratePhysicalDevices(instance, stack.ints(1), handle);
            VkPhysicalDevice physical = new VkPhysicalDevice(handle.get(0), instance);
            var queues = VkDeviceQueueCreateInfo.calloc(1, stack).sType$Default();
            var info = VkDeviceCreateInfo.calloc(stack).sType$Default();
            VkBackend.prepare(physical, info.pQueueCreateInfos(queues.pQueuePriorities(stack.floats(1))), stack);
            expect(VK11.vkCreateDevice(physical, info, null, handle) == 0, "There is no Vulkan device.");
            VkDevice device = new VkDevice(handle.get(0), physical, info);
            try (VkBackend vk = VkBackend.of(device, 0, info);
                    GpaContext gpa = GpaContext.open(vk)) {
                Results results = gpa.measure(gpa.enable("GPUTime"), pass -> submit(device, vk, stack));
                expect(results.sample("empty").value("GPUTime").asDouble() >= 0, results);
            }
        }
    }

    private static void submit(VkDevice device, VkBackend vk, MemoryStack stack) {
        long[] pool = {0};
        VK11.vkCreateCommandPool(device, VkCommandPoolCreateInfo.calloc(stack).sType$Default(), null, pool);
        var one = VkCommandBufferAllocateInfo.calloc(stack).sType$Default();
        PointerBuffer handle = stack.mallocPointer(1);
        VK11.vkAllocateCommandBuffers(device, one.commandPool(pool[0]).commandBufferCount(1), handle);
        VkCommandBuffer commands = new VkCommandBuffer(handle.get(0), device);
        var begin = VkCommandBufferBeginInfo.calloc(stack).sType$Default();
        VK11.vkBeginCommandBuffer(commands, begin);
        CommandSampler sampler = vk.sampler(commands);
        sampler.began(begin);
        sampler.beginSample("empty").close();
        sampler.ending();
        VK11.vkEndCommandBuffer(commands);
        VK11.vkGetDeviceQueue(device, 0, 0, handle);
        VkQueue queue = new VkQueue(handle.get(0), device);
        vk.submitting(commands);
        var batch = VkSubmitInfo.calloc(stack).sType$Default();
        VK11.vkQueueSubmit(queue, batch.pCommandBuffers(stack.pointers(commands)), 0);
        VK11.vkQueueWaitIdle(queue);
    }
}
