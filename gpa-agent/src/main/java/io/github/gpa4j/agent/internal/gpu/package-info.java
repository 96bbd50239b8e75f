/** Runs the frame profiler inside a game that knows nothing of it. */
@NullMarked
package io.github.gpa4j.agent.internal.gpu;

import org.jspecify.annotations.NullMarked;
