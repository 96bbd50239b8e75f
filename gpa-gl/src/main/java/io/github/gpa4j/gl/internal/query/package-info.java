/** Times and counts from GL's query objects. */
@NullMarked
package io.github.gpa4j.gl.internal.query;

import org.jspecify.annotations.NullMarked;
