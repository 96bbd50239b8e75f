/** AMD's hardware counters and clocks. Checked against fakes; not yet run on AMD's runtime. */
@NullMarked
package io.github.gpa4j.cl.internal.amd;

import org.jspecify.annotations.NullMarked;
