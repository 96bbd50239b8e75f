package io.github.gpa4j.gl.internal.calls;

import io.github.gpa4j.internal.shared.log.Log;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Keeps our GL errors apart from the application's during set-up. GL can only be asked for an error by clearing it, so
 * those that were pending are raised again on closing.
 */
public final class ErrorScope implements AutoCloseable {
    private static final int GL_INVALID_OPERATION = 0x502;
    private static final int GL_CONTEXT_LOST = 0x507;

    /** GL has one flag for each kind of error, and a lost context may report its error for ever. */
    private static final int KINDS = 8;

    private final Gl gl;
    private final Set<Integer> pending;

    /** Sets aside the errors that are pending. */
    public ErrorScope(Gl gl) {
        this.gl = gl;
        pending = drain();
    }

    /** Returns the first error raised since the scope opened or this was last called, or 0. */
    public int takeError() {
        Set<Integer> errors = drain();
        return errors.isEmpty() ? 0 : errors.iterator().next();
    }

    /** Drops a pending error that one of our own calls raised before the scope opened. */
    public void disown(int error) {
        pending.remove(error);
    }

    @Override
    public void close() {
        drain();
        for (int error : pending) {
            if (error != GL_CONTEXT_LOST && !gl.raiseError(error)) {
                Log.warn(name(error) + " was pending when hardware counters were set up. It cannot be raised again,"
                        + " so GL_INVALID_OPERATION stands in for it.");
                gl.raiseError(GL_INVALID_OPERATION);
            }
        }
    }

    /** Returns an error's name. */
    public static String name(int error) {
        return switch (error) {
            case 0x500 -> "GL_INVALID_ENUM";
            case 0x501 -> "GL_INVALID_VALUE";
            case GL_INVALID_OPERATION -> "GL_INVALID_OPERATION";
            case 0x505 -> "GL_OUT_OF_MEMORY";
            default -> "GL error 0x" + Integer.toHexString(error);
        };
    }

    private Set<Integer> drain() {
        Set<Integer> errors = new LinkedHashSet<>();
        for (int i = 0; i < KINDS && gl.reportsErrors(); i++) {
            int error = gl.takeError();
            if (error == 0 || !errors.add(error)) {
                break;
            }
        }
        return errors;
    }
}
