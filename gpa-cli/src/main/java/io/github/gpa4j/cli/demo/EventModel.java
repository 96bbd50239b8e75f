package io.github.gpa4j.cli.demo;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/**
 * How often each raw counter fires under a {@link Load}. The demo scripts only these, so every named counter comes out
 * of its real formula and agrees with the others. An event with no rule does not happen in this scene.
 */
final class EventModel {
    private final List<Rule> rules = new ArrayList<>();

    EventModel() {
        portable();
        amdBusyCycles();
        amdGeometryAndShaders();
        amdPixels();
        amdMemory();
        adrenoCycles();
        adrenoAmounts();
        nouveau();
        intel();
    }

    /** Returns an event's total over so many copies of its block. */
    double total(String rawCounter, int copies, Load load) {
        return rules.stream()
                .filter(rule -> rule.names().matcher(rawCounter).matches())
                .findFirst()
                .map(rule -> Math.rint(rule.amount().applyAsDouble(load)) * (rule.inEachCopy() ? copies : 1))
                .orElse(0.0);
    }

    private void portable() {
        total("VerticesSubmitted", load -> 3 * load.triangles());
        total("PrimitivesSubmitted|ClippingInputPrimitives", Load::triangles);
        total("VertexShaderInvocations", Load::vertices);
        total("ClippingOutputPrimitives", Load::visibleTriangles);
        total("FragmentShaderInvocations", Load::fragments);
        total("SamplesPassed", Load::samples);
    }

    private void amdBusyCycles() {
        each("GRBM.COUNT|CPF.ALWAYS_COUNT", Load::cycles);
        each("GRBM.GUI_ACTIVE|CPF.CPF_STAT_BUSY", Load::busyCycles);
        each("SPI.[VG]S_BUSY", Load::vertexCycles);
        each("SPI.PS(0|_CTL)?_BUSY", Load::pixelCycles);
        each("TA.TA_BUSY", Load::textureCycles);
        each("DB.OP_PIPE_BUSY", Load::depthCycles);
        each("PA_SU.PAPC_CLIP_BUSY", load -> 0.7 * load.triangles() + 0.2 * load.pixelCycles());
        each("PA_SU.PAPC_SU_STALLED_SC", load -> 0.2 * load.pixelCycles());
        each("SX.DB0_PIXEL_STALL", load -> 0.04 * load.pixelCycles());
        each("DB.DB_CB_(LQUAD|EXPORT)_STALLS", load -> 0.02 * load.pixelCycles());
        each("TCP.TCP_TA_(DATA_STALL_CYCLES|REQ_STALL)", load -> 0.12 * load.textureCycles());
        each("TCP.READ_TAGCONFLICT_STALL(_CYCLES)?", load -> 0.03 * load.textureCycles());
        each("(TCC|GL2C).(MC|EA)_WRREQ_STALL", load -> 0.01 * load.busyCycles());
    }

    private void amdGeometryAndShaders() {
        total("VGT.VGT_SPI_VSVERT_(SEND|VALID)|GE_SE.SPI_ESVERT_VALID|GE2_SE.GE_SE_SPI_ESVERT_VALID", Load::vertices);
        total("GE_SE.SPI_GSPRIM_VALID|GE2_SE.GE_SE_SPI_GSPRIM_VALID", Load::triangles);
        total("PA_SU.(PAPC_PA|CLPR)_INPUT_PRIM", Load::triangles);
        total("PA_SU.PAPC_SU_OUTPUT_PRIM", Load::visibleTriangles);
        total("PA_SU.PAPC_SU_BACK_FACE_CULL_PRIM", Load::culledTriangles);
        total("PA_SU.(PAB_)?PAPC_CLPR_VVUCP_CLIP_PRIM", load -> 0.002 * load.triangles());
        shaderStage("SQ_VS", Load::vertexWaves, Load::vertexOperations);
        shaderStage("SQ_PS", Load::pixelWaves, Load::pixelOperations);
        total("SPI.VS_WAVE", Load::vertexWaves);
        total("SPI.PS(0|_CTL)?_WAVE", Load::pixelWaves);

        // The families for OpenCL read the sequencer unfiltered.
        ToDoubleFunction<Load> waves = load -> load.vertexWaves() + load.pixelWaves();
        ToDoubleFunction<Load> operations = load -> load.vertexOperations() + load.pixelOperations();
        shaderStage("SQ(G|WGP)?", waves, operations);
        total("SQ(WGP)?.(THREAD|ITEM)_CYCLES_VALU", load -> 0.94 * Load.WAVE * operations.applyAsDouble(load));
        total("SQ(WGP)?.INSTS_(VMEM_RD|TEX_LOAD)", load -> load.textureLookups() / Load.WAVE + load.vertexWaves());
        total("SQ(WGP)?.INSTS_SMEM|SQWGP.SQC_DCACHE_HITS", load -> 4 * waves.applyAsDouble(load));
        total("SQWGP.SQC_ICACHE_HITS", load -> operations.applyAsDouble(load) / 8);
        total("SQWGP.SQC_[DI]CACHE_MISSES", load -> 0.02 * waves.applyAsDouble(load) + 8);
    }

