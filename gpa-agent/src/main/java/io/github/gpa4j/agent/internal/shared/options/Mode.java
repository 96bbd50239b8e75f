package io.github.gpa4j.agent.internal.shared.options;

/** How closely calls are watched. Each mode includes those before it. */
public enum Mode {
    COUNT("counting"),
    /** Times the cheap calls in only as many frames as the game can afford. */
    AUTO("counting, timing"),
    TIME("counting, timing"),
    TRACE("counting, timing, tracing");

    private final String description;

    Mode(String description) {
        this.description = description;
    }

    String description() {
        return description;
    }
}
