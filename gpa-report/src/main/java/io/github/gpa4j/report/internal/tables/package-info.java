/** The tables of a report, defined once for the text, the CSV and the page. {@link Topic} lists them. */
@NullMarked
package io.github.gpa4j.report.internal.tables;

import org.jspecify.annotations.NullMarked;