    private void shaderStage(String block, ToDoubleFunction<Load> waves, ToDoubleFunction<Load> operations) {
        total(block + ".WAVES", waves);
        total(block + ".(INSTS|INST_CYCLES|ACTIVE_INST)_VALU", operations);
        total(block + ".(INSTS|INST_CYCLES)_SALU", load -> operations.applyAsDouble(load) / 10);
    }

    private void amdPixels() {
        total("PA_SC.QZ0_QUAD_COUNT", Load::quads);
        total("PA_SC.P0_HIZ_QUAD_COUNT", load -> 0.3 * load.quads() + 0.7 * load.passingQuads());
        total("PA_SC.EARLYZ_QUAD_COUNT", Load::passingQuads);
        total("DB.SC_DB_TILE_TILES", load -> load.quads() / 12);
        total("DB.DB_SC_TILE_CULLED", load -> 0.7 * (load.quads() - load.passingQuads()) / 12);
        total("DB.SC_DB_QUAD_KILLED_TILES", load -> 0.1 * (load.quads() - load.passingQuads()) / 12);
        total("DB.PREZ_SAMPLES_PASSING_Z", Load::samples);
        total("DB.PREZ_SAMPLES_FAILING_Z", load -> 0.3 * 4 * (load.quads() - load.passingQuads()));
        total("SX.DB0_PIXELS", Load::fragments);
        total("CB.DRAWN_QUAD_FRAGMENT", load -> load.fragments() / 4);
        total("TA.MIP_2_CYCLE_PIXELS", EventModel::trilinearLookups);
        total("TA.MIP_2_CYCLE_QUADS", load -> trilinearLookups(load) / 4);
        total("TA.MIP_1_CYCLE_PIXELS", load -> load.textureLookups() - trilinearLookups(load));
        total("TA.MIP_1_CYCLE_QUADS", load -> (load.textureLookups() - trilinearLookups(load)) / 4);
        total("TA.VOL_1_CYCLE_PIXELS", Load::textureLookups);
        total("TA.(VOL|ANISO)_1_CYCLE_QUADS", load -> load.textureLookups() / 4);
    }

    /** Only the surface texture has mipmaps, and the post-process does not read it. */
    private static double trilinearLookups(Load load) {
        return load.depthTested() ? load.fragments() : 0;
    }

    private void amdMemory() {
        total("TCP.(REQ|TOTAL_CACHE_ACCESSES)", Load::cacheRequests);
        total("TCP.REQ_MISS|GL1C.REQ", Load::firstLevelMisses);
        total("TCP.TCC_READ_REQ|GL1C.REQ_MISS", Load::middleLevelMisses);
        total("GL2C.REQ", Load::lastLevelRequests);
        total("TCC.HIT", load -> load.lastLevelRequests() - load.lastLevelMisses());
        total("(TCC|GL2C).MISS", Load::lastLevelMisses);
        total("TCC.MC_RDREQ", load -> load.bytesRead() / 32);
        total("TCC.MC_WRREQ", load -> load.bytesWritten() / 32);
        total("TCC.EA_RDREQ|GL2C.EA_RDREQ_64B", load -> load.bytesRead() / 64);
        total("TCC.EA_WRREQ(_64B)?|GL2C.(MC_WRREQ|EA_WRREQ_64B)", load -> load.bytesWritten() / 64);
        total("GCEA.SARB_DRAM_SIZE_REQ", load -> (load.bytesRead() + load.bytesWritten()) / 32);
        total("GC_EA_CPWD.SARB_DRAM_RD_SIZE_REQ", load -> load.bytesRead() / 32);
        total("GC_EA_CPWD.SARB_DRAM_WR_SIZE_REQ", load -> load.bytesWritten() / 32);
        total("DB.QUAD_RD_32BYTE_REQS", load -> load.depthSamples() / 64);
        total("DB.QUAD_WR_SENDS", load -> load.depthSamples() / 32);
        total("CB.CC_(MC|CRW_GLX_REQ)_WRITE_REQUEST", load -> 2 * load.fragments() / 32);
        total("CB.FC_MC_DCC_(READ|WRITE)_REQUEST", load -> load.fragments() / 2048);
    }

