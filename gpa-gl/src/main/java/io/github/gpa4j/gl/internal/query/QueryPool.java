package io.github.gpa4j.gl.internal.query;

import io.github.gpa4j.gl.internal.calls.Gl;
import java.util.Arrays;

/** Query objects for one target, made as they are first needed. GL ties an object to its first target for good. */
final class QueryPool {
    private static final int FIRST_SIZE = 16;

    private final Gl gl;
    private int[] names = new int[0];

    QueryPool(Gl gl) {
        this.gl = gl;
    }

    int name(int index) {
        if (index >= names.length) {
            grow(index);
        }
        return names[index];
    }

    private void grow(int index) {
        int made = names.length;
        names = Arrays.copyOf(names, Math.max(FIRST_SIZE, 2 * index));
        gl.genQueries(names, made);
    }

    void release(boolean contextUsable) {
        if (contextUsable) {
            gl.deleteQueries(names);
        }
        names = new int[0];
    }
}
