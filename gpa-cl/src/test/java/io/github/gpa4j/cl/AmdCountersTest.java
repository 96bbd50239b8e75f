package io.github.gpa4j.cl;

import static io.github.gpa4j.cl.ClBackendTest.assertMissing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.gpa4j.Counter;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.Value.Status;
import io.github.gpa4j.internal.shared.device.DeviceInspector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.opencl.CL10;

/** AMD's counters on a fake of its runtime. Block ids and selects are those of GPUPerfAPI's tables for gfx10.3. */
class AmdCountersTest {
    private static final int CPF = 4;
    private static final int SQ = 15;
    private static final int TA = 24;
    private static final int GL2C = 108;
    private static final int CPF_STAT_BUSY = 24;
    private static final int WAVES = 4;
    private static final int INST_CYCLES_VALU = 117;
    private static final int TA_BUSY = 15;
    private static final int EA_RDREQ_64B = 100;

    private final FakeCl cl = new FakeCl();
    private FakeAmd amd;
    private ClBackend backend;
    private GpaContext gpa;

    @AfterEach
    void nothingStaysRetained() {
        gpa.close();
        assertThat(amd.liveCounters()).isZero();
        assertThat(cl.liveEvents()).isZero();
        assertThat(cl.queueReferences).isZero();
    }

    @Test
    void formulasReadTheRightBlockIds() {
        // An RX 6800 XT has 72 compute units, which the runtime reports as 36 pairs.
        open("gfx1030", 36);
        SampleResult sample = sample(gpa.enable("Wavefronts", "VALUBusy", "MemUnitBusy", "FetchSize"), () -> {
            amd.count(CPF, CPF_STAT_BUSY, 1_000);
            amd.count(SQ, WAVES, 640);
            amd.count(SQ, INST_CYCLES_VALU, 144 * 250);
            amd.count(TA + 3, TA_BUSY, 8 * 600);
            amd.count(TA + 9, TA_BUSY, 8 * 100);
            amd.count(GL2C, EA_RDREQ_64B, 10);
            amd.count(GL2C + 15, EA_RDREQ_64B, 6);
        });

        assertValue(sample.value("Wavefronts"), 640, Status.MEASURED);
        assertValue(sample.value("VALUBusy"), 25, Status.MEASURED);
        assertValue(sample.value("MemUnitBusy"), 60, Status.ESTIMATED);
        assertValue(sample.value("FetchSize"), 16 * 64, Status.MEASURED);
        assertThat(gpa.counter("FetchSize").unit()).isEqualTo(Unit.BYTES);
    }

    @Test
    void runtimeThatCountsSingleUnitsGivesTheSameChip() {
        open("gfx1030", 72);

        assertThat(DeviceInspector.hardware(gpa).constants().get("NUM_SIMDS").value())
                .isEqualTo(144);
    }

    @ParameterizedTest
    @CsvSource({
        "Hawaii,44,8,82",
        "Ellesmere,36,8,96",
        "gfx906:sramecc+:xnack-,60,8,91",
        "gfx1010,20,16,138",
        "gfx1030,40,16,138",
        "gfx1100,48,8,139"
    })
    void everyFamilyReadsAllItsCountersWithinItsLimits(String name, int units, int sequencerSlots, int lastId) {
        open(name, units);
        CounterSet all = gpa.enable("*");
        SampleResult sample = sample(all, () -> {
            cl.run(backend, 1_000);
            amd.countAll(3);
        });

        assertThat(all.counters())
                .extracting(Counter::name)
                .contains("VALUUtilization", "FetchSize", "LDSBankConflict");
        all.counters()
                .forEach(counter -> assertThat(sample.value(counter.name()).status())
                        .as(counter.name())
                        .isNotEqualTo(Status.MISSING));
        assertValue(sample.value("Wavefronts"), 3, Status.MEASURED);
        assertValue(sample.value("GPUTime"), 1_000, Status.MEASURED);

        String sequencer = name.equals("gfx1100") ? "SQWGP." : "SQ.";
        gpa.enable(IntStream.range(0, 20).mapToObj(select -> sequencer + select).toArray(String[]::new));
        assertThat(amd.mostAtOnce).isEqualTo(sequencerSlots);
        DeviceInspector.hardware(gpa).blocks().forEach(block -> gpa.enable(block.name() + ".0"));
        assertThat(Collections.max(amd.blockIdsUsed)).isEqualTo(lastId);
    }

