/** The method behind {@link io.github.gpa4j.GpuBenchmark}. It uses only sessions, so it serves every back end. */
@NullMarked
package io.github.gpa4j.internal.benchmark;

import org.jspecify.annotations.NullMarked;
