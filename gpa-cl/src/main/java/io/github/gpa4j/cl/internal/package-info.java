/** The driver behind {@code ClBackend}, which gives times and memory. */
@NullMarked
package io.github.gpa4j.cl.internal;

import org.jspecify.annotations.NullMarked;
