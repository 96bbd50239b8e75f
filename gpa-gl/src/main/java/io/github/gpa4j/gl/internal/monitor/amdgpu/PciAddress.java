package io.github.gpa4j.gl.internal.monitor.amdgpu;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Where a GPU sits. It ties a GL context to its render node under EGL and GLX alike, and with several GPUs.
 *
 * @param domain the PCI domain
 * @param bus the bus
 * @param device the device on the bus
 * @param function the device's function
 */
public record PciAddress(int domain, int bus, int device, int function) {
    /** Reads the device UUID of radeonsi, which is the address in four words. */
    public static Optional<PciAddress> ofUuid(int[] uuid) {
        return uuid.length == 4 ? Optional.of(new PciAddress(uuid[0], uuid[1], uuid[2], uuid[3])) : Optional.empty();
    }

    /** Returns the PCI id of the AMD device here as sysfs gives it, which takes no render node. */
    public OptionalInt amdDeviceId() {
        try {
            Path folder = Path.of("/sys/bus/pci/devices", toString());
            return number(folder.resolve("vendor")) == 0x1002
                    ? OptionalInt.of(number(folder.resolve("device")))
                    : OptionalInt.empty();
        } catch (IOException | IllegalArgumentException | SecurityException outOfReach) {
            return OptionalInt.empty();
        }
    }

    private static int number(Path file) throws IOException {
        return Integer.decode(Files.readString(file).strip());
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%04x:%02x:%02x.%x", domain, bus, device, function);
    }
}
