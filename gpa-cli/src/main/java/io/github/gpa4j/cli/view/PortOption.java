package io.github.gpa4j.cli.view;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The port of the live page, for each command that serves it. */
public final class PortOption {
    private static final int MAX_PORT = 65_535;

    @Option(names = "--port", paramLabel = "PORT", description = "The live page's port. Any free one if left out.")
    private @Nullable Integer port;

    /** Returns whether a port was named. */
    public boolean given() {
        return port != null;
    }

    /** Returns the port, or 0 for any. */
    int number() {
        if (port != null && (port < 0 || port > MAX_PORT)) {
            throw new IllegalArgumentException("--port is " + port + "; give a number from 1 to " + MAX_PORT + ".");
        }
        return port == null ? 0 : port;
    }
}
