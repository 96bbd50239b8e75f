/** This machine's OpenCL devices, for the commands. */
@NullMarked
package io.github.gpa4j.cli.opencl;

import org.jspecify.annotations.NullMarked;
