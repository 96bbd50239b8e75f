package io.github.gpa4j.internal;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.spi.Driver;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** A context on a driver. */
public final class ActiveContext {
    private ActiveContext() {}

    /** Opens a context. */
    @SuppressWarnings("DoNotCallSuggester")
    public static GpaContext open(Supplier<Driver> connect, List<Path> files, boolean stableClocks) {
        throw new UnsupportedOperationException("The sampling core is not built yet.");
    }
}
