package io.github.gpa4j.gl.internal;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.gl.internal.monitor.Monitors;
import io.github.gpa4j.spi.DeviceFacts;
import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;

/**
 * The real calls, made by address. That serves GL and ES alike, and goes round LWJGL's per-thread function table, which
 * aborts the JVM on a missing entry.
 */
final class NativeGl implements Gl {
    private static final int QUERY_RESULT = 0x8866;
    private static final int QUERY_RESULT_AVAILABLE = 0x8867;
    private static final int QUERY_RESULT_NO_WAIT = 0x9194;
    private static final int QUERY_BUFFER = 0x9192;
    private static final int DEBUG_SOURCE_APPLICATION = 0x824A;
    private static final int NAMES_PER_CALL = 64;

    private final ByteBuffer scratch = BufferUtils.createByteBuffer(NAMES_PER_CALL * Integer.BYTES);
    private final long out = MemoryUtil.memAddress(scratch);
    private final FunctionProvider functions;
    private final NativeContext context;
    private final ContextInfo info;
    private final boolean readsWithoutWaiting;

    private final long flush;
    private final long getInteger;
    private final long getInteger64;
    private final long bindBuffer;
    private final long genQueries;
    private final long deleteQueries;
    private final long beginQuery;
    private final long endQuery;
    private final long getQuery;
    private final long getQueryObject;
    private final long getQueryObject64;
    private final long queryCounter;
    private final long pushDebugGroup;
    private final long popDebugGroup;

    NativeGl(FunctionProvider functions, NativeContext context, ContextInfo info) {
        this.functions = functions;
        this.context = context;
        this.info = info;
        readsWithoutWaiting = info.isAmdOnMesa() && info.desktop(44, "GL_ARB_query_buffer_object");
        flush = required("glFlush");
        getInteger = required("glGetIntegerv");
        getInteger64 = functions.getFunctionAddress("glGetInteger64v");
        bindBuffer = functions.getFunctionAddress("glBindBuffer");

        // A suffix is chosen by what the context advertises, never by trying: on Linux every name has an address.
        String queries = info.es ? "EXT" : "";
        genQueries = functions.getFunctionAddress("glGenQueries" + queries);
        deleteQueries = functions.getFunctionAddress("glDeleteQueries" + queries);
        beginQuery = functions.getFunctionAddress("glBeginQuery" + queries);
        endQuery = functions.getFunctionAddress("glEndQuery" + queries);
        getQuery = functions.getFunctionAddress("glGetQueryiv" + queries);
        getQueryObject = functions.getFunctionAddress("glGetQueryObjectuiv" + queries);
        queryCounter = functions.getFunctionAddress("glQueryCounter" + queries);
        if (info.desktop(33, "GL_ARB_timer_query")) {
            getQueryObject64 = functions.getFunctionAddress("glGetQueryObjectui64v");
        } else if (info.has("GL_EXT_timer_query") || info.has("GL_EXT_disjoint_timer_query")) {
            getQueryObject64 = functions.getFunctionAddress("glGetQueryObjectui64vEXT");
        } else {
            getQueryObject64 = 0;
        }

        String debug = info.es && !info.es(32) ? "KHR" : "";
        pushDebugGroup = functions.getFunctionAddress("glPushDebugGroup" + debug);
        popDebugGroup = functions.getFunctionAddress("glPopDebugGroup" + debug);
    }

    private long required(String name) {
        long address = functions.getFunctionAddress(name);
        if (address == 0) {
            throw new GpaException(
                    "The GL library of " + info.renderer + " has no " + name + ". Reinstall the driver.");
        }
        return address;
    }

    @Override
    public boolean has(Calls calls) {
        if (calls == Calls.QUERIES) {
            return allPresent(genQueries, deleteQueries, beginQuery, endQuery, getQuery, getQueryObject, bindBuffer);
        } else if (calls == Calls.WIDE_RESULTS) {
            return getQueryObject64 != 0;
        } else if (calls == Calls.QUERY_COUNTER) {
            return queryCounter != 0;
        } else if (calls == Calls.CLOCK) {
            return getInteger64 != 0;
        }
        return allPresent(pushDebugGroup, popDebugGroup);
    }

