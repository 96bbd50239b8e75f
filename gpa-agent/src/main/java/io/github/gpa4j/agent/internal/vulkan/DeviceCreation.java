package io.github.gpa4j.agent.internal.vulkan;

import static org.lwjgl.vulkan.VK10.VK_QUEUE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_GRAPHICS_BIT;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.nvkCreateDevice;
import static org.lwjgl.vulkan.VK10.nvkCreateInstance;
import static org.lwjgl.vulkan.VK10.vkEnumeratePhysicalDevices;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceQueueFamilyProperties;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.agent.internal.link.Call;
import io.github.gpa4j.agent.internal.link.Probe;
import io.github.gpa4j.vk.VkBackend;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/**
 * Adds what counters need to the game's instance and device as they are made, and gives each device its back end. The
 * game finds its create info as it left it, and if the additions are refused it gets what it asked for.
 */
final class DeviceCreation {
    private static final int ADDITION_BYTES = 16 * 1024;
    private static final ThreadLocal<@Nullable Additions> PENDING = new ThreadLocal<>();

    private final boolean forCounters;
    private final Devices devices;
    private final FrameSink frames;
    private final Consumer<String> note;

    /** Our own wrappers, since LWJGL's know only the functions of the extensions that the game asked for. */
    private final List<VkInstance> instances = new CopyOnWriteArrayList<>();

    /** What was added to a create info. Holding the stack keeps its memory from being collected during the call. */
    private record Additions(MemoryStack stack, Runnable undo) {}

    DeviceCreation(boolean forCounters, Devices devices, FrameSink frames, Consumer<String> note) {
        this.forCounters = forCounters;
        this.devices = devices;
        this.frames = frames;
        this.note = note;
    }

    /** Attaches to a function, named without the suffix of its extension. */
    void attach(String function, Probe probe) {
        switch (function) {
            case "vkCreateInstance" -> {
                probe.before(call -> add(stack -> VkBackend.prepare(instanceInfo(call), stack)));
                probe.after(this::instanceCreated);
            }
            case "vkDestroyInstance" ->
                probe.before(call -> instances.removeIf(instance -> instance.address() == call.longAt(0)));
            case "vkCreateDevice" -> {
                probe.before(this::prepareDevice);
                probe.after(this::deviceCreated);
            }
            default -> {}
        }
    }

    private void add(Function<MemoryStack, Runnable> additions) {
        if (forCounters) {
            MemoryStack stack = MemoryStack.create(ADDITION_BYTES).push();
            // Should adding fail half way, the create info still points into the stack.
            PENDING.set(new Additions(stack, () -> {}));
            PENDING.set(new Additions(stack, additions.apply(stack)));
        }
    }

    /** Takes the additions out of the game's create info, and returns whether there were any. */
    private boolean undo() {
        Additions additions = PENDING.get();
        if (additions != null) {
            additions.undo().run();
            PENDING.remove();
        }
        return additions != null;
    }

    private void retryIfRefused(Call call, String what, IntSupplier create) {
        long refusal = call.result();
        if (refusal != VK_SUCCESS && undo()) {
            call.result(create.getAsInt());
            if (call.result() == VK_SUCCESS) {
                note.accept("The driver refused a Vulkan " + what + " with what GPU counters need (VkResult " + refusal
                        + "), so the game has the one that it asked for.");
            }
        }
    }

    private void instanceCreated(Call call) {
        try {
            retryIfRefused(call, "instance", () -> nvkCreateInstance(call.longAt(0), call.longAt(1), call.longAt(2)));
            if (call.result() == VK_SUCCESS) {
                instances.add(new VkInstance(call.pointerElement(2, 0), instanceInfo(call)));
            }
        } finally {
            undo();
        }
    }

    private void prepareDevice(Call call) {
        VkPhysicalDevice gpu = physicalDevice(call.longAt(0));
        if (gpu != null) {
            add(stack -> VkBackend.prepare(gpu, VkDeviceCreateInfo.create(call.longAt(1)), stack));
        }
    }

    private void deviceCreated(Call call) {
        try {
            VkPhysicalDevice gpu = physicalDevice(call.longAt(0));
            if (gpu == null) {
                return;
            }
            retryIfRefused(call, "device", () -> nvkCreateDevice(gpu, call.longAt(1), call.longAt(2), call.longAt(3)));
            if (call.result() == VK_SUCCESS) {
                VkDeviceCreateInfo info = VkDeviceCreateInfo.create(call.longAt(1));
                connect(new VkDevice(call.pointerElement(3, 0), gpu, info), info);
            }
        } finally {
            undo();
        }
    }

    private void connect(VkDevice made, VkDeviceCreateInfo info) {
        DeviceState device = devices.get(made.address());
        try {
            device.connect(made, VkBackend.of(made, mainFamily(made.getPhysicalDevice(), info), info));
        } catch (IllegalArgumentException | GpaException failure) {
            note.accept("GPU counters are off on a Vulkan device: " + failure.getMessage());
            return;
        }
        if (forCounters) {
            frames.openEarly(device.context);
        }
    }

    private static VkInstanceCreateInfo instanceInfo(Call call) {
        return VkInstanceCreateInfo.create(call.longAt(0));
    }

    /** Returns null if native code made the instance. */
    private @Nullable VkPhysicalDevice physicalDevice(long handle) {
        for (VkInstance instance : instances) {
            int[] count = new int[1];
            vkEnumeratePhysicalDevices(instance, count, null);
            PointerBuffer handles = PointerBuffer.allocateDirect(count[0]);
            vkEnumeratePhysicalDevices(instance, count, handles);
            for (int i = 0; i < count[0]; i++) {
                if (handles.get(i) == handle) {
                    return new VkPhysicalDevice(handle, instance);
                }
            }
        }
        return null;
    }

    /** Returns the first of the game's queue families that draws, or else the first that computes. */
    private static int mainFamily(VkPhysicalDevice gpu, VkDeviceCreateInfo info) {
        int[] count = new int[1];
        vkGetPhysicalDeviceQueueFamilyProperties(gpu, count, null);
        VkQueueFamilyProperties.Buffer families = VkQueueFamilyProperties.create(count[0]);
        vkGetPhysicalDeviceQueueFamilyProperties(gpu, count, families);
        Function<Integer, Integer> flags = family -> families.get(family).queueFlags();
        return info.pQueueCreateInfos().stream()
                .map(VkDeviceQueueCreateInfo::queueFamilyIndex)
                .min(Comparator.comparing(flags.andThen(bits -> (bits & VK_QUEUE_GRAPHICS_BIT) == 0))
                        .thenComparing(flags.andThen(bits -> (bits & VK_QUEUE_COMPUTE_BIT) == 0)))
                .orElse(0);
    }
}
