package io.github.gpa4j.gl.internal.calls;

import static org.lwjgl.system.JNI.callP;
import static org.lwjgl.system.JNI.callPJI;
import static org.lwjgl.system.JNI.callPPPPPPPV;
import static org.lwjgl.system.JNI.callPPPPPV;
import static org.lwjgl.system.JNI.callPPV;
import static org.lwjgl.system.JNI.callPV;
import static org.lwjgl.system.JNI.callV;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memGetLong;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import java.util.ArrayList;
import java.util.List;

/** The calls of {@code GL_INTEL_performance_query}, and the fences that tell when its queries have finished. */
public final class PerfQueryCalls {
    private static final int GL_PERFQUERY_DONOT_FLUSH_INTEL = 0x83F9;
    private static final int GL_PERFQUERY_WAIT_INTEL = 0x83FB;
    private static final int GL_SYNC_GPU_COMMANDS_COMPLETE = 0x9117;
    private static final int GL_TIMEOUT_EXPIRED = 0x911B;

    private static final int WORD = Integer.BYTES;
    private static final int NAME_BYTES = 256;
    private static final int DESCRIPTION_BYTES = 2048;

    /** Far above any real driver's number of sets, of counters in one, or of bytes in a result. */
    private static final int MAX_COUNT = 1 << 16;

    private final FunctionTable functions;
    private final List<String> missing = new ArrayList<>();
    private final long getFirstId;
    private final long getNextId;
    private final long getQueryInfo;
    private final long getCounterInfo;
    private final long createQuery;
    private final long deleteQuery;
    private final long beginQuery;
    private final long endQuery;
    private final long getData;
    private final long fenceSync;
    private final long clientWaitSync;
    private final long deleteSync;

    PerfQueryCalls(FunctionTable functions) {
        this.functions = functions;
        getFirstId = find("glGetFirstPerfQueryIdINTEL");
        getNextId = find("glGetNextPerfQueryIdINTEL");
        getQueryInfo = find("glGetPerfQueryInfoINTEL");
        getCounterInfo = find("glGetPerfCounterInfoINTEL");
        createQuery = find("glCreatePerfQueryINTEL");
        deleteQuery = find("glDeletePerfQueryINTEL");
        beginQuery = find("glBeginPerfQueryINTEL");
        endQuery = find("glEndPerfQueryINTEL");
        getData = find("glGetPerfQueryDataINTEL");
        fenceSync = find("glFenceSync");
        clientWaitSync = find("glClientWaitSync");
        deleteSync = find("glDeleteSync");
    }

    private long find(String name) {
        long address = functions.address(name);
        if (address == NULL) {
            missing.add(name);
        }
        return address;
    }

    /** Returns the functions that the driver lacks. No other method may be called unless there are none. */
    public List<String> missing() {
        return missing;
    }

    /** Returns the ids of the driver's sets, which on Windows are not consecutive. May raise GL errors. */
    public List<Integer> setIds() {
        List<Integer> ids = new ArrayList<>();
        long id = functions.words(1, 0);
        callPV(id, getFirstId);
        for (int next = memGetInt(id); next != 0 && !ids.contains(next) && ids.size() < MAX_COUNT; ) {
            ids.add(next);
            id = functions.words(1, 0);
            callPV(next, id, getNextId);
            next = memGetInt(id);
        }
        return ids;
    }

    /** Describes a set. One that the driver keeps for Intel's own library raises a GL error, and has no counters. */
    public SetInfo setInfo(int set) {
        // The Windows driver writes no output at all unless it is given a place for every one.
        long outputs = functions.words(4 + NAME_BYTES / WORD + 1, 0);
        long name = outputs + 4 * WORD;
        callPPPPPV(
                set, NAME_BYTES, name, outputs, outputs + WORD, outputs + 2 * WORD, outputs + 3 * WORD, getQueryInfo);
        return new SetInfo(memUTF8(name).strip(), count(outputs), count(outputs + WORD));
    }

    /** Describes a set's counter, numbered from 1. */
    public CounterInfo counterInfo(int set, int counter) {
        // Each text is followed by a word of zeros, in case the driver does not end it.
        long max = functions.words(6 + (NAME_BYTES + DESCRIPTION_BYTES) / WORD + 2, 0);
        long offset = max + Long.BYTES;
        long size = offset + WORD;
        long type = size + WORD;
        long dataType = type + WORD;
        long name = dataType + WORD;
        long description = name + NAME_BYTES + WORD;
        callPPPPPPPV(
                set,
                counter,
                NAME_BYTES,
                name,
                DESCRIPTION_BYTES,
                description,
                offset,
                size,
                type,
                dataType,
                max,
                getCounterInfo);
        return new CounterInfo(
                memUTF8(name).strip(),
                memUTF8(description).strip(),
                memGetInt(offset),
                memGetInt(dataType),
                memGetLong(max));
    }

    /** Returns a new query of a set, or 0. */
    public int create(int set) {
        long query = functions.words(1, 0);
        callPV(set, query, createQuery);
        return memGetInt(query);
    }

    /** Deletes a query, which waits for the GPU unless the query has finished. */
    public void delete(int query) {
        callV(query, deleteQuery);
    }

    /** Begins a query. Mesa raises no error if it cannot; only the result fails. */
    public void begin(int query) {
        callV(query, beginQuery);
    }

    /** Ends a query. */
    public void end(int query) {
        callV(query, endQuery);
    }

    /**
     * Fetches a result. Waiting for one that failed raises a GL error.
     *
     * @param bytes the set's whole size, since Mesa writes that much whatever it is offered
     * @return its address, valid until the next call; or 0 if it is not there
     */
    public long result(int query, int bytes, boolean wait) {
        long written = functions.words(2 + (bytes + WORD - 1) / WORD, 0);
        long data = written + Long.BYTES;
        callPPV(query, wait ? GL_PERFQUERY_WAIT_INTEL : GL_PERFQUERY_DONOT_FLUSH_INTEL, bytes, data, written, getData);
        return memGetInt(written) == 0 ? NULL : data;
    }

    /** Returns a fence behind all the work so far. */
    public long fence() {
        return callP(GL_SYNC_GPU_COMMANDS_COMPLETE, 0, fenceSync);
    }

    /** Returns whether the GPU has passed a fence, without waiting or flushing. */
    public boolean passed(long fence) {
        return callPJI(fence, 0, 0L, clientWaitSync) != GL_TIMEOUT_EXPIRED;
    }

    /** Deletes a fence. */
    public void deleteFence(long fence) {
        callPV(fence, deleteSync);
    }

    private static int count(long address) {
        int count = memGetInt(address);
        return count < 0 || count > MAX_COUNT ? 0 : count;
    }

    /** What the driver says of a set: its name, the size of a result, and how many counters it has. */
    public record SetInfo(String name, int resultBytes, int counterCount) {}

    /**
     * What the driver says of a counter.
     *
     * @param offset where its value is in a result
     * @param dataType one of the extension's {@code COUNTER_DATA} constants
     * @param max its highest value, or 0
     */
    public record CounterInfo(String name, String description, int offset, int dataType, long max) {}
}
