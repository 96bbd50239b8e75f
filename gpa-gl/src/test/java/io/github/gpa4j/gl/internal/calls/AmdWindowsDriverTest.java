package io.github.gpa4j.gl.internal.calls;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import io.github.gpa4j.gl.internal.FakeGl;
import io.github.gpa4j.internal.shared.device.DeviceInspector;
import io.github.gpa4j.testkit.DriverSetup;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;

/** The whole back end, through its native calls, on {@code dev/gpus/amd-windows-gl.c}. */
class AmdWindowsDriverTest {
    private static final int TA_BUSY = 15;
    private static final int TEXTURE_UNITS = 96;
    private static final int MAX_CLOCK_HOLDS = 50;

    private final SharedLibrary driver =
            APIUtil.apiCreateLibrary(DriverSetup.amdWindowsStandIn().toString());

    @AfterEach
    void unload() {
        driver.free();
    }

    @Test
    void countsThoughTheExtensionIsNotListedAndNoBytesAreSaidToBeWritten() {
        try (GpaContext gpa = open(driver)) {
            SampleResult sample = gpa.measure(gpa.enable("TexUnitBusyCycles", "TA.TA_BUSY"), pass -> {
                        try (Sample draws = pass.beginSample("draws")) {
                            for (int i = 0; i < 3; i++) {
                                JNI.callV(0, 0, 3, driver.getFunctionAddress("glDrawArrays"));
                            }
                        }
                    })
                    .sample("draws");

            double firstUnit = 0x1p32 + 1000 * TA_BUSY;
            double lastUnit = firstUnit + TEXTURE_UNITS - 1;
            assertThat(sample.value("TexUnitBusyCycles").status()).isEqualTo(Value.Status.MEASURED);
            assertThat(sample.value("TexUnitBusyCycles").asDouble()).isEqualTo(3 * lastUnit);
            assertThat(sample.value("TA.TA_BUSY").asDouble()).isEqualTo(3 * TEXTURE_UNITS * (firstUnit + lastUnit) / 2);
            assertThat(gpa.device().pciId()).hasValue(0x744C);
        }
    }

    @Test
    void aMissingEntryPointIsNamedAndNeverCalled() {
        String hidden = "glBeginPerfMonitorAMD";
        try (GpaContext gpa =
                open(name -> MemoryUtil.memASCII(MemoryUtil.memAddress(name)).equals(hidden)
                        ? 0
                        : driver.getFunctionAddress(name))) {
            assertThat(gpa.rawCounters()).isEmpty();
            assertThat(gpa.whyUnsupported("TexUnitBusy").orElseThrow()).contains(hidden);
        }
    }

    @Test
    void aContextUsesUpOneClockHoldAndTheLastRefusalIsExplained() {
        for (int context = 0; context < MAX_CLOCK_HOLDS; context++) {
            try (GpaContext gpa = open(driver)) {
                assertThat(DeviceInspector.tryStableClocks(gpa).stable()).isTrue();
                assertThat(DeviceInspector.tryStableClocks(gpa).stable()).isTrue();
            }
        }
        try (GpaContext gpa = open(driver)) {
            assertThat(DeviceInspector.tryStableClocks(gpa).reason()).contains("about 50 holds", "restarts");
        }
    }

    private static GpaContext open(FunctionProvider functions) {
        ContextInfo info = ContextInfo.read(functions);
        NativeContext context = NativeContext.ask(functions.getFunctionAddress("wglGetCurrentContext"));
        return GpaContext.open(FakeGl.backend(new NativeGl(functions, context, info), info));
    }
}
