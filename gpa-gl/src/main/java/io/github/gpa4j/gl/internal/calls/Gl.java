package io.github.gpa4j.gl.internal.calls;

import java.nio.ByteBuffer;

/** The GL calls that the driver makes, so that tests can stand in for drivers that cannot run in them. */
public interface Gl {
    /** What a call gives when the driver wrote nothing, as it does once the context is lost. */
    int UNWRITTEN = -1;

    int QUERY_COUNTER_BITS = 0x8864;
    int CURRENT_QUERY = 0x8865;
    int TIME_ELAPSED = 0x88BF;
    int TIMESTAMP = 0x8E28;

    /** Entry points that work together. An extension string does not prove that they exist. */
    enum Calls {
        QUERIES,
        WIDE_RESULTS,
        QUERY_COUNTER,
        CLOCK,
        DEBUG_GROUPS
    }

    /** Returns whether all these entry points exist. No method of a group may be called without asking. */
    boolean has(Calls calls);

    boolean isCurrent();

    /** Returns the window system's handle of the context. */
    long contextHandle();

    /**
     * Looks up the calls of {@code GL_AMD_performance_monitor}.
     *
     * @param perInstance whether to use the private calls of AMD's current driver, which name an instance
     */
    MonitorCalls monitorCalls(boolean perInstance);

    /** Looks up the calls of {@code GL_INTEL_performance_query}. */
    PerfQueryCalls perfQueryCalls();

    /** Waits for all queued work. */
    void finish();

    /** Returns whether {@link #takeError} can be believed, which it cannot in a no-error context. */
    boolean reportsErrors();

    /** Returns and clears one pending error, or returns 0. */
    int takeError();

    /** Makes an error pending by a call that has no other effect. Returns false if there is no such call. */
    boolean raiseError(int error);

    /** Returns how many views the draw framebuffer has, or 0 without multiview. Needs {@code GL_OVR_multiview}. */
    int drawViews();

    void flush();

    int integer(int name);

    /** Returns the four integers of one name. */
    int[] integers(int name);

    /** Returns {@code GL_TIMESTAMP} as it stands now. */
    long clock();

    /** Fills {@code names} with new query names, from an index to its end. */
    void genQueries(int[] names, int from);

    void deleteQueries(int[] names);

    void beginQuery(int target, int query);

    void endQuery(int target);

    void timestamp(int query);

    /** Returns a property of a query target. */
    int queryInteger(int target, int name);

    boolean resultAvailable(int query);

    /** Returns a result as an unsigned number, and waits if it is not available. */
    long result(int query);

    /** Returns the {@link #result} of a timestamp that has finished. */
    default long timestampResult(int query) {
        return result(query);
    }

    void bindQueryBuffer(int buffer);

    /** Opens a group named by the bytes from 0 to the position of a direct buffer. */
    void pushDebugGroup(ByteBuffer name);

    void popDebugGroup();
}
