/** What the command and the benchmarks need of OpenCL, beyond the back end. */
@NullMarked
package io.github.gpa4j.cl.internal.shared;

import org.jspecify.annotations.NullMarked;
