/** What timestamps, queries and each counter extension have in common, so that one track runs them all. */
@NullMarked
package io.github.gpa4j.gl.internal.spans;

import org.jspecify.annotations.NullMarked;
