/**
 * Every call into the driver, made by address through one {@code FunctionTable}. Nothing here knows what a counter
 * means.
 */
@NullMarked
package io.github.gpa4j.gl.internal.calls;

import org.jspecify.annotations.NullMarked;
