package io.github.gpa4j.spi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class DeviceFactsTest {
    @Test
    void aNameFromAFileCannotControlTheTerminal() {
        DeviceFacts device = new DeviceFacts("vendor", "GPU\033[2J", "1\n2", OptionalInt.empty(), true);

        assertThat(device).hasToString("GPU\\x1b[2J, driver 1\\n2 (simulated)");
    }
}
