package io.github.gpa4j.fuzz;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.mock.internal.DeviceFileReader;
import io.github.gpa4j.mock.internal.DeviceFileWriter;
import io.github.gpa4j.mock.internal.DeviceModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Reads a device file, checks that it survives being saved, and measures everything on it. */
public final class DeviceFileTarget {
    private DeviceFileTarget() {}

    /** Tries one input. */
    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        Path file = Checks.asFile(bytes);
        DeviceModel model;
        try {
            model = DeviceFileReader.read(file);
        } catch (IllegalArgumentException refusal) {
            Checks.requireNamesTheFile(refusal);
            return;
        }
        String saved = DeviceFileWriter.write(model);
        DeviceModel again =
                DeviceFileReader.read("saved", new ByteArrayInputStream(saved.getBytes(StandardCharsets.UTF_8)));
        if (!again.equals(model) || !DeviceFileWriter.write(again).equals(saved)) {
            throw new AssertionError("Saving changed the device:\n" + saved);
        }
        MockBackend mock = MockBackend.load(file);
        try (GpaContext gpa = GpaContext.open(mock)) {
            Checks.measure(gpa, mock, "*");
        }
    }
}