    /** One register holds the sum over the cores, and the model takes a core for a compute unit. */
    private void adrenoCycles() {
        ToDoubleFunction<Load> shading = load -> load.units() * Math.max(load.vertexCycles(), load.pixelCycles());
        total("CP.PERF_CP_ALWAYS_COUNT", Load::cycles);
        total("CP.PERF_CP_BUSY_CYCLES|RBBM.PERF_RBBM_STATUS_MASKED", Load::busyCycles);
        total("SP.PERF_SP_BUSY_CYCLES", shading);
        total("SP.PERF_SP_NON_EXECUTION_CYCLES", load -> 0.25 * shading.applyAsDouble(load));
        total("SP.PERF_SP_ANY_EU_WORKING_VS_STAGE", Load::vertexOperations);
        total("SP.PERF_SP_ANY_EU_WORKING_FS_STAGE", Load::pixelOperations);
        total("SP.PERF_SP_ALU_WORKING_CYCLES", load -> load.vertexOperations() + load.pixelOperations());
        total("SP.PERF_SP_EFU_WORKING_CYCLES", load -> (load.vertexOperations() + load.pixelOperations()) / 8);
        total("TP.PERF_TP_BUSY_CYCLES", load -> load.units() * load.textureCycles());
        total("SP.PERF_SP_STALL_CYCLES_TP", load -> 0.2 * load.units() * load.textureCycles());
        total("PC.PERF_PC_STALL_CYCLES_VFD", load -> 0.1 * load.vertexCycles());
        total("UCHE.PERF_UCHE_STALL_CYCLES_ARBITER", load -> 0.06 * load.busyCycles());
    }

    private void adrenoAmounts() {
        total("TSE.PERF_TSE_INPUT_PRIM", Load::triangles);
        total("TSE.PERF_TSE_TRIVAL_REJ_PRIM", Load::culledTriangles);
        total("TSE.PERF_TSE_CLIPPED_PRIM", load -> 0.002 * load.triangles());
        total("TSE.PERF_TSE_OUTPUT_VISIBLE_PRIM", Load::visibleTriangles);
        total("PC.PERF_PC_VS_INVOCATIONS", Load::vertices);
        total("PC.PERF_PC_VERTEX_HITS", load -> 3 * load.triangles() - load.vertices());
        total("LRZ.PERF_LRZ_TOTAL_PIXEL", load -> 4 * load.quads());
        total("LRZ.PERF_LRZ_VISIBLE_PIXEL_AFTER_LRZ", Load::samples);
        total("HLSQ.PERF_HLSQ_QUADS", load -> load.fragments() / 4);
        total("SP.PERF_SP_PIXELS", Load::fragments);
        total("SP.PERF_SP_VS_STAGE_FULL_ALU_INSTRUCTIONS", load -> Load.VERTEX_INSTRUCTIONS * load.vertices());
        total("SP.PERF_SP_VS_STAGE_EFU_INSTRUCTIONS", load -> 9 * load.vertices());
        total("SP.PERF_SP_FS_STAGE_FULL_ALU_INSTRUCTIONS", load -> load.instructions() * load.fragments() / 4);
        total("SP.PERF_SP_FS_STAGE_EFU_INSTRUCTIONS", Load::fragments);
        total("SP.PERF_SP_ICL1_REQUESTS", load -> (load.vertexOperations() + load.pixelOperations()) / 8);
        total("SP.PERF_SP_ICL1_MISSES", load -> 0.02 * (load.vertexWaves() + load.pixelWaves()));
        total("TP.PERF_TP_OUTPUT_PIXELS(_BILINEAR)?", Load::textureLookups);
        total("TP.PERF_TP_L1_CACHELINE_REQUESTS", load -> load.textureLookups() / 4);
        total("TP.PERF_TP_L1_CACHELINE_MISSES|UCHE.PERF_UCHE_READ_REQUESTS_TP", load -> 0.16 * load.fragments());
        total("UCHE.PERF_UCHE_VBIF_READ_BEATS_TP", load -> 0.04 * load.fragments());
        total("UCHE.PERF_UCHE_VBIF_READ_BEATS_VFD", load -> load.vertices() / 4);
    }

