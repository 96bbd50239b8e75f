package io.github.gpa4j.testkit;

/** A version of Mesa to run a driver from. */
public enum Mesa {
    /** The system's own, which is 22.3 on Debian 12. */
    V22,
    /** The one that {@code dev/gpus/unpack-radeonsi} fetches. */
    V25,
    /** The one that {@code dev/gpus/unpack-mesa26} fetches. */
    V26
}
