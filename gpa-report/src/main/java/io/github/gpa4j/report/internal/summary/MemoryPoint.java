package io.github.gpa4j.report.internal.summary;

/**
 * GPU memory at one moment, in bytes. A figure that was not given is NaN.
 *
 * @param nanos the moment
 * @param used what the driver says is in use
 * @param free what the driver says is free
 * @param live the agent's estimate of the game's objects
 */
public record MemoryPoint(long nanos, double used, double free, double live) {}
