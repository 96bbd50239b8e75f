package io.github.gpa4j.report.internal.shared.calls;

/**
 * One GL error as raised by one function.
 *
 * @param function the function's GL name
 * @param error the error's name, such as {@code GL_INVALID_ENUM}
 * @param count how often it was raised
 * @param firstSite where the game first made such a call
 */
public record CallErrors(String function, String error, long count, String firstSite) {}
