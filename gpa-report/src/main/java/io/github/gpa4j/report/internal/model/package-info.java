/** What a recording holds, and the {@code Sink} through which it streams from any source to any output. */
@NullMarked
package io.github.gpa4j.report.internal.model;

import org.jspecify.annotations.NullMarked;
