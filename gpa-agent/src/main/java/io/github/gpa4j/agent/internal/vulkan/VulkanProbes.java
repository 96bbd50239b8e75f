package io.github.gpa4j.agent.internal.vulkan;

import io.github.gpa4j.agent.internal.link.Call;
import io.github.gpa4j.agent.internal.link.Probe;
import io.github.gpa4j.agent.internal.link.Site;
import io.github.gpa4j.agent.internal.shared.options.AgentOptions;
import io.github.gpa4j.agent.internal.state.Contexts;
import io.github.gpa4j.vk.VkBackend;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Puts together what is done at a Vulkan call, besides counting it. */
public final class VulkanProbes {
    /** An extension's function takes the same arguments as the core function that it became. */
    private static final Pattern SUFFIX = Pattern.compile("(KHR|EXT|AMD|NV)$");

    private final AgentOptions options;
    private final FrameSink frames;
    private final Devices devices;
    private final CommandBuffers buffers;
    private final DeviceCreation creation;
    private final SampleCommands samples;
    private final DrawCommands draws;
    private volatile boolean lumped;
    private final DeviceMemory memory;

    /**
     * Sets up the features.
     *
     * @param recordPeak records the live objects, when they are about to shrink from a new peak
     */
    public VulkanProbes(
            AgentOptions options, Contexts contexts, FrameSink frames, Runnable recordPeak, Consumer<String> note) {
        this.options = options;
        this.frames = frames;
        devices = new Devices(contexts);
        buffers = new CommandBuffers(devices, sampled());
        creation = new DeviceCreation(sampled(), devices, frames, note);
        samples = new SampleCommands(devices, buffers.byHandle);
        draws = new DrawCommands(buffers.byHandle);
        memory = new DeviceMemory(device -> devices.get(device).context.objects, recordPeak);
    }

    public void attach(Site site, Probe probe) {
        String function = SUFFIX.matcher(site.function()).replaceFirst("");
        switch (function) {
            case "vkDestroyDevice" -> probe.before(this::destroyDevice);
            case "vkGetDeviceQueue" -> probe.after(call -> devices.queueFetched(call, 3));
            case "vkGetDeviceQueue2" -> probe.after(call -> devices.queueFetched(call, 2));
            case "vkQueuePresent" -> attachPresent(probe);
            default -> {}
        }
        creation.attach(function, probe);
        if (sampled()) {
            samples.attach(function, probe);
            // Queries that are in the game's command buffers must still be ended, reset and destroyed.
            probe.keepAfterFault();
        }
        buffers.attach(function, probe);
        draws.attach(function, probe);
        if (options.memory()) {
            memory.attach(function, probe);
        }
    }

    /** Returns what can be said only of the whole run. */
    public List<String> closingNotes() {
        List<String> notes = new ArrayList<>();
        if (buffers.byHandle.overflowed()) {
            notes.add("The game had more command buffers at once than the agent has room for, so draws are missing.");
        }
        if (buffers.someUnsampled()) {
            notes.add("The game had more command buffers at once than the agent can sample, so counters are missing.");
        }
        if (lumped) {
            notes.add("There are more debug labels than the agent has room for. The later ones are in"
                    + " '(other groups)' or the sample around them.");
        }
        if (draws.overflowed()) {
            notes.add("The game had more pipelines at once than the agent has room for, so some draws have no size.");
        }
        if (memory.overflowed()) {
            notes.add("The game had more allocations at once than the agent has room for, so memory is too low.");
        }
        if (options.memory() && hasVma()) {
            notes.add("The game has the Vulkan Memory Allocator, whose allocations the agent does not see.");
        }
        if (options.errors()) {
            notes.add("Errors are checked in GL only. For Vulkan, use its validation layer.");
        }
        if (options.overlay()) {
            notes.add("The overlay is drawn over GL games only.");
        }
        return notes;
    }

    private static boolean hasVma() {
        try {
            Class.forName("org.lwjgl.util.vma.Vma", false, VulkanProbes.class.getClassLoader());
            return true;
        } catch (ClassNotFoundException absent) {
            return false;
        }
    }

    private boolean sampled() {
        return !options.counters().isEmpty();
    }

    private void destroyDevice(Call call) {
        DeviceState device = devices.get(call.longAt(0));
        buffers.byHandle.removeIf(buffer -> buffer.device.equals(device));
        frames.close(call.caller(), device.context);
        VkBackend backend = device.backend();
        if (backend != null) {
            backend.close();
        }
        devices.destroy(device, frames.leadContext());
    }

    private void attachPresent(Probe probe) {
        probe.before(call -> {
            DeviceState device = devices.ofQueue(call.longAt(0));
            if (device != null) {
                frames.beginSwap(call.caller(), device.context);
            }
        });
        probe.after(call -> {
            DeviceState device = devices.ofQueue(call.longAt(0));
            if (device != null) {
                // Two queues may present at once. Otherwise nobody waits here.
                synchronized (device) {
                    frames.swapped(call.caller(), device.context);
                }
                device.names.nextFrame();
                if (device.names.lumped()) {
                    lumped = true;
                }
            }
        });
    }
}