    @Test
    void rdna3ReadsOnlySixOfItsFortyEightSequencers() {
        open("gfx1100", 48);

        SampleResult sample = sample(gpa.enable("SQWGP.4"), () -> amd.countAll(6 * 100));

        assertValue(sample.value("SQWGP.4"), 48 * 100, Status.ESTIMATED);
    }

    @Test
    void nestedSamplesSplitTheCounts() {
        open("gfx1030", 40);
        Results results = gpa.measure(gpa.enable("Wavefronts"), pass -> {
            amd.count(SQ, WAVES, 1);
            try (Sample outer = pass.beginSample("outer")) {
                amd.count(SQ, WAVES, 2);
                try (Sample inner = pass.beginSample("inner")) {
                    amd.count(SQ, WAVES, 4);
                }
                amd.count(SQ, WAVES, 8);
            }
        });

        assertValue(results.sample("outer").value("Wavefronts"), 14, Status.MEASURED);
        assertValue(results.sample("outer").self("Wavefronts"), 10, Status.MEASURED);
    }

    @Test
    void framesReuseTheirCounters() {
        open("gfx1030", 40);
        List<Double> waves = new ArrayList<>();
        FrameProfiler profiler = gpa.profileFrames(
                gpa.enable("Wavefronts"), FrameOptions.defaults().withHardwareInterval(1));
        int created = amd.created;
        for (int frame = 0; frame < 50; frame++) {
            try (Sample step = profiler.beginSample("step")) {
                amd.count(SQ, WAVES, frame);
            }
            profiler.endFrame();
            profiler.poll(done ->
                    waves.add(done.snapshot().sample("step").value("Wavefronts").asDouble()));
        }
        profiler.beginSample("left open");

        assertThat(waves)
                .isEqualTo(IntStream.range(0, 50).asDoubleStream().boxed().toList());
        assertThat(amd.created - created).isEqualTo(1);
    }

    @Test
    void spanLongEnoughToWrapIsSuspect() {
        open("gfx1030", 40);
        CounterSet waves = gpa.enable("Wavefronts");

        // 2^32 cycles at 2 GHz are 2.15 seconds.
        assertThat(sample(waves, () -> cl.now += 2_100_000_000L)
                        .value("Wavefronts")
                        .status())
                .isEqualTo(Status.MEASURED);
        assertThat(sample(waves, () -> cl.now += 2_200_000_000L)
                        .value("Wavefronts")
                        .status())
                .isEqualTo(Status.SUSPECT);
    }

    @Test
    void rdna3SequencerWrapsSoonerSinceItCountsFourSimds() {
        open("gfx1100", 48);
        CounterSet waves = gpa.enable("SQWGP.4");

        // A quarter of 2^32 cycles at 2 GHz is 0.537 seconds.
        assertValue(sample(waves, () -> cl.now += 530_000_000L).value("SQWGP.4"), 0, Status.ESTIMATED);
        assertValue(sample(waves, () -> cl.now += 540_000_000L).value("SQWGP.4"), 0, Status.SUSPECT);
    }

