package io.github.gpa4j.internal;

import io.github.gpa4j.GpaContext;

/** A context that offers nothing. */
public final class DisabledContext {
    private DisabledContext() {}

    /** Logs why no context could be opened. */
    @SuppressWarnings("DoNotCallSuggester")
    public static GpaContext after(Throwable failure) {
        throw new UnsupportedOperationException("The disabled context is not built yet.", failure);
    }
}
