package io.github.gpa4j.gl.internal.monitor;

import io.github.gpa4j.gl.internal.calls.ValueType;

/**
 * Where one reading comes from.
 *
 * @param group the group's id
 * @param instance the instance of the group
 * @param counter the counter's id
 * @param type how its value is stored
 */
public record CounterAddress(int group, int instance, int counter, ValueType type) {}
