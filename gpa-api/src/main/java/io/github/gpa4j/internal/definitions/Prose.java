package io.github.gpa4j.internal.definitions;

/**
 * A counter's text; a part that was not written is empty.
 *
 * @param summary what is and is not counted
 * @param reading advice on reading it
 * @param caveat when it misleads
 */
public record Prose(String summary, String reading, String caveat) {}
