package io.github.gpa4j.cl;

import io.github.gpa4j.cl.internal.calls.Cl;
import io.github.gpa4j.cl.internal.calls.CommandQueue;
import io.github.gpa4j.cl.internal.calls.PerfCalls;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.lwjgl.opencl.CL10;

/** An OpenCL runtime whose commands take scripted times. Using an object that is not held fails the test. */
final class FakeCl implements Cl {
    static final long QUEUE = 0x90;
    static final long OTHER_QUEUE = 0x91;
    static final long DEVICE = 0xD0;
    static final long QUEUED_NANOS = 30;
    static final long DELAY_NANOS = 7;

    final Map<Integer, Long> numbers = new HashMap<>(Map.of(
            CL10.CL_QUEUE_PROPERTIES,
            (long) CL10.CL_QUEUE_PROFILING_ENABLE,
            CL10.CL_QUEUE_DEVICE,
            DEVICE,
            CL10.CL_QUEUE_CONTEXT,
            0xC0L,
            CL10.CL_DEVICE_PLATFORM,
            0xA0L,
            CL10.CL_DEVICE_TYPE,
            (long) CL10.CL_DEVICE_TYPE_GPU));
    final Map<Integer, String> texts = new HashMap<>(Map.of(
            CL10.CL_PLATFORM_NAME, "Fake",
            CL10.CL_PLATFORM_VERSION, "OpenCL 2.1 fake",
            CL10.CL_DRIVER_VERSION, "7.0",
            CL10.CL_DEVICE_VENDOR, "Nobody",
            CL10.CL_DEVICE_NAME, "Scripted"));
    PerfCalls perfCalls;
    boolean markersTimed = true;
    boolean markersRefused;
    boolean stalled;
    boolean legacyMarkers;
    int queueReferences;
    long now = 1_000_000;

    /** How many of the CPU's nanoseconds pass in one unit of the device's clock. */
    double tick = 1;

    /** How far the device's clock moves whenever the CPU's is read. */
    long idle;

    private final Map<Long, Command> commands = new HashMap<>();
    private long nextHandle = 0x1000;
    private long flushedUpTo;

    ClBackend backend() {
        return new ClBackend(CommandQueue.inspect(this, QUEUE));
    }

    /** Runs a kernel, adds its event and releases it, as an application would. Returns it to be tampered with. */
    Command run(ClBackend backend, long nanos) {
        Command kernel = enqueue(QUEUE, nanos);
        backend.addEvent(kernel.event);
        releaseEvent(kernel.event);
        return kernel;
    }

    Command enqueue(long queue, long nanos) {
        Command command = new Command(nextHandle++, queue, now, now + nanos);
        now += nanos;
        commands.put(command.event, command);
        return command;
    }

    int liveEvents() {
        return commands.size();
    }

    @Override
    public long queueInfo(long queue, int name, Type type) {
        return numbers.getOrDefault(name, UNKNOWN);
    }

    @Override
    public long deviceInfo(long device, int name, Type type) {
        return numbers.getOrDefault(name, UNKNOWN);
    }

    @Override
    public String deviceText(long device, int name) {
        return texts.getOrDefault(name, "");
    }

    @Override
    public String platformText(long platform, int name) {
        return texts.getOrDefault(name, "");
    }

    @Override
    public Optional<PerfCalls> perfCalls(long platform) {
        return Optional.ofNullable(perfCalls);
    }

    @Override
    public long createQueue(long context, long device) {
        queueReferences++;
        return OTHER_QUEUE;
    }

    @Override
    public void retainQueue(long queue) {
        queueReferences++;
    }

    @Override
    public void releaseQueue(long queue) {
        queueReferences--;
    }

    @Override
    public void flush(long queue) {
        flushedUpTo = nextHandle;
    }

    @Override
    public long enqueueMarker(long queue, boolean legacy) {
        legacyMarkers |= legacy;
        if (markersRefused) {
            return NULL;
        }
        Command marker = enqueue(queue, 0);
        marker.timed = markersTimed;
        return marker.event;
    }

    @Override
    public long cpuNanos() {
        now += idle;
        return (long) (now * tick);
    }

    @Override
    public long queueOf(long event) {
        return held(event).queue;
    }

    /** As the specification allows, nothing runs until it is flushed. */
    @Override
    public int status(long event) {
        Command command = held(event);
        return stalled || event >= flushedUpTo ? CL10.CL_QUEUED : command.status;
    }

    @Override
    public long time(long event, int name) {
        Command command = held(event);
        if (status(event) != CL10.CL_COMPLETE || !command.timed) {
            return NO_TIME;
        }
        return switch (name) {
            case CL10.CL_PROFILING_COMMAND_QUEUED -> command.submit - QUEUED_NANOS;
            case CL10.CL_PROFILING_COMMAND_SUBMIT -> command.submit;
            case CL10.CL_PROFILING_COMMAND_START -> command.start;
            default -> command.end;
        };
    }

    @Override
    public boolean retainEvent(long event) {
        held(event).references++;
        return true;
    }

    @Override
    public void releaseEvent(long event) {
        if (--held(event).references == 0) {
            commands.remove(event);
        }
    }

    private Command held(long event) {
        Command command = commands.get(event);
        if (command == null) {
            throw new AssertionError("Event " + event + " is not held.");
        }
        return command;
    }

    static final class Command {
        final long event;
        final long queue;
        final long start;
        long submit;
        long end;
        int status;
        boolean timed = true;
        private int references = 1;

        Command(long event, long queue, long start, long end) {
            this.event = event;
            this.queue = queue;
            this.start = start;
            this.end = end;
            submit = start - DELAY_NANOS;
        }
    }
}
