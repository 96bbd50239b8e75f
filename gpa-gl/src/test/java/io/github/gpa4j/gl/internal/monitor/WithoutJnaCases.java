package io.github.gpa4j.gl.internal.monitor;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import io.github.gpa4j.gl.GlBackend;
import org.junit.jupiter.api.Test;

/** A process from which the kernel is out of reach. */
class WithoutJnaCases extends OnGl {
    @Test
    void whatRestsOnTheLayoutIsAnEstimateThatNamesTheFix() {
        try (GpaContext gpa = open()) {
            SampleResult work = measure(gpa, gpa.enable("SPI.3", "GRBM.3"), () -> draw(1));
            assertThat(work.value("SPI.3").status()).isEqualTo(Value.Status.ESTIMATED);
            assertThat(work.value("SPI.3").reason()).contains("guess", "net.java.dev.jna:jna");
            assertThat(work.value("GRBM.3").status()).isEqualTo(Value.Status.MEASURED);
        }
    }

    @Test
    void stableClocksAreRefusedWithAReason() {
        try (GpaContext gpa =
                GpaContext.builder(GlBackend.current()).stableClocks(true).open()) {
            assertThat(gpa.clocks().stable()).isFalse();
            assertThat(gpa.clocks().reason()).contains("JNA");
        }
    }
}
