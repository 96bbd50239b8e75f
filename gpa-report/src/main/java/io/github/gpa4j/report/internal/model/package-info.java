/** What a recording holds, and the {@code EntrySink} through which it streams from any source to any output. */
@NullMarked
package io.github.gpa4j.report.internal.model;

import org.jspecify.annotations.NullMarked;
