package io.github.gpa4j.vk.internal.log;

import io.github.gpa4j.vk.internal.calls.QueueFamily;
import io.github.gpa4j.vk.internal.calls.VkCalls;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VK10;

/**
 * One recording of a command buffer: what happened in it, in order, and the queries that it writes. Reused.
 *
 * <p>Its buffer, each primary log that executes it and each unread {@link Execution} hold it. The application lets go
 * of a buffer only when it is not running, so the queries are free once nothing holds the log.
 *
 * <p>The entries do not change after {@link #finish}. The monitor guards the queries and the event, which a thread that
 * submits the buffer again must not reset while another reads them. Nothing else contends for it.
 */
final class CommandLog {
    /** What an entry says. */
    enum Kind {
        /** A sample begins: its name, its timestamp or none, and the CPU's clock. */
        BEGIN,
        /** A sample ends: its timestamp or none, and the CPU's clock. */
        END,
        /** The timestamp at the buffer's own start or end. */
        STAMP,
        /** A query begins: its array, its number, and how many views it counts. */
        COUNT,
        /** Something is wrong from here to the next boundary: the flaw. */
        FLAW,
        /** A secondary buffer runs: its log. */
        EXECUTE
    }

    private static final Kind[] KINDS = Kind.values();

    final QueryArray timestamps;
    private final VkCalls calls;
    private final LogPool pool;
    private final List<QueryArray> arrays = new ArrayList<>();
    private final List<CommandLog> secondaries = new ArrayList<>();
    private final AtomicInteger holders = new AtomicInteger();

    private byte[] kinds = new byte[64];
    private @Nullable Object[] subjects = new Object[64];
    private int[] queries = new int[64];
    private long[] numbers = new long[64];
    private int size;
    private int valueCount;

    QueueFamily family;
    VkSelection selection = VkSelection.NOTHING;
    /** What is wrong with all of it. */
    @Nullable
    Flaw flaw;
    /** Why it takes none of its selection's hardware counters. */
    @Nullable
    Flaw hardwareFlaw;

    boolean timed;
    boolean hasCounts;
    boolean readsHardware;
    boolean hasSamples;
    boolean continuesRenderPass;
    boolean endsSuspended;
    /** Whether it resets its queries by command, since it can be submitted while it runs. */
    boolean resetsItself;

    private long event;
    private boolean setsEvent;
    private boolean submitted;
    private boolean retired;
    /** Whether it has been submitted while it ran. From then on, its event may have been set by an earlier run. */
    private boolean overlapped;

    private @Nullable Execution unread;

    CommandLog(VkCalls calls, LogPool pool, QueueFamily family) {
        this.calls = calls;
        this.pool = pool;
        this.family = family;
        timestamps = array(QueryLayout.TIMESTAMPS);
    }

    /** Starts a recording, which its buffer holds. */
    void start(QueueFamily on, VkSelection taking) {
        family = on;
        selection = taking;
        flaw = null;
        hardwareFlaw = null;
        timed = false;
        hasCounts = false;
        readsHardware = false;
        hasSamples = false;
        resetsItself = false;
        setsEvent = false;
        submitted = false;
        retired = false;
        overlapped = false;
        size = 0;
        holders.set(1);
    }

    QueryArray array(QueryLayout layout) {
        for (int i = 0; i < arrays.size(); i++) {
            if (arrays.get(i).layout.matches(layout)) {
                return arrays.get(i);
            }
        }
        QueryArray added = new QueryArray(calls, layout);
        arrays.add(added);
        return added;
    }

    void add(Kind kind, @Nullable Object subject, int query, long number) {
        if (size == kinds.length) {
            kinds = Arrays.copyOf(kinds, 2 * size);
            subjects = Arrays.copyOf(subjects, 2 * size);
            queries = Arrays.copyOf(queries, 2 * size);
            numbers = Arrays.copyOf(numbers, 2 * size);
        }
        kinds[size] = (byte) kind.ordinal();
        subjects[size] = subject;
        queries[size] = query;
        numbers[size++] = number;
    }

