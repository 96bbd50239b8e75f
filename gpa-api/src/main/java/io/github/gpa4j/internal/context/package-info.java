/** The contexts behind the API. */
@NullMarked
package io.github.gpa4j.internal.context;

import org.jspecify.annotations.NullMarked;
