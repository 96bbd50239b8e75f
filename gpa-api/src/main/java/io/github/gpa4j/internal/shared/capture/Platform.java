package io.github.gpa4j.internal.shared.capture;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.Device;
import io.github.gpa4j.spi.DeviceFacts;
import java.util.OptionalInt;

/**
 * What a capture was measured on.
 *
 * @param device the GPU and its driver
 * @param clocks whether its clocks were held steady
 */
public record Platform(Device device, Clocks clocks) {
    /** Stands in until a device is named. */
    public static final Platform UNKNOWN =
            new Platform(new DeviceFacts("", "Unknown device", "", OptionalInt.empty(), false), new Clocks(false, ""));

    /** Copies a device, so that the platform can go to another thread. */
    public static Platform of(Device device, Clocks clocks) {
        return new Platform(
                new DeviceFacts(device.vendor(), device.name(), device.driver(), device.pciId(), device.simulated()),
                clocks);
    }

    /** Returns the state of the clocks in words. */
    public String clocksInWords() {
        if (clocks.stable()) {
            return "held steady";
        }
        return clocks.reason().isEmpty() ? "not held steady" : "not held steady: " + clocks.reason();
    }

    @Override
    public String toString() {
        String driver = device.driver().isEmpty() ? "" : ", " + device.driver();
        return device.name() + driver + (device.simulated() ? " (simulated)" : "");
    }
}
