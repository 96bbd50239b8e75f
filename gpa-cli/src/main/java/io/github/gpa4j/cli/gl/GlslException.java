package io.github.gpa4j.cli.gl;

import java.util.List;

/** A shader did not compile or link. The message is the driver's log. */
public final class GlslException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final String log;

    GlslException(String log) {
        super(log.strip());
        this.log = log;
    }

    /** Returns the lines of the log that say something. */
    public List<String> log() {
        return log.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    }
}
