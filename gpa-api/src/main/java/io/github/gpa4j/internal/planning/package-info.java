/** Spreads the enabled counters over passes, and has the driver accept each one. */
@NullMarked
package io.github.gpa4j.internal.planning;

import org.jspecify.annotations.NullMarked;
