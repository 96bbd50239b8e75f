package io.github.gpa4j.gl.shipped;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.mock.internal.DeviceFileReader;
import io.github.gpa4j.mock.internal.DeviceFileWriter;
import io.github.gpa4j.mock.internal.DeviceModel;
import io.github.gpa4j.spi.DeviceFacts;
import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import io.github.gpa4j.testkit.Outcome;
import io.github.gpa4j.testkit.Project;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds the mock's devices to what the real drivers present. After a deliberate change, run this test with
 * {@code -Dgpa4j.updateDevices} to write the files again.
 */
@Execution(ExecutionMode.CONCURRENT)
class ShippedDevicesTest {
    private static final String HEADER =
            "# Written by ShippedDevicesTest from the real driver, with no GPU under it.\n";

    static Stream<String> capturedDevices() {
        return MockBackend.deviceNames().stream();
    }

    @ParameterizedTest
    @MethodSource("capturedDevices")
    void theMockPresentsWhatTheDriverDoes(String device) throws IOException {
        Outcome outcome = ChildJvm.on(driver(device)).run(PrintDevice.class);
        assertThat(outcome.exitCode()).as(outcome.err()).isZero();
        // The renderer string ends with the release of the kernel that runs the test.
        String presented = rewritten(outcome.out(), "(?<drm>DRM [\\d.]+(, | / ))[^,)]+", "${drm}6.1.0");

        Path shipped = Project.root().resolve("gpa-mock/src/main/resources/META-INF/gpa4j/mock/" + device + ".yaml");
        if (Boolean.getBoolean("gpa4j.updateDevices")) {
            Files.writeString(shipped, HEADER + presented);
        }
        assertThat(withoutVersions(Files.readString(shipped))).isEqualTo(withoutVersions(presented));
    }

    private static DriverSetup driver(String device) {
        return switch (device) {
            case "cypress" -> DriverSetup.r600(Mesa.V25);
            case "nve4-mesa22" -> DriverSetup.nouveau("e4", Mesa.V22);
            case "navi21-mesa22" -> DriverSetup.radeonsi("navi21", Mesa.V22);
            case "a630" -> DriverSetup.freedreno(630);
            case "a740" -> DriverSetup.freedreno(740);
            case "iris" -> DriverSetup.intel("skl", Mesa.V22);
            case "tgl", "dg2", "lnl" -> DriverSetup.intel(device, Mesa.V25);
            default -> DriverSetup.radeonsi(device, Mesa.V25);
        };
    }

    /** A distribution's update changes these without changing what the driver offers. */
    private static String withoutVersions(String deviceFile) throws IOException {
        return rewritten(deviceFile, "(Mesa|LLVM) \\d[\\w.~+-]*", "$1");
    }

    /** Edits the device's and the driver's names, and writes the file anew, so that its layout does not count. */
    private static String rewritten(String deviceFile, String pattern, String replacement) throws IOException {
        DeviceModel model = DeviceFileReader.read(
                "device.yaml", new ByteArrayInputStream(deviceFile.getBytes(StandardCharsets.UTF_8)));
        DeviceFacts facts = model.facts();
        DeviceFacts edited = new DeviceFacts(
                facts.vendor(),
                facts.name().replaceAll(pattern, replacement),
                facts.driver().replaceAll(pattern, replacement),
                facts.pciId(),
                facts.simulated());
        return DeviceFileWriter.write(new DeviceModel(edited, model.lacking(), model.hardware()));
    }
}
