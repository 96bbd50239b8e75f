/** Tells a change between two recordings from their noise. */
@NullMarked
package io.github.gpa4j.report.internal.compare;

import org.jspecify.annotations.NullMarked;
