package io.github.gpa4j.report.internal.model;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.Device;
import java.util.OptionalInt;

/**
 * A copy of what a {@link Device} said, with the state of its clocks.
 *
 * @param vendor the vendor as the driver words it
 * @param name the GPU's name
 * @param driver the driver's name and version
 * @param pciId the PCI device id, if known
 * @param simulated whether the numbers come from the mock
 * @param clocks whether the clocks were held steady
 */
public record Platform(String vendor, String name, String driver, OptionalInt pciId, boolean simulated, Clocks clocks)
        implements Device {
    /** Stands in until a device is named. */
    public static final Platform UNKNOWN =
            new Platform("", "Unknown device", "", OptionalInt.empty(), false, new Clocks(false, ""));

    /** Copies a device, which may belong to the calling thread. */
    public static Platform of(Device device, Clocks clocks) {
        return new Platform(
                device.vendor(), device.name(), device.driver(), device.pciId(), device.simulated(), clocks);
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
        return name + (driver.isEmpty() ? "" : ", " + driver) + (simulated ? " (simulated)" : "");
    }
}
