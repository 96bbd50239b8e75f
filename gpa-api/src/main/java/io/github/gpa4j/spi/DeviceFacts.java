package io.github.gpa4j.spi;

import io.github.gpa4j.Device;
import io.github.gpa4j.internal.shared.text.Names;
import java.util.Locale;
import java.util.OptionalInt;

/**
 * The one implementation of {@link Device}.
 *
 * @param vendor the vendor string
 * @param name the renderer or device string
 * @param driver the driver's version string
 * @param pciId the PCI device id, where known
 * @param simulated whether this is the mock
 */
public record DeviceFacts(String vendor, String name, String driver, OptionalInt pciId, boolean simulated)
        implements Device {
    @Override
    public String toString() {
        String id = pciId.isPresent() ? String.format(Locale.ROOT, ", PCI id 0x%04X", pciId.getAsInt()) : "";
        return Names.printable(name + id + ", driver " + driver) + (simulated ? " (simulated)" : "");
    }
}
