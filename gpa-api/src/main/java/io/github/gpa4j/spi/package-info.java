/**
 * What a back end implements. Exported to gpa4j's own modules only, and free to change.
 *
 * <p>A {@link io.github.gpa4j.spi.Driver} says which {@link io.github.gpa4j.spi.Query queries} and which
 * {@link io.github.gpa4j.spi.Hardware} it has. The core plans passes, has each one prepared as a
 * {@link io.github.gpa4j.spi.Selection}, and cuts the work into spans on a {@link io.github.gpa4j.spi.Track}, which
 * later gives its {@link io.github.gpa4j.spi.Readings}. Nesting, formulas and statuses are the core's business.
 * Samples that are recorded on other threads reach a track through {@link io.github.gpa4j.spi.Submissions}.
 */
@NullMarked
package io.github.gpa4j.spi;

import org.jspecify.annotations.NullMarked;
