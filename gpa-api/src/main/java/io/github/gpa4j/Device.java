package io.github.gpa4j;

import java.util.OptionalInt;

/** A GPU and its driver. {@code toString} gives one line for people. */
public interface Device {
    /** Returns the vendor as the driver words it. */
    String vendor();

    /** Returns the GPU's name as the driver words it. */
    String name();

    /** Returns the driver's name and version. */
    String driver();

    /** Returns the PCI device id, once known. Some drivers give it only after a hardware counter was wanted. */
    OptionalInt pciId();

    /** Returns whether the numbers come from the mock and not from a GPU. */
    boolean simulated();
}
