package io.github.gpa4j.definitions;

import io.github.gpa4j.Value;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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
                .gives("CSALUStalledByLDSCycles", 30)
                .gives("CSALUStalledByLDS", 3);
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
