package io.github.gpa4j.cl.internal.calls;

import java.util.Optional;

/** The OpenCL calls that the back end makes. None waits or throws, and those on events allocate nothing. */
public interface Cl {
    /** A null handle. */
    long NULL = 0;

    /** A number that the runtime would not give. */
    long UNKNOWN = -1;

    /** A time that the runtime would not give. Some give this in place of an error. */
    long NO_TIME = 0;

    /** Returns a property of a queue, or {@link #UNKNOWN}. */
    long queueInfo(long queue, int name, Type type);

    /** Returns a property of a device, the first if it is a pair, or {@link #UNKNOWN}. */
    long deviceInfo(long device, int name, Type type);

    /** Returns a string of a device, or an empty one. */
    String deviceText(long device, int name);

    /** Returns a string of a platform, or an empty one. */
    String platformText(long platform, int name);

    /** Returns AMD's counter functions, if a platform of OpenCL 1.2 or later has them. */
    Optional<PerfCalls> perfCalls(long platform);

    /** Returns a new in-order queue that records times, or {@link #NULL}. */
    long createQueue(long context, long device);

    /** Takes a reference to a queue. */
    void retainQueue(long queue);

    /** Gives up a reference to a queue. */
    void releaseQueue(long queue);

    /** Submits what is enqueued. */
    void flush(long queue);

    /**
     * Enqueues a marker, and returns its event or {@link #NULL}.
     *
     * @param legacy whether to use the call that OpenCL 1.2 deprecated
     */
    long enqueueMarker(long queue, boolean legacy);

    /** Returns the queue of an event's command, or {@link #NULL}. */
    long queueOf(long event);

    /** Returns a command's status: above zero until it ends, zero if it completed, and below zero if it failed. */
    int status(long event);

    /** Returns one of a completed command's times, in nanoseconds, or {@link #NO_TIME}. */
    long time(long event, int name);

    /** Takes a reference to an event, and returns whether it could. */
    boolean retainEvent(long event);

    /** Gives up a reference to an event. */
    void releaseEvent(long event);

    /** Returns the CPU's clock, which a test may script along with the device's. */
    default long cpuNanos() {
        return System.nanoTime();
    }

    /** The C type of a property. */
    enum Type {
        UINT,
        ULONG,
        /** A handle or a {@code size_t}. */
        POINTER
    }
}
