package io.github.gpa4j.agent.internal.vulkan;

import io.github.gpa4j.agent.internal.link.Call;
import io.github.gpa4j.agent.internal.state.ContextState;
import io.github.gpa4j.agent.internal.state.Contexts;
import org.jspecify.annotations.Nullable;

/** The game's devices and their queues. Thread-safe. */
final class Devices {
    private static final String SYSTEM = "Vulkan";
    private static final int MAX_QUEUES = 1024;

    private final Contexts contexts;
    private final HandleMap<DeviceState> byQueue = new HandleMap<>(MAX_QUEUES);

    Devices(Contexts contexts) {
        this.contexts = contexts;
    }

    /** Returns the notes on a device, which are new if native code, such as an OpenXR runtime, made it unseen. */
    synchronized DeviceState get(long handle) {
        ContextState context = contexts.get(SYSTEM, handle);
        if (context.device instanceof DeviceState known) {
            return known;
        }
        DeviceState device = new DeviceState(context);
        context.device = device;
        context.objects.belongToDevice();
        contexts.use(context);
        return device;
    }

    @Nullable
    DeviceState ofQueue(long queue) {
        return byQueue.get(queue);
    }

    /** Takes note of a call whose given argument now points at a queue. */
    void queueFetched(Call call, int argument) {
        byQueue.put(call.pointerElement(argument, 0), get(call.longAt(0)));
    }

    void destroy(DeviceState device, @Nullable ContextState lead) {
        byQueue.removeIf(device::equals);
        contexts.destroy(SYSTEM, device.context::equals, lead);
    }
}
