/**
 * Tells a change between two builds from noise. {@code Comparer} reads each run into a {@code Series} for each
 * {@code Quantity}, {@code Judge} weighs each change against its {@code Noise}, and the result is {@code Differences}.
 */
@NullMarked
package io.github.gpa4j.report.internal.compare;

import org.jspecify.annotations.NullMarked;
