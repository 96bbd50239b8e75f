package io.github.gpa4j.gl.internal.query;

import io.github.gpa4j.Frame;
import io.github.gpa4j.gl.internal.calls.ContextInfo;
import io.github.gpa4j.gl.internal.calls.Gl;
import org.jspecify.annotations.Nullable;

/** How a context takes times: by timestamps where it can, else by {@code GL_TIME_ELAPSED}, or not at all. */
public final class Timer {
    /** freedreno keeps a batch for each framebuffer, with the timestamps in it, and submits them in its own order. */
    private static final String REORDERED =
            ". Unless FD_MESA_DEBUG includes inorder, time can also move between render passes";

    private static final int GPU_DISJOINT = 0x8FBB;

    /** Why there is no timer, or null. */
    public final @Nullable String lack;
    /** The valid bits of a timestamp; 0 where each span is timed by {@code GL_TIME_ELAPSED}, as on macOS. */
    public final int timestampBits;
    /** llvmpipe stamps a query with the time of the work queued behind it, unless the query is flushed alone. */
    final boolean flushesTimestamps;
    /** Why every time is an estimate, or null. */
    final @Nullable String estimate;

    private final Gl gl;
    private final boolean reportsDisjoint;
    private final boolean hasClock;
    private final boolean undefinedInMultiview;
    private int disjointCount;

    /** Asks the context what it has. */
    public Timer(Gl gl, ContextInfo info) {
        this.gl = gl;
        reportsDisjoint = info.es && info.has("GL_EXT_disjoint_timer_query");
        boolean stamps = reportsDisjoint || info.desktop(33, "GL_ARB_timer_query");
        boolean advertised = stamps || (!info.es && info.has("GL_EXT_timer_query"));
        boolean callable = advertised && gl.has(Gl.Calls.QUERIES) && gl.has(Gl.Calls.WIDE_RESULTS);
        timestampBits = callable && stamps && gl.has(Gl.Calls.QUERY_COUNTER) ? bits(gl, Gl.TIMESTAMP) : 0;
        if (!advertised) {
            lack = info.es ? "it needs GL_EXT_disjoint_timer_query" : "it needs OpenGL 3.3 or GL_ARB_timer_query";
        } else if (!callable) {
            lack = "the driver advertises timer queries, but lacks their entry points";
        } else if (timestampBits == 0 && bits(gl, Gl.TIME_ELAPSED) == 0) {
            lack = "the driver's timers have 0 bits";
        } else {
            lack = null;
        }
        hasClock = timestampBits > 0 && gl.has(Gl.Calls.CLOCK) && (info.desktop(32, "GL_ARB_sync") || info.es(30));
        undefinedInMultiview = info.has("GL_OVR_multiview") && !info.has("GL_EXT_multiview_timer_query");
        flushesTimestamps = info.isLlvmpipe();
        // GL does not tell where a render pass ends, and a flush to force an end would write every tile out to memory.
        estimate = info.isTiler()
                ? "this GPU renders in tiles, so a sample that begins or ends inside a render pass shares its time"
                        + " with the other draws of that pass"
                        + (info.isFreedreno() ? REORDERED : "")
                : null;
    }

    private static int bits(Gl gl, int target) {
        return Math.max(0, Math.min(Long.SIZE, gl.queryInteger(target, Gl.QUERY_COUNTER_BITS)));
    }

    /** Returns the clock behind the timestamps, or {@link Frame#NO_TIME}. */
    public long now() {
        long nanos = hasClock ? gl.clock() : Gl.UNWRITTEN;
        return nanos == Gl.UNWRITTEN ? Frame.NO_TIME : nanos;
    }

    /**
     * Returns a number that changes whenever the driver reports that its timer was disturbed. Reading the driver's flag
     * clears it, so this count is what tells each of the runs in flight.
     */
    int disjointCount() {
        if (reportsDisjoint && gl.integer(GPU_DISJOINT) > 0) {
            disjointCount++;
        }
        return disjointCount;
    }

    /** Returns whether a time taken now would be undefined. Only a driver on which that can be is asked. */
    boolean undefinedNow() {
        return undefinedInMultiview && gl.drawViews() > 1;
    }
}
