/** The extension's calls and its result records, with no knowledge of what a counter means. */
@NullMarked
package io.github.gpa4j.gl.internal.monitor.calls;

import org.jspecify.annotations.NullMarked;
