package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.Unit;
import org.jspecify.annotations.Nullable;

/**
 * What a counter is, in every family.
 *
 * @param name the name in its defined letter case
 * @param unit the unit
 * @param group the heading it is listed under
 * @param busyUnit the part of the GPU whose busy share it gives, or null
 */
public record Meaning(
        String name, Unit unit, String group, @Nullable String busyUnit) {}
