package io.github.gpa4j.report.internal.shared.calls;

/**
 * One call with its arguments.
 *
 * @param thread the name of the thread that made it
 * @param startNanos when it began, on the clock of {@link System#nanoTime}
 * @param durationNanos how long it took, or -1 if it was not timed
 * @param function its GL name
 * @param arguments its arguments for people to read, without brackets: {@code GL_TRIANGLES, 0, 3}
 * @param result what it returned, for people to read; empty if the function returns nothing
 */
public record TracedCall(
        String thread, long startNanos, long durationNanos, String function, String arguments, String result) {}
