/** What the Linux kernel knows about an AMD GPU and GL does not tell. */
@NullMarked
package io.github.gpa4j.gl.internal.monitor.amdgpu;

import org.jspecify.annotations.NullMarked;
