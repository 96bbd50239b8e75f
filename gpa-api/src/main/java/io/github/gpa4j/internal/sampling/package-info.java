/**
 * What sessions and the frame profiler share: cutting nested samples into spans, and adding the spans' readings up
 * again. Once its arrays have grown to the workload, nothing here allocates.
 */
@NullMarked
package io.github.gpa4j.internal.sampling;

import org.jspecify.annotations.NullMarked;
