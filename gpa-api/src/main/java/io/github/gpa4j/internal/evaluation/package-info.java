/** Turns readings into values: formulas bound to a device, compiled once, and run without allocating. */
@NullMarked
package io.github.gpa4j.internal.evaluation;

import org.jspecify.annotations.NullMarked;
