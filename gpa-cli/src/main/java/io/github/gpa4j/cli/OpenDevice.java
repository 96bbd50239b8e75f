package io.github.gpa4j.cli;

import io.github.gpa4j.Backend;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.cli.gl.OffscreenContext;
import io.github.gpa4j.cli.opencl.OpenClDevice;
import io.github.gpa4j.cli.opencl.OpenClQueue;
import io.github.gpa4j.cli.vk.VulkanDevice;
import io.github.gpa4j.gl.GlBackend;
import io.github.gpa4j.mock.MockBackend;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A context, together with the native one or the mock that it stands on. */
public final class OpenDevice implements AutoCloseable {
    private final GpaContext gpa;
    private final Object source;
    private final Runnable release;

    private OpenDevice(GpaContext gpa, Object source, Runnable release) {
        this.gpa = gpa;
        this.source = source;
        this.release = release;
    }

    /** Opens a context on the mock. */
    public static OpenDevice simulated(MockBackend mock, List<Path> definitions) {
        return new OpenDevice(open(mock, definitions), mock, () -> {});
    }

    /** Opens a context on a GL context, which it then owns, even if opening fails. */
    public static OpenDevice on(OffscreenContext context, List<Path> definitions) {
        try {
            return new OpenDevice(open(GlBackend.current(), definitions), context, context::close);
        } catch (RuntimeException failure) {
            context.close();
            throw failure;
        }
    }

    /** Opens a context on a new queue of an OpenCL device. */
    public static OpenDevice on(OpenClDevice device, List<Path> definitions) {
        OpenClQueue queue = new OpenClQueue(device);
        try {
            return new OpenDevice(open(queue.backend(), definitions), queue, queue::close);
        } catch (RuntimeException failure) {
            queue.close();
            throw failure;
        }
    }

    /** Opens a context on a Vulkan device, which it then owns, even if opening fails. */
    public static OpenDevice on(VulkanDevice device, List<Path> definitions) {
        try {
            return new OpenDevice(open(device.backend(), definitions), device, device::close);
        } catch (RuntimeException failure) {
            device.close();
            throw failure;
        }
    }

    /** Returns the queue, if the device is an OpenCL one. */
    public Optional<OpenClQueue> queue() {
        return sourceAs(OpenClQueue.class);
    }

    /** Returns the context. */
    public GpaContext gpa() {
        return gpa;
    }

    /** Returns the mock, if the device is simulated. */
    public Optional<MockBackend> mock() {
        return sourceAs(MockBackend.class);
    }

    /** Returns the device, if it is a Vulkan one. */
    public Optional<VulkanDevice> vulkan() {
        return sourceAs(VulkanDevice.class);
    }

    private <T> Optional<T> sourceAs(Class<T> kind) {
        return Optional.of(source).filter(kind::isInstance).map(kind::cast);
    }

    @Override
    public void close() {
        try {
            gpa.close();
        } finally {
            release.run();
        }
    }

    private static GpaContext open(Backend backend, List<Path> definitions) {
        GpaContext.Builder builder = GpaContext.builder(backend);
        definitions.forEach(builder::definitions);
        return builder.open();
    }
}