    /** A warp is half a wave, and a multiprocessor holds 64 of them and has four schedulers. */
    private void nouveau() {
        ToDoubleFunction<Load> cycles = load -> load.units() * load.busyCycles();
        ToDoubleFunction<Load> warps = load -> 2 * (load.vertexWaves() + load.pixelWaves());
        ToDoubleFunction<Load> instructions = load -> 2 * (load.vertexOperations() + load.pixelOperations());
        ToDoubleFunction<Load> perCycle = load -> instructions.applyAsDouble(load) / cycles.applyAsDouble(load);
        named("active_cycles", cycles);
        named("active_warps", load -> 32 * cycles.applyAsDouble(load));
        named("metric-achieved_occupancy", load -> 50);
        named("warps_launched|branch", warps);
        named("metric-(branch|warp_execution)_efficiency", load -> 100);
        named("threads_launched", load -> load.vertices() + load.fragments());
        named("inst_(executed|issued1)|metric-(inst_issued|issue_slots)", instructions);
        named("metric-inst_per_wrap", load -> instructions.applyAsDouble(load) / warps.applyAsDouble(load));
        named("metric-(issued_)?ipc", perCycle);
        named("metric-issue_slot_utilization", load -> 100 * perCycle.applyAsDouble(load) / 4);
    }

    private void intel() {
        ToDoubleFunction<Load> active =
                load -> 100 * (load.vertexOperations() + load.pixelOperations()) / load.units() / load.cycles();
        named("GPU (Core|Media) Clocks", Load::cycles);
        ToDoubleFunction<Load> nanos = load -> (double) load.time().toNanos();
        named("GPU Time Elapsed", nanos);
        named("AVG GPU Core Frequency", load -> 1e9 * load.cycles() / nanos.applyAsDouble(load));
        named("GPU Busy", load -> 100 * load.busyCycles() / load.cycles());
        named("(EU|XVE) Active", active);
        named("(EU|XVE) Stall", load -> active.applyAsDouble(load) / 4);
        named("(EU|XVE) Threads? Occupancy( All)?", load -> 1.25 * active.applyAsDouble(load));
        named("Samplers Busy|Sampler Active", load -> 100 * load.textureCycles() / load.cycles());
        named("Rasterized Pixels|Rasterizer Sample Output", load -> 4 * load.quads());
        named("Samples Written|Pixel Write", Load::fragments);
        named("VS Threads Dispatched", load -> load.vertices() / 8);
        named("FS Threads Dispatched", load -> load.fragments() / 16);
        named("Sampler Texels", Load::textureLookups);
        named("Sampler (2x2 Read|Texture Cache Access)", load -> load.textureLookups() / 4);
        named("Sampler Texels Misses", load -> 0.16 * load.textureLookups());
        named("Sampler Texture Cache Miss", load -> 0.04 * load.textureLookups());
        named("L3 Hit", load -> load.lastLevelRequests() - load.lastLevelMisses());
        named("L3 Miss", Load::lastLevelMisses);
        named("GTI Read Throughput|GPU Memory Byte Read", Load::bytesRead);
        named("GTI Write Throughput|GPU Memory Byte Write", Load::bytesWritten);
    }

    /** Adds a rule for events that a driver names itself, in whichever group it has them. */
    private void named(String events, ToDoubleFunction<Load> amount) {
        rules.add(new Rule(Pattern.compile("(?:.*\\.)?(?:" + events + ")"), amount, false));
    }

    private void total(String names, ToDoubleFunction<Load> amount) {
        rules.add(new Rule(Pattern.compile(names), amount, false));
    }

    private void each(String names, ToDoubleFunction<Load> amount) {
        rules.add(new Rule(Pattern.compile(names), amount, true));
    }

    private record Rule(Pattern names, ToDoubleFunction<Load> amount, boolean inEachCopy) {}
}
