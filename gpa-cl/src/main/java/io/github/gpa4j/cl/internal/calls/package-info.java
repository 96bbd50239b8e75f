/** The calls into OpenCL, and the objects that they return. */
@NullMarked
package io.github.gpa4j.cl.internal.calls;

import org.jspecify.annotations.NullMarked;
