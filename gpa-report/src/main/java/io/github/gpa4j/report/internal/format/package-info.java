/** The {@code .gpa} file: versioned JSON Lines, as docs/reports.md describes them. */
@NullMarked
package io.github.gpa4j.report.internal.format;

import org.jspecify.annotations.NullMarked;