    void addFlaw(Flaw found) {
        add(Kind.FLAW, found, QueryArray.NONE, 0);
    }

    void addSecondary(CommandLog secondary) {
        secondary.holders.incrementAndGet();
        secondaries.add(secondary);
        add(Kind.EXECUTE, secondary, QueryArray.NONE, 0);
    }

    /**
     * Records the event that tells when the buffer has run. The queries cannot tell: RADV says that an unfinished
     * performance query succeeded, and lavapipe waits for the whole device when it is asked about any.
     */
    void cmdSignal(long commands) {
        if (event == 0) {
            event = calls.createEvent();
        }
        setsEvent = event != 0;
        if (setsEvent) {
            calls.cmdSetEvent(commands, event);
        }
    }

    void finish() {
        valueCount = 0;
        for (int i = 0; i < arrays.size(); i++) {
            valueCount = arrays.get(i).placeValues(valueCount);
        }
    }

    int size() {
        return size;
    }

    Kind kind(int entry) {
        return KINDS[kinds[entry]];
    }

    Object subject(int entry) {
        return Objects.requireNonNull(subjects[entry]);
    }

    int query(int entry) {
        return queries[entry];
    }

    long number(int entry) {
        return numbers[entry];
    }

    int valueCount() {
        return valueCount;
    }

    List<CommandLog> secondaries() {
        return secondaries;
    }

    boolean hasQueries() {
        return timed || hasCounts;
    }

    boolean setsEvent() {
        return setsEvent;
    }

    boolean submitted() {
        return submitted;
    }

    /** Readies the queries for a submission, after saving the last one's results if nobody has read them yet. */
    synchronized void submit(@Nullable Execution next) {
        if (submitted) {
            if (unread != null) {
                unread.settle(true);
            }
            overlapped |= resetsItself && !signalled();
            for (int i = 0; !resetsItself && i < arrays.size(); i++) {
                arrays.get(i).reset();
            }
            if (setsEvent) {
                calls.resetEvent(event);
            }
        }
        if (next != null) {
            holders.incrementAndGet();
            next.start(this, submitted, overlapped ? Flaw.OVERLAPPED : null);
        }
        submitted = true;
        unread = next;
    }

    /** Returns whether the latest submission has set the event. The caller has the monitor. */
    boolean signalled() {
        return setsEvent && calls.isSet(event);
    }

    /** Returns whether its buffer has let go of it, so that it will not run any more. The caller has the monitor. */
    boolean retired() {
        return retired;
    }

    /** Copies the results to an address, and returns the {@code VkResult}. The caller has the monitor. */
    int read(long results) {
        int result = VK10.VK_SUCCESS;
        for (int i = 0; i < arrays.size() && result == VK10.VK_SUCCESS; i++) {
            result = arrays.get(i).read(results);
        }
        return result;
    }

    /** Lets go on behalf of its buffer, which has been begun again, reset or freed. */
    void retire() {
        synchronized (this) {
            retired = true;
        }
        release();
    }

    /** Lets go on behalf of an execution. */
    void release(Execution execution) {
        synchronized (this) {
            unread = execution.equals(unread) ? null : unread;
        }
        release();
    }

    /** Returns whether the GPU may still write its queries, as far as we can see. */
    boolean mayBeRunning() {
        return submitted && setsEvent && !signalled() && !calls.lost();
    }

    void destroy() {
        arrays.forEach(QueryArray::destroy);
        if (event != 0) {
            calls.destroyEvent(event);
        }
    }

    /** Readies a log that nothing holds for another recording. */
    void clear() {
        for (int i = 0; i < arrays.size(); i++) {
            arrays.get(i).clear();
        }
        if (setsEvent) {
            calls.resetEvent(event);
        }
        for (int i = 0; i < secondaries.size(); i++) {
            secondaries.get(i).release();
        }
        secondaries.clear();
        submitted = false;
        readsHardware = false;
    }

    private void release() {
        if (holders.decrementAndGet() == 0) {
            pool.recycle(this);
        }
    }
}
