/**
 * The GL driver. A {@code GlTrack} runs a pass on one source of spans for each kind of input: {@code query} has those
 * for times and counts, and {@code monitor} the one for hardware events. All reach the driver through {@code calls}.
 */
@NullMarked
package io.github.gpa4j.gl.internal;

import org.jspecify.annotations.NullMarked;
