package io.github.gpa4j.gl.internal.monitor.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.spi.DeviceFacts;
import java.util.OptionalInt;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DriverKindTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            RADEONSI | AMD | AMD Radeon RX 6800 (radeonsi, navi21, ACO, DRM 3.49) | 4.6 (Core Profile) Mesa 25.0.7
            RADEONSI | AMD | NAVI21 (navi21, LLVM 15.0.6, DRM 3.49, 6.1.0) | 4.6 (Core Profile) Mesa 22.2.5
            RADEONSI | X.Org | Radeon RX 580 Series (POLARIS10, DRM 3.35.0, LLVM 9.0.1) | 4.5 Mesa 20.0.4
            RADEONSI | Mesa | AMD CYPRESS (DRM 2.50.0 / 6.1.0, LLVM 15.0.6) | 4.5 (Core Profile) Mesa 25.0.7
            OTHER_MESA | Mesa | zink Vulkan 1.3(AMD Radeon RX 6800 (RADV NAVI21)) | 4.6 Mesa 25.0.7
            OTHER_MESA | Mesa | virgl (AMD Radeon RX 6800 (radeonsi, navi21, DRM 3.49)) | 4.3 Mesa 25.0.7
            AMD_LEGACY | ATI Technologies Inc. | Radeon RX 580 Series | 4.6.14761 Compatibility Profile Context 21.5.2
            AMD_LEGACY | ATI Technologies Inc. | Radeon RX 580 Series | OpenGL ES 3.2.14761
            AMD_CURRENT | ATI Technologies Inc. | AMD Radeon RX 7900 XTX | 4.6.0 Core Profile Context 24.9.1.240813
            AMD_CURRENT | Advanced Micro Devices, Inc. | AMD Radeon Graphics | 4.6.200000 Core Profile Context
            NOUVEAU | Mesa | NV117 | 4.3 (Core Profile) Mesa 25.0.7
            FREEDRENO | freedreno | FD630 | OpenGL ES 3.2 Mesa 25.0.7
            OTHER | NVIDIA Corporation | NVIDIA GeForce RTX 3080/PCIe/SSE2 | 4.6.0 NVIDIA 550.54.14
            """)
    void goesByTheDriversStrings(DriverKind expected, String vendor, String renderer, String version) {
        assertThat(DriverKind.of(new DeviceFacts(vendor, renderer, version, OptionalInt.empty(), false)))
                .isEqualTo(expected);
    }
}
