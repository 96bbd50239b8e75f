/** The statistics of frames and results, for the live profiler and for reports alike. */
@NullMarked
package io.github.gpa4j.internal.shared.statistics;

import org.jspecify.annotations.NullMarked;
