package io.github.gpa4j;

/** The driver refused something, or a result did not arrive. Misuse throws the JDK's usual exceptions instead. */
public final class GpaException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Makes an exception whose message names the cause and the fix. */
    public GpaException(String message) {
        super(message);
    }

    /** Makes an exception that keeps the failure behind it. */
    public GpaException(String message, Throwable cause) {
        super(message, cause);
    }
}
