/** Formulas: their syntax tree, and its compilation for one device. */
@NullMarked
package io.github.gpa4j.internal.formula;

import org.jspecify.annotations.NullMarked;
