/** What the Linux kernel knows about an AMD GPU and GL does not tell. The only user of JNA, which may be absent. */
@NullMarked
package io.github.gpa4j.gl.internal.monitor.amdgpu;

import org.jspecify.annotations.NullMarked;
