/**
 * Reads YAML that people wrote. Every value knows its line and column, no object is constructed, and faults are
 * gathered instead of thrown, so that a file's author sees them all at once.
 *
 * <pre>{@code
 * FileErrors faults = new Faults();
 * Fields root = YamlFile.read(path, 1, faults).fields("format", "name", "slots");
 * String name = root.required("name").text();
 * int slots = root.get("slots").integer(0, 64, 4);
 * faults.throwIfAny();
 * }</pre>
 */
@NullMarked
package io.github.gpa4j.internal.shared.yaml;

import org.jspecify.annotations.NullMarked;