    @Test
    void counterWhoseBeginFailsIsRefusedAndNeverEnded() {
        open("gfx1030", 40);
        amd.failsToBegin = blockId -> blockId == TA;

        assertThatThrownBy(() -> gpa.enable("MemUnitBusy"))
                .isInstanceOf(GpaException.class)
                .hasMessageContainingAll("MemUnitBusy", "clEnqueueBeginPerfCounterAMD ended with error -59");
        assertThat(gpa.enableAvailable("MemUnitBusy", "Wavefronts").counters())
                .extracting(Counter::name)
                .containsExactly("Wavefronts");
    }

    @Test
    void blocksThatRocmRefusesAreNotOffered() {
        cl.texts.put(CL10.CL_DRIVER_VERSION, "3614.0 (HSA1.1,LC)");
        open("gfx1030", 40);
        amd.failsToBegin = blockId -> blockId == GL2C;

        assertThat(gpa.enable("*").counters())
                .extracting(Counter::name)
                .contains("Wavefronts")
                .doesNotContain("FetchSize");
        assertThat(gpa.whyUnsupported("FetchSize")).get().asString().contains("GL2C");
    }

    @Test
    void aChipThatRocmHasNoTableForSaysSo() {
        cl.texts.put(CL10.CL_DRIVER_VERSION, "3614.0 (HSA1.1,LC)");
        open("gfx1100", 48);
        amd.failsToBegin = blockId -> true;

        assertThat(gpa.whyUnsupported("Wavefronts")).get().asString().contains("ROCm refuses every counter");
    }

    @Test
    void faultsWhileSamplingAreMissing() {
        open("gfx1030", 40);
        CounterSet waves = gpa.enable("Wavefronts");

        amd.createRefused = true;
        assertMissing(sample(waves, () -> {}).value("Wavefronts"), "refused to create");
        amd.createRefused = false;
        assertMissing(
                sample(waves, () -> cl.run(backend, 5).status = CL10.CL_OUT_OF_RESOURCES)
                        .value("Wavefronts"),
                "failed");
        amd.valuesLost = true;
        assertMissing(sample(waves, () -> {}).value("Wavefronts"), "no value");
    }

    @ParameterizedTest
    @CsvSource({"gfx1201,no OpenCL definitions for the gfx12", "gfx9999,do not know this chip"})
    void chipWithoutDefinitionsStillHasTimes(String name, String reason) {
        open(name, 32);

        assertThat(gpa.whyUnsupported("Wavefronts")).get().asString().contains(reason);
        assertThat(gpa.supports("GPUTime")).isTrue();
    }

    @Test
    void amdChipUnderAnotherRuntimeSaysWhatIsLacking() {
        open("gfx1030", 40);
        cl.perfCalls = null;

        assertThat(gpa.whyUnsupported("Wavefronts")).get().asString().contains("lacks clCreatePerfCounterAMD");
    }

    @Test
    void clocksAreHeldUntilTheContextCloses() {
        open("gfx1030", 40);
        try (GpaContext steady =
                GpaContext.builder(cl.backend()).stableClocks(true).open()) {
            assertThat(steady.clocks().stable()).isTrue();
            assertThat(amd.clockModes).containsExactly(2);
        }
        amd.clocksRefused = true;
        try (GpaContext refused =
                GpaContext.builder(cl.backend()).stableClocks(true).open()) {
            assertThat(refused.clocks().reason()).contains("clSetDeviceClockModeAMD");
        }
        assertThat(amd.clockModes).containsExactly(2, 0);
    }

    private void open(String name, int computeUnits) {
        amd = new FakeAmd(cl, name, computeUnits);
        backend = cl.backend();
        gpa = GpaContext.open(backend);
    }

    private SampleResult sample(CounterSet counters, Runnable work) {
        return gpa.measure(counters, pass -> {
                    try (Sample sample = pass.beginSample("s")) {
                        work.run();
                    }
                })
                .sample("s");
    }

    private static void assertValue(Value value, double expected, Status status) {
        assertThat(value.status()).as(value.reason()).isEqualTo(status);
        assertThat(value.asDouble()).isCloseTo(expected, within(1e-9));
    }
}
