package io.github.gpa4j.gl.internal.calls;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;

/** The real driver. Only {@code JNI} signatures that LWJGL has from 3.3.1 to 3.4.3 are used. */
public final class NativeGl implements Gl {
    private static final int QUERY_RESULT = 0x8866;
    private static final int QUERY_RESULT_AVAILABLE = 0x8867;
    private static final int QUERY_RESULT_NO_WAIT = 0x9194;
    private static final int QUERY_BUFFER = 0x9192;
    private static final int DEBUG_SOURCE_APPLICATION = 0x824A;
    private static final int DRAW_FRAMEBUFFER = 0x8CA9;
    private static final int DRAW_FRAMEBUFFER_BINDING = 0x8CA6;
    private static final int ATTACHMENT_OBJECT_TYPE = 0x8CD0;
    private static final int ATTACHMENT_NUM_VIEWS = 0x9630;
    private static final int COLOR_ATTACHMENT = 0x8CE0;
    private static final int DEPTH_ATTACHMENT = 0x8D00;
    private static final int TEXTURE = 0x1702;
    private static final int NAMES_PER_CALL = 64;

    private final ByteBuffer scratch = BufferUtils.createByteBuffer(NAMES_PER_CALL * Integer.BYTES);
    private final long out = MemoryUtil.memAddress(scratch);
    private final FunctionTable functions;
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
    private final long getAttachmentParameter;

    private @Nullable NativeErrors errors;

    /** Looks up the entry points of the current context. */
    public NativeGl(FunctionProvider provider, NativeContext context, ContextInfo info) {
        functions = new FunctionTable(provider);
        this.context = context;
        this.info = info;
        readsWithoutWaiting = info.isAmdOnMesa() && info.desktop(44, "GL_ARB_query_buffer_object");
        flush = functions.required("glFlush");
        getInteger = functions.required("glGetIntegerv");
        getInteger64 = functions.address("glGetInteger64v");
        bindBuffer = functions.address("glBindBuffer");

        // A suffix is chosen by what the context advertises, never by trying: on Linux every name has an address.
        String queries = info.es ? "EXT" : "";
        genQueries = functions.address("glGenQueries" + queries);
        deleteQueries = functions.address("glDeleteQueries" + queries);
        beginQuery = functions.address("glBeginQuery" + queries);
        endQuery = functions.address("glEndQuery" + queries);
        getQuery = functions.address("glGetQueryiv" + queries);
        getQueryObject = functions.address("glGetQueryObjectuiv" + queries);
        queryCounter = functions.address("glQueryCounter" + queries);
        if (info.desktop(33, "GL_ARB_timer_query")) {
            getQueryObject64 = functions.address("glGetQueryObjectui64v");
        } else if (info.has("GL_EXT_timer_query") || info.has("GL_EXT_disjoint_timer_query")) {
            getQueryObject64 = functions.address("glGetQueryObjectui64vEXT");
        } else {
            getQueryObject64 = 0;
        }

        String debug = info.es && !info.es(32) ? "KHR" : "";
        pushDebugGroup = functions.address("glPushDebugGroup" + debug);
        popDebugGroup = functions.address("glPopDebugGroup" + debug);
        getAttachmentParameter = functions.address("glGetFramebufferAttachmentParameteriv");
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
    public long contextHandle() {
        return context.handle();
    }

    @Override
    public MonitorCalls monitorCalls(boolean perInstance) {
        return new NativeMonitorCalls(functions, perInstance);
    }

    @Override
    public PerfQueryCalls perfQueryCalls() {
        return new PerfQueryCalls(functions);
    }

    @Override
    public void finish() {
        JNI.callV(functions.required("glFinish"));
    }

    @Override
    public boolean reportsErrors() {
        return errors().reported();
    }

    @Override
    public int takeError() {
        return errors().take();
    }

    @Override
    public boolean raiseError(int error) {
        return errors().raise(error);
    }

    private NativeErrors errors() {
        if (errors == null) {
            errors = new NativeErrors(functions, info);
        }
        return errors;
    }

    /** A complete framebuffer has as many views in each attachment, so one that is a texture tells. */
    @Override
    public int drawViews() {
        if (getAttachmentParameter == 0 || integer(DRAW_FRAMEBUFFER_BINDING) <= 0) {
            return 0;
        }
        int attachment = isTexture(COLOR_ATTACHMENT) ? COLOR_ATTACHMENT : DEPTH_ATTACHMENT;
        return isTexture(attachment) ? attachmentInteger(attachment, ATTACHMENT_NUM_VIEWS) : 0;
    }

    private boolean isTexture(int attachment) {
        return attachmentInteger(attachment, ATTACHMENT_OBJECT_TYPE) == TEXTURE;
    }

    private int attachmentInteger(int attachment, int name) {
        scratch.putInt(0, 0);
        JNI.callPV(DRAW_FRAMEBUFFER, attachment, name, out, getAttachmentParameter);
        return scratch.getInt(0);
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
