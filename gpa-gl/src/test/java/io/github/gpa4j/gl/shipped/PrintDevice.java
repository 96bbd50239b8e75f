package io.github.gpa4j.gl.shipped;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.gl.GlBackend;
import io.github.gpa4j.gl.HeadlessContext;
import io.github.gpa4j.mock.internal.DeviceFileWriter;
import io.github.gpa4j.mock.internal.DeviceModel;

/** Prints the device file of the driver that this JVM was started on. */
final class PrintDevice {
    private PrintDevice() {}

    public static void main(String[] args) {
        try (HeadlessContext gl = HeadlessContext.create();
                GpaContext gpa = GpaContext.open(GlBackend.current())) {
            System.out.print(DeviceFileWriter.write(DeviceModel.of(gpa)));
        }
    }
}
