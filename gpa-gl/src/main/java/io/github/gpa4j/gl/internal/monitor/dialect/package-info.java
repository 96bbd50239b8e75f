/** What each driver means by its groups: which blocks they are, and how much of the chip a reading covers. */
@NullMarked
package io.github.gpa4j.gl.internal.monitor.dialect;

import org.jspecify.annotations.NullMarked;
