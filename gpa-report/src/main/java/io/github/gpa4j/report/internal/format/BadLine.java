package io.github.gpa4j.report.internal.format;

/** A line is not what the format says. The message is a clause that says how. */
final class BadLine extends Exception {
    private static final long serialVersionUID = 1;

    BadLine(String message) {
        super(message, null, false, false);
    }
}
