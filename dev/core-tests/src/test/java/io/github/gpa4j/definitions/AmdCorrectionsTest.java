package io.github.gpa4j.definitions;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Value;
import io.github.gpa4j.mock.MockBackend;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What AMD's vectors cannot show: the formulas that we corrected, and where we say undefined. */
class AmdCorrectionsTest {
    @ParameterizedTest
    @ValueSource(strings = {"gfx7", "gfx8", "gfx9", "gfx10", "gfx103", "gfx11"})
    void tilesDivideIntoCulledAndSurviving(String family) {
        Work.on(family)
                .count("DB.SC_DB_TILE_TILES", 960)
                .count("DB.SC_DB_QUAD_KILLED_TILES", 96)
                .count("DB.DB_SC_TILE_CULLED", 240)
                .gives("PreZTilesDetailSurvivingCount", 864)
                .gives("HiZTilesAccepted", 75)
                .gives("HiZTilesAcceptedCount", 720)
                .gives("HiZTilesRejectedCount", 240);
    }

    @Test
    void quadCountsOfGfx7MatchTheirPercentage() {
        Work.on("gfx7")
                .count("PA_SC.QZ0_QUAD_COUNT", 1000)
                .count("PA_SC.P0_HIZ_QUAD_COUNT", 700)
                .count("PA_SC.EARLYZ_QUAD_COUNT", 500)
                .gives("PreZQuadsCulled", 20)
                .gives("PreZQuadsCulledCount", 200)
                .gives("PreZQuadsSurvivingCount", 500);
    }

