package io.github.gpa4j;

/**
 * Whether the GPU's clocks were held steady. Without that, times vary with load and heat.
 *
 * @param stable whether they were held
 * @param reason why they were not; empty when they were
 */
public record Clocks(boolean stable, String reason) {}
