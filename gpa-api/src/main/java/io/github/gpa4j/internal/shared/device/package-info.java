/**
 * What gpa4j's own tools may ask about counters and devices, beyond the public API. {@link
 * io.github.gpa4j.internal.shared.device.KnownCounters} answers from the definitions alone, and {@link
 * io.github.gpa4j.internal.shared.device.DeviceInspector} from an open context. Both hand over plain data.
 */
@NullMarked
package io.github.gpa4j.internal.shared.device;

import org.jspecify.annotations.NullMarked;
