/** The frame profiler: its ring of frames in flight, and its statistics. */
@NullMarked
package io.github.gpa4j.internal.frames;

import org.jspecify.annotations.NullMarked;
