/**
 * One frame or one set of results as immutable data. {@link io.github.gpa4j.internal.shared.capture.Capture} is what
 * sessions produce, recordings store, and reports read; the public {@code Results} and {@code Frame} are views of it.
 */
@NullMarked
package io.github.gpa4j.internal.shared.capture;

import org.jspecify.annotations.NullMarked;
