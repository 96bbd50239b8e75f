package io.github.gpa4j.cli.opencl;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.cl.internal.shared.Workbench;
import io.github.gpa4j.internal.shared.text.Names;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An OpenCL device of this machine.
 *
 * @param name what {@code --device} calls it
 * @param device the device
 */
public record OpenClDevice(String name, Workbench.Device device) {
    private static final String PREFIX = "opencl";

    /** Returns whether a value of {@code --device} means an OpenCL device, be there one or not. */
    public static boolean isName(String name) {
        return Names.key(name).equals(PREFIX) || Names.key(name).startsWith(PREFIX + ":");
    }

    /**
     * Returns every device, GPUs first.
     *
     * @throws GpaException if there is none
     */
    public static List<OpenClDevice> all() {
        List<Workbench.Device> devices;
        try {
            devices = Workbench.devices();
        } catch (IllegalStateException noLibrary) {
            throw new GpaException(String.valueOf(noLibrary.getMessage()), noLibrary);
        }
        if (devices.isEmpty()) {
            throw new GpaException("No OpenCL driver offers a device. Install the GPU vendor's, or PoCL for the CPU.");
        }
        return IntStream.range(0, devices.size())
                .mapToObj(i -> new OpenClDevice(PREFIX + ":" + i, devices.get(i)))
                .toList();
    }

    /** Like {@link #all}, where having none is no fault. */
    public static List<OpenClDevice> available() {
        try {
            return all();
        } catch (GpaException none) {
            return List.of();
        }
    }

    /** Returns the device with this name. Without a number it is the first. */
    public static OpenClDevice named(String name) {
        List<OpenClDevice> all = all();
        StringBuilder known = new StringBuilder();
        for (OpenClDevice each : all) {
            if (name.equalsIgnoreCase(PREFIX) || name.equalsIgnoreCase(each.name())) {
                return each;
            }
            known.append("\n  ")
                    .append(each.name())
                    .append("  ")
                    .append(each.device().facts());
        }
        throw new IllegalArgumentException("'" + name + "' is no OpenCL device. This machine has:" + known);
    }
}
