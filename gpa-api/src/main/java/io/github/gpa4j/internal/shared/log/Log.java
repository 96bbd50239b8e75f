package io.github.gpa4j.internal.shared.log;

import io.github.gpa4j.internal.shared.text.Names;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Logging that starts SLF4J only when there is something to say, since that takes a game's start-up time. */
public final class Log {
    private Log() {}

    /** Notes a failure that follows from one already reported, and that may repeat in every frame. */
    public static void debug(String message, Throwable cause) {
        LoggerFactory.getLogger("io.github.gpa4j").debug(Names.printableLines(message), cause);
    }

    /** Reports a fault. */
    public static void warn(String message) {
        warn(message, null);
    }

    /** Reports a fault with the failure behind it. */
    public static void warn(String message, @Nullable Throwable cause) {
        LoggerFactory.getLogger("io.github.gpa4j").warn(Names.printableLines(message), cause);
    }
}
