package io.github.gpa4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.Counter;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.Device;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.mock.internal.Rig;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class EnableTest {
    private final SmallGpu gpu = new SmallGpu();

    @AfterEach
    void close() {
        gpu.close();
    }

    @Test
    void namesAreTakenInAnyCaseOnceEachAndInOrder() {
        assertThat(gpu.gpa().enable(" alushare ", "GPUTIME", "Alu*", "alu.3").counters())
                .extracting(Counter::name)
                .containsExactly("AluShare", "GPUTime", "AluTime", "ALU.3");
    }

    @Test
    void portableCountersLeaveTheDriversTablesUnread() {
        gpu.gpa().enable("GPUTime", "VerticesPerPrimitive");
        assertThat(gpu.rig.hardwareWanted()).isFalse();
    }

    @Test
    void anUnknownCounterSuggestsNearNamesEvenWhenLackingOnesAreSkipped() {
        assertThatThrownBy(() -> gpu.gpa().enableAvailable("TexUnitBussy", "GpuTim", "L9*"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("did you mean 'TexUnitBusy'", "did you mean 'GPUTime'", "matches 'L9*'");
        assertThat(gpu.gpa().supports("TexUnitBussy")).isFalse();
    }

    @Test
    void aLackingCounterSaysWhyAndNamesTheDevice() {
        try (GpaContext gpa = GpaContext.open(MockBackend.of("navi31"))) {
            Device device = gpa.device();
            assertThatThrownBy(() -> gpa.enable("texunitbusy"))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContainingAll(
                            "TexUnitBusy is not available", device.name(), device.driver(), "PCI id 0x")
                    .hasMessage(gpa.whyUnsupported("TexUnitBusy").orElseThrow());
        }
    }

    @Test
    void oneListServesEveryDevice() {
        CounterSet none = gpu.gpa().enableAvailable("TexUnitBusy", "L2*", "TA.TA_BUSY", "TA.15");
        assertThat(none.counters()).isEmpty();
        assertThat(none.passCount()).isOne();
        Results results = gpu.gpa().measure(none, pass -> gpu.draw(pass, "scene", 1));
        assertThat(results.sample("scene").value("TexUnitBusy").status()).isEqualTo(Value.Status.MISSING);
    }

    @Test
    void aMisspeltEventIsRefusedOnEveryDevice() {
        assertThatThrownBy(() -> gpu.gpa().enableAvailable("TA.TA_BUSSY")).hasMessageContaining("Unknown counter");
    }

    @Test
    void aRawCounterAnswersToItsNameAndItsNumber() {
        MockBackend mock = MockBackend.ofFamily("gfx103");
        try (GpaContext gpa = GpaContext.open(mock)) {
            CounterSet counters = gpa.enable("ta.15", "TA.TA_BUSY");
            SampleResult sample = gpa.measure(counters, pass -> {
                        try (Sample open = pass.beginSample("s")) {
                            mock.count("TA.15", 0, 5).count("TA.15", 3, 7);
                        }
                    })
                    .sample("s");
            assertThat(counters.rawCounters(0)).containsExactly("TA.TA_BUSY");
            assertThat(sample.value("TA.15").asDouble()).isEqualTo(12);
            assertThat(sample.value("TA.TA_BUSY").asDouble()).isEqualTo(12);
        }
    }

    @Test
    void patternsNeverMatchWhatCanBreakTheApplicationsQueries() {
        assertThat(gpu.gpa().enable("*").counters()).noneMatch(c -> c.inputs().contains("SamplesPassed"));
        assertThatThrownBy(() -> gpu.gpa().enable("SamplesPass*")).hasMessageContaining("name it in full");
        assertThat(gpu.gpa().enable("SamplesPassed").counters()).hasSize(1);
    }

    @Test
    void timeHasAPassWithoutHardwareCountersAndCountsNeedNone() {
        CounterSet timed = gpu.gpa().enable("AluShare", "GPUTime", "VerticesSubmitted");
        assertThat(timed.passCount()).isEqualTo(2);
        assertThat(timed.rawCounters(0)).containsExactly("GPUTime", "VerticesSubmitted");
        assertThat(gpu.gpa().enable("AluShare", "VerticesSubmitted").passCount())
                .isOne();
    }

    @Test
    void aBlockWithNoSlotNamesTheCounter() {
        gpu.rig.slots("ALU", 0);
        assertThatThrownBy(() -> gpu.gpa().enable("AluShare")).hasMessageContainingAll("AluShare", "ALU block no slot");
    }

    @Test
    void aRefusedPlanNamesTheCounterAndTheRestCanBeHad() {
        gpu.rig.refuse("ALU.1");
        assertThatThrownBy(() -> gpu.gpa().enable("AluShare", "FetchShare"))
                .isInstanceOf(GpaException.class)
                .hasMessageContaining("refuses to read FetchShare:");
        assertThat(gpu.gpa().enableAvailable("AluShare", "FetchShare").counters())
                .extracting(Counter::name)
                .containsExactly("AluShare");
    }

    @Test
    void aPassThatFailsBelowTheStatedLimitsIsSplit() {
        gpu.rig.slots("ALU", 2).failNext(Rig.Call.PREPARE, new GpaException("out of slots"));
        assertThat(gpu.gpa().enable("AluShare", "FetchShare").passCount()).isEqualTo(2);
    }

    @Test
    void aFormulaThatStaysAVectorSaysHowToMendIt() {
        assertThat(gpu.gpa().whyUnsupported("EachCopy").orElseThrow()).contains("wrap it in sum, mean or max");
    }

    @Test
    void aFailureInTheDriversTablesLeavesThePortableCounters() {
        gpu.rig.failNext(Rig.Call.HARDWARE, new IllegalStateException("broken tables"));
        assertThat(gpu.gpa().whyUnsupported("AluShare").orElseThrow()).contains("broken tables");
        assertThat(gpu.gpa().counters()).extracting(Counter::name).contains("GPUTime");
    }

    @Test
    void hardwareIsNotTriedWhileASampleMayBeCounting() {
        gpu.gpa().measure(gpu.gpa().enable("AluShare"), pass -> {
            try (Sample sample = pass.beginSample("s")) {
                assertThatThrownBy(() -> gpu.gpa().enable("FetchShare")).hasMessageContaining("inside an open sample");
            }
        });
    }
}
