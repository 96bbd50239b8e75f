package io.github.gpa4j.report.internal.shared.activity;

/** What can take the render thread's time. The first kinds are timed, and the rest are seen in stack samples. */
public enum ActivityKind {
    /** Compiling or linking a shader, or making a pipeline. */
    COMPILE("shader compile"),
    /** Sending a buffer or a texture. */
    UPLOAD("upload"),
    /** Reading pixels or a buffer back. */
    READBACK("read-back"),
    /** Waiting until the GPU has nothing left to do. */
    FINISH("finish"),
    /** Waiting for the result of a query. */
    QUERY("wait for a query"),
    /** Mapping a buffer that the GPU may be using. */
    MAP("map"),
    /** Waiting for a fence. */
    FENCE("wait for a fence"),
    /** A pause of the garbage collector. */
    COLLECTION("garbage collection"),
    /** Running the game's own code, or a library that does not draw. */
    JAVA("Java work"),
    /** Waiting for a lock or for another thread. */
    BLOCKED("wait for another thread"),
    /** Sleeping or yielding, as a frame cap does. */
    ASLEEP("sleep"),
    /** Being inside the graphics driver or the window system. */
    DRIVER("other driver calls"),
    /** Running the agent's code. */
    AGENT("measuring");

    private final String words;

    ActivityKind(String words) {
        this.words = words;
    }

    /** Returns its name in a sentence. */
    public String words() {
        return words;
    }

    /** Returns whether it is known from stack samples, and so has a count but no time. */
    public boolean isSampled() {
        return compareTo(JAVA) >= 0;
    }

    /** Returns whether it is a timed call into the driver. */
    public boolean isCall() {
        return compareTo(FENCE) <= 0;
    }

    /** Returns whether it is a call that waits for the GPU. */
    public boolean waitsForGpu() {
        return isCall() && this != COMPILE && this != UPLOAD;
    }
}
