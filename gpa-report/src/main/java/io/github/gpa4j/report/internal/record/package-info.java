/** Takes frames off the render thread without waiting or allocating there. */
@NullMarked
package io.github.gpa4j.report.internal.record;

import org.jspecify.annotations.NullMarked;
