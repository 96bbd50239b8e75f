/**
 * Hardware counters through {@code GL_INTEL_performance_query}. The driver offers fixed sets of counters that it works
 * out itself, and the GPU counts one set at a time. {@code PerfQueries} is the way in.
 */
@NullMarked
package io.github.gpa4j.gl.internal.intel;

import org.jspecify.annotations.NullMarked;
