/**
 * Keeps and shows what was measured. A {@link io.github.gpa4j.report.Recorder} writes frames and results to a {@code
 * .gpa} file or to Flight Recorder while the game runs. A {@link io.github.gpa4j.report.Report} turns a recording or
 * live results into text, CSV, a trace or a page, and a {@link io.github.gpa4j.report.Comparison} tells whether two of
 * them differ by more than noise.
 *
 * <pre>{@code
 * Comparison change = Comparison.of(Report.of(Path.of("main.gpa")), Report.of(Path.of("branch.gpa")), 0.05);
 * assertFalse(change.regressed(), change::toString);
 * }</pre>
 */
@NullMarked
package io.github.gpa4j.report;

import org.jspecify.annotations.NullMarked;
