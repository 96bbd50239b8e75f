/** Tables, defined once and shown alike as text, as CSV and on the page. */
@NullMarked
package io.github.gpa4j.report.internal.tables;

import org.jspecify.annotations.NullMarked;
