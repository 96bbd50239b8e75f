package io.github.gpa4j.agent.internal.shared.control;

/** What a second terminal can ask of the agent. */
public enum ControlAction {
    PAUSE,
    RESUME,
    RESET,
    STATUS,
    DRAWS,
    EXPERIMENTS,
    COUNTERS;

    /** Returns the request as it is sent. The number is the protocol's version. */
    String request() {
        return "gpa4j-control 1 " + name();
    }
}
