/** What the agent needs from this module, beyond its public classes. */
@NullMarked
package io.github.gpa4j.gl.internal.shared;

import org.jspecify.annotations.NullMarked;
