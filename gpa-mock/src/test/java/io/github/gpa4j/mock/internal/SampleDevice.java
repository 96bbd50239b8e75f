package io.github.gpa4j.mock.internal;

import io.github.gpa4j.spi.Block;
import io.github.gpa4j.testkit.Project;
import java.nio.file.Path;

/** The sample device file, which has one block of each kind. */
final class SampleDevice {
    static final Path FILE = Project.root().resolve("gpa-mock/src/test/resources/formats/device-1.yaml");
    static final DeviceModel MODEL = DeviceFileReader.read(FILE);

    private SampleDevice() {}

    static Block block(String name) {
        return MODEL.hardware().blocks().stream()
                .filter(block -> block.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
