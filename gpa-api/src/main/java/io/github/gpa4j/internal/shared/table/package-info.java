/**
 * One table model for the terminal, the page and the CSV. A {@link TableLayout} turns items into a {@link Table} of
 * {@link Cell}s, and a {@link Section} puts tables under a heading. Their {@code toString} is the text for a terminal;
 * gpa-report has the other renderers.
 *
 * <pre>{@code
 * Table table = new TableLayout<SampleResult>()
 *         .text("Sample", SampleResult::name)
 *         .numbers("GPUTime", sample -> Cell.of(Unit.NANOSECONDS, sample.value("GPUTime")))
 *         .table(results.samples());
 * }</pre>
 */
@NullMarked
package io.github.gpa4j.internal.shared.table;

import org.jspecify.annotations.NullMarked;
