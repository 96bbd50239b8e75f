/**
 * Hardware counters through {@code GL_AMD_performance_monitor}, on desktop GL and ES. Start at {@link
 * io.github.gpa4j.gl.internal.monitor.Monitors}. This package samples, {@code dialect} works out what each driver's
 * groups mean, and {@code amdgpu} talks to the Linux kernel.
 */
@NullMarked
package io.github.gpa4j.gl.internal.monitor;

import org.jspecify.annotations.NullMarked;
