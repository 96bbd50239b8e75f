package io.github.gpa4j.report.internal.model;

/**
 * The facts about a recording itself.
 *
 * @param started when it began, in ISO 8601
 * @param spikeNanos the threshold of spike mode, or 0 if every frame was kept
 */
public record Header(String started, long spikeNanos) {}
