package io.github.gpa4j.gl.internal.monitor;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import org.junit.jupiter.api.Test;

/** What the kernel's description of a chip adds. */
class KernelCases extends OnGl {
    @Test
    void knowsThePciIdAndMeasuresWholeBlocksExactly() {
        try (GpaContext gpa = open()) {
            SampleResult work = measure(gpa, gpa.enable("SPI.3", "GRBM.3"), () -> draw(1));
            assertThat(gpa.device().pciId()).hasValue(CountingChip.current().pciId);
            assertThat(work.value("SPI.3").status()).isEqualTo(Value.Status.MEASURED);
            assertThat(work.value("GRBM.3").status()).isEqualTo(Value.Status.MEASURED);
        }
    }
}
