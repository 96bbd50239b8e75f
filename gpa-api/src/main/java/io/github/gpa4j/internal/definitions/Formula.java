package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.formula.Expression;

/**
 * A formula as it was defined.
 *
 * @param text as written
 * @param expression as parsed
 * @param differs how and why it departs from the vendor's formula, or empty
 * @param doubt why its source is unconfirmed, which makes its values estimates; or empty
 * @param origin who wrote it, which decides what its names mean
 */
public record Formula(String text, Expression expression, String differs, String doubt, Origin origin) {}
