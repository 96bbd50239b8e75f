package io.github.gpa4j.internal.shared.capture;

import io.github.gpa4j.Value;

/**
 * What is wrong with a value.
 *
 * @param status any but {@code MEASURED}
 * @param reason why
 */
public record Doubt(Value.Status status, String reason) {}
