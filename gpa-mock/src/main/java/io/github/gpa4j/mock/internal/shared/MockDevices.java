package io.github.gpa4j.mock.internal.shared;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.mock.internal.DeviceFileWriter;
import io.github.gpa4j.mock.internal.DeviceModel;
import io.github.gpa4j.mock.internal.SimulatedGpu;
import io.github.gpa4j.spi.Driver;

/** Makes simulated devices for the tools. */
public final class MockDevices {
    private MockDevices() {}

    /** Returns the text of a device file that simulates a context's device. */
    public static String fileOf(GpaContext context) {
        return DeviceFileWriter.write(DeviceModel.of(context));
    }

    /** Returns the driver of a family's ideal chip, which has every copy of every block. */
    public static Driver idealDriver(String family) {
        return SimulatedGpu.ideal(family).connect();
    }
}
