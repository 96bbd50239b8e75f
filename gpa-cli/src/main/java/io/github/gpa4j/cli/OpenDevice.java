package io.github.gpa4j.cli;

import io.github.gpa4j.Backend;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.cli.gl.OffscreenContext;
import io.github.gpa4j.cli.opencl.OpenClDevice;
import io.github.gpa4j.cli.opencl.OpenClQueue;
import io.github.gpa4j.gl.GlBackend;
import io.github.gpa4j.mock.MockBackend;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A context, together with the native one or the mock that it stands on. */
public final class OpenDevice implements AutoCloseable {
    private final GpaContext gpa;
    private final @Nullable MockBackend mock;
    private final @Nullable OpenClQueue queue;
    private final Runnable release;

    private OpenDevice(GpaContext gpa, @Nullable MockBackend mock, @Nullable OpenClQueue queue, Runnable release) {
        this.gpa = gpa;
        this.mock = mock;
        this.queue = queue;
        this.release = release;
    }

    /** Opens a context on the mock. */
    public static OpenDevice simulated(MockBackend mock, List<Path> definitions) {
        return new OpenDevice(open(mock, definitions), mock, null, () -> {});
    }

    /** Opens a context on a GL context, which it then owns, even if opening fails. */
    public static OpenDevice on(OffscreenContext context, List<Path> definitions) {
        try {
            return new OpenDevice(open(GlBackend.current(), definitions), null, null, context::close);
        } catch (RuntimeException failure) {
            context.close();
            throw failure;
        }
    }

    /** Opens a context on a new queue of an OpenCL device. */
    public static OpenDevice on(OpenClDevice device, List<Path> definitions) {
        OpenClQueue queue = new OpenClQueue(device);
        try {
            return new OpenDevice(open(queue.backend(), definitions), null, queue, queue::close);
        } catch (RuntimeException failure) {
            queue.close();
            throw failure;
        }
    }

    /** Returns the queue, if the device is an OpenCL one. */
    public Optional<OpenClQueue> queue() {
        return Optional.ofNullable(queue);
    }

    /** Returns the context. */
    public GpaContext gpa() {
        return gpa;
    }

    /** Returns the mock, if the device is simulated. */
    public Optional<MockBackend> mock() {
        return Optional.ofNullable(mock);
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
