package io.github.gpa4j.report.internal.shared.calls;

/**
 * The draws of one primitive type.
 *
 * @param primitive the type, such as {@code GL_TRIANGLES}, or "display list"
 * @param draws all of them, those of unknown size included
 * @param unknownSize how many were indirect or display lists, whose vertices and primitives cannot be counted
 * @param vertices the vertices of the others, every instance counted
 * @param primitives the primitives of the others, every instance counted
 */
public record Draws(String primitive, long draws, long unknownSize, long vertices, long primitives) {}