    @Test
    void sharedMemoryWaitsOfGfx7AreThoseOfOneComputeWave() {
        Work.on("gfx7")
                .count("GRBM.GUI_ACTIVE", 1000)
                .count("SQ_CS.WAVES", 20)
                .count("SQ_CS.WAIT_INST_LDS", 600)
                .gives("CSALUStalledByLDSCycles", 120)
                .gives("CSALUStalledByLDS", 12);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gfx7", "gfx8", "gfx9"})
    void conflictsInEveryCycleOfEveryComputeUnitAreAHundredPercent(String family) {
        String clock = family.equals("gfx9") ? "CPF.CPF_STAT_BUSY" : "GRBM.GUI_ACTIVE";
        Work.on(family)
                .constant("NUM_CUS", 10)
                .count(clock, 1000)
                .count("SPI.CSG_NUM_THREADGROUPS", 4)
                .count("SQ_CS.LDS_BANK_CONFLICT", 10_000)
                .gives("CSLDSBankConflictCycles", 1000)
                .gives("CSLDSBankConflict", 100);
        Work.on("compute-" + family)
                .constant("NUM_CUS", 10)
                .count(clock, 1000)
                .count("SQ.LDS_BANK_CONFLICT", 10_000)
                .gives("LDSBankConflict", 100);
    }

    @Test
    void scalarWorkOfGfx10IsSharedOutOverSimdsAndInDoubt() {
        Work.on("gfx10")
                .constant("NUM_SIMDS", 80)
                .count("CPF.CPF_STAT_BUSY", 1000)
                .count("SQ_CS.INSTS_SALU", 20_000)
                .gives("CSSALUBusy", 25, Value.Status.ESTIMATED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gfx9", "compute-gfx9"})
    void onlyVega20ReadsASecondMemoryPort(String family, @TempDir Path folder) throws IOException {
        Path vega20 = gfx9Device(folder, family, "vega20", 282);
        Work.on(family, () -> MockBackend.load(vega20))
                .count("TCC.41", 10)
                .count("TCC.267", 7)
                .count("TCC.268", 2)
                .count("TCC.29", 3)
                .count("TCC.256", 5)
                .count("TCC.257", 1)
                .gives("FetchSize", 10 * 64 + 5 * 64 + 2 * 32)
                .gives("WriteSize", 3 * 32 + 4 * 32 + 64);
        try (GpaContext gpa = GpaContext.open(MockBackend.load(gfx9Device(folder, family, "vega10", 282)))) {
            assertThat(gpa.counter("FetchSize").inputs()).containsOnly("TCC.EA_RDREQ", "TCC.EA_RDREQ_32B");
        }
    }

    @Test
    void aDriverThatCannotReadTheSecondPortGivesTheFirstAsAnEstimate(@TempDir Path folder) throws IOException {
        Path vega20 = gfx9Device(folder, "gfx9", "vega20", 256);
        Work work = Work.on("gfx9", () -> MockBackend.load(vega20)).count("TCC.41", 10);

        work.gives("FetchSize", 10 * 64, Value.Status.ESTIMATED);
        assertThat(work.value("FetchSize").reason()).contains("leaves out", "no event EA1_RDREQ");
    }

    private static Path gfx9Device(Path folder, String family, String chip, int events) throws IOException {
        return Files.writeString(folder.resolve(chip + ".yaml"), """
                format: 1
                device: {vendor: AMD, name: Radeon, driver: any}
                queries: [GPUTime]
                family: %s
                chip: %s
                blocks:
                  TCC: {events: %d, slots: 4}
                """.formatted(family, chip, events));
    }

    /** An engine's 64 SIMDs of 16 lanes fill 32 bits in 2.6 ms at Vega 10's 1.63 GHz, and its instructions in 41 ms. */
    @ParameterizedTest
    @CsvSource({"2, MEASURED", "3, SUSPECT"})
    void countsOfThreadsWrapSoonerThanCountsOfInstructions(int millis, Value.Status status) {
        Work.on("vega10", () -> MockBackend.of("vega10"))
                .takes(Duration.ofMillis(millis))
                .count("SPI.CSN_NUM_THREADGROUPS", 4)
                .count("SQ_CS.ACTIVE_INST_VALU", 6400)
                .count("SQ_CS.THREAD_CYCLES_VALU", 6400 * 64)
                .gives("CSVALUUtilization", 100, status)
                .gives("SQ_CS.85", 6400 * 64, status)
                .gives("CSVALUBusyCycles", 100);
    }

    @Test
    void vertexShaderOfGfx7IsFoundAheadOfTessellation() {
        Work.on("gfx7")
                .constant("NUM_SIMDS", 40)
                .count("SQ_LS.ITEMS", 64)
                .count("SQ_LS.INST_CYCLES_VALU", 500)
                .count("SQ_VS.INST_CYCLES_VALU", 9000)
                .gives("VSVALUBusyCycles", 50)
                .gives("DSVALUBusyCycles", 900);
    }

    @Test
    void gfx7AnswersToTheLaterNamesToo() {
        Work.on("gfx7")
                .count("SPI.CSG_NUM_THREADGROUPS", 4)
                .count("SQ_CS.ITEMS", 1024)
                .count("TCC.MC_RDREQ", 64)
                .gives("CSThreadGroupSize", 256)
                .gives("FetchSize", 2048)
                .gives("CSFetchSize", 2048);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gfx8", "gfx9"})
    void flatInstructionsAreCountedOnce(String family) {
        Work.on(family)
                .count("SPI.CSG_NUM_THREADGROUPS", 4)
                .count("SQ_CS.WAVES", 8)
                .count("SQ_CS.INSTS_FLAT", 80)
                .count("SQ_CS.INSTS_FLAT_LDS_ONLY", 24)
                .gives("CSFlatVMemInsts", 7)
                .gives("CSFlatLDSInsts", 3);
    }

    @Test
    void theLastCopyOfABlockCounts() {
        Work.on("gfx103")
                .count("TA.MIP_1_CYCLE_QUADS", 0, 30)
                .count("TA.MIP_2_CYCLE_QUADS", 79, 10)
                .gives("TexTriFilteringCount", 40)
                .gives("TexTriFilteringPct", 25);
        Work.on("compute-gfx11").count("GL2C.EA_RDREQ_64B", 23, 10).gives("FetchSize", 640);
        Work.on("gfx12").count("GC_EA_SE.SARB_IO_RD_SIZE_REQ", 31, 10).gives("PcieBytes", 320, Value.Status.ESTIMATED);
    }

    @Test
    void rasterizerStallsOfGfx12ComeFromOneEvent() {
        Work.on("gfx12")
                .count("CPF.CPF_STAT_BUSY", 1000)
                .count("PA_SU.PAPC_SU_STALLED_SC", 2, 250)
                .gives("PAStalledOnRasterizerCycles", 250)
                .gives("PAStalledOnRasterizer", 25);
    }

    @Test
    void aStagesTimeIsItsShareOfNanoseconds() {
        Work.on("gfx103")
                .takes(Duration.ofMillis(2))
                .count("CPF.CPF_STAT_BUSY", 1000)
                .count("SPI.PS1_WAVE", 3, 1)
                .count("SPI.PS1_BUSY", 3, 750)
                .gives("PSTime", 1_500_000);
    }

    @Test
    void aMeanOfNothingIsUndefinedAndACountOfNothingIsZero() {
        for (String family : List.of("gfx9", "gfx10", "gfx103")) {
            Work.on(family)
                    .count("CPF.CPF_STAT_BUSY", 1000)
                    .leavesUndefined("L1CacheHit", "L2CacheHit", "CSVALUInsts", "CSVALUUtilization")
                    .leavesUndefined("CSThreadGroupSize", "PreTessVALUInstCount", "PostTessVALUInstCount")
                    .gives("CSThreadsLaunched", 0)
                    .gives("PostTessVALUBusy", 0);
        }
        Work.on("gfx11").leavesUndefined("L1CacheHit", "GPUBusy", "TexAveAnisotropy");
    }
}