    private static boolean allPresent(long... addresses) {
        for (long address : addresses) {
            if (address == 0) {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean isCurrent() {
        return context.isCurrent();
    }

    @Override
    public Monitors openMonitors(DeviceFacts device) {
        return Monitors.open(functions, info.has("GL_AMD_performance_monitor"), device, context.handle());
    }

    @Override
    public void flush() {
        JNI.callV(flush);
    }

    @Override
    public int integer(int name) {
        scratch.putInt(0, UNWRITTEN);
        JNI.callPV(name, out, getInteger);
        return scratch.getInt(0);
    }

    @Override
    public int[] integers(int name) {
        scratch.putLong(0, UNWRITTEN).putLong(Long.BYTES, UNWRITTEN);
        JNI.callPV(name, out, getInteger);
        int[] values = new int[4];
        scratch.asIntBuffer().get(values);
        return values;
    }

    @Override
    public long clock() {
        scratch.putLong(0, UNWRITTEN);
        JNI.callPV(TIMESTAMP, out, getInteger64);
        return scratch.getLong(0);
    }

    @Override
    public void genQueries(int[] names, int from) {
        for (int at = from; at < names.length; at += NAMES_PER_CALL) {
            int count = Math.min(NAMES_PER_CALL, names.length - at);
            // A lost context writes nothing, and 0 is the one name that is surely not the application's.
            MemoryUtil.memSet(out, 0, scratch.capacity());
            JNI.callPV(count, out, genQueries);
            scratch.asIntBuffer().get(names, at, count);
        }
    }

    @Override
    public void deleteQueries(int[] names) {
        for (int at = 0; at < names.length; at += NAMES_PER_CALL) {
            int count = Math.min(NAMES_PER_CALL, names.length - at);
            scratch.asIntBuffer().put(names, at, count);
            JNI.callPV(count, out, deleteQueries);
        }
    }

    @Override
    public void beginQuery(int target, int query) {
        JNI.callV(target, query, beginQuery);
    }

    @Override
    public void endQuery(int target) {
        JNI.callV(target, endQuery);
    }

    @Override
    public void timestamp(int query) {
        JNI.callV(query, TIMESTAMP, queryCounter);
    }

    @Override
    public int queryInteger(int target, int name) {
        scratch.putInt(0, UNWRITTEN);
        JNI.callPV(target, name, out, getQuery);
        return scratch.getInt(0);
    }

    @Override
    public boolean resultAvailable(int query) {
        scratch.putInt(0, 0);
        JNI.callPV(query, QUERY_RESULT_AVAILABLE, out, getQueryObject);
        return scratch.getInt(0) != 0;
    }

    @Override
    public long result(int query) {
        scratch.putLong(0, UNWRITTEN);
        if (getQueryObject64 == 0) {
            JNI.callPV(query, QUERY_RESULT, out, getQueryObject);
            return Integer.toUnsignedLong(scratch.getInt(0));
        }
        JNI.callPV(query, QUERY_RESULT, out, getQueryObject64);
        return scratch.getLong(0);
    }

    /**
     * On radeonsi a read that may wait costs a third more. Only timestamps are read the other way, since Mesa then asks
     * the driver anew, and llvmpipe 22 multiplies a fragment count by 16 each time it is asked.
     */
    @Override
    public long timestampResult(int query) {
        scratch.putLong(0, UNWRITTEN);
        if (readsWithoutWaiting) {
            JNI.callPV(query, QUERY_RESULT_NO_WAIT, out, getQueryObject64);
        }
        return scratch.getLong(0) == UNWRITTEN ? result(query) : scratch.getLong(0);
    }

    @Override
    public void bindQueryBuffer(int buffer) {
        JNI.callV(QUERY_BUFFER, buffer, bindBuffer);
    }

    @Override
    public void pushDebugGroup(ByteBuffer name) {
        JNI.callPV(DEBUG_SOURCE_APPLICATION, 0, name.position(), MemoryUtil.memAddress0(name), pushDebugGroup);
    }

    @Override
    public void popDebugGroup() {
        JNI.callV(popDebugGroup);
    }
}
