package io.github.gpa4j.gl.internal.query;

import io.github.gpa4j.gl.internal.calls.ContextInfo;
import io.github.gpa4j.gl.internal.calls.Gl;

/**
 * Sets the application's {@code GL_QUERY_BUFFER} aside while we ask about results. With one bound, GL takes our pointer
 * for an offset into that buffer.
 */
public final class QueryBufferGuard {
    private static final int QUERY_BUFFER_BINDING = 0x9193;

    private final Gl gl;
    private final boolean needed;

    /** Does nothing in a context without query buffers. */
    public QueryBufferGuard(Gl gl, ContextInfo info) {
        this.gl = gl;
        needed = (info.desktop(44, "GL_ARB_query_buffer_object") || info.has("GL_AMD_query_buffer_object"))
                && gl.has(Gl.Calls.QUERIES);
    }

    /** Unbinds the buffer, and returns what to pass to {@link #restore}. */
    public int setAside() {
        int bound = needed ? gl.integer(QUERY_BUFFER_BINDING) : 0;
        if (bound == 0 || bound == Gl.UNWRITTEN) {
            return 0;
        }
        gl.bindQueryBuffer(0);
        return bound;
    }

    /** Binds again what was set aside. */
    public void restore(int bound) {
        if (bound != 0) {
            gl.bindQueryBuffer(bound);
        }
    }
}
