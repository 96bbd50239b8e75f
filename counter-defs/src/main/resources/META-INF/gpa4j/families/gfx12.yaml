# Formulas, event numbers and block figures follow GPUPerfAPI, Copyright (c) Advanced Micro Devices, Inc. (MIT).
format: 1
families:
  gfx12:
    title: AMD RDNA 4 (Radeon RX 9000)
    source: GPUPerfAPI 4.3
    extends: gfx11
    # AMD defines no L1 cache, depth tile, depth traffic or shared memory wait counters for this generation.
    without: [L1CacheHit, L1CacheRequestCount, L1CacheHitCount, L1CacheMissCount, l1Requests, l1Hits, l1Misses,
      HiZTilesAccepted, HiZTilesAcceptedCount, HiZTilesRejectedCount, PreZTilesDetailCulled, PreZTilesDetailCulledCount,
      PreZTilesDetailSurvivingCount, depthTiles, DBMemRead, DBMemWritten, CSALUStalledByLDS, CSALUStalledByLDSCycles,
      csWaves]
    ideal: {NUM_SHADER_ENGINES: 4, NUM_SHADER_ARRAYS: 8, NUM_CUS: 64, NUM_SIMDS: 128, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    terms:
      clippedSetUpPrimitives: PA_SU.PAB_PAPC_SU_OUTPUT_CLIP_PRIM + 2 * PA_SU.PAB_PAPC_SU_OUTPUT_CLIP_PRIM_DUAL
      csBankConflicts: if(CSThreadGroupsLaunched, sum(SQWGP_CS.SQC_LDS_BANK_CONFLICT), 0)
      rasterizedQuads: >-
        sum(PA_SC.QZ0_QUAD_COUNT) + sum(PA_SC.QZ1_QUAD_COUNT) + sum(PA_SC.QZ2_QUAD_COUNT) + sum(PA_SC.QZ3_QUAD_COUNT)
      writeStallCycles: max(GL2C.EA_WRREQ_STALL)
      bytesRead: >-
        32 * sum(GL2C.EA_RDREQ_32B) + 64 * sum(GL2C.EA_RDREQ_64B)
        + 128 * (sum(GL2C.EA_RDREQ_128B) + sum(GL2C.EA_RDREQ_COMPRESSED_128B))
        + 256 * (sum(GL2C.EA_RDREQ_256B) + sum(GL2C.EA_RDREQ_COMPRESSED_256B))
      bytesWritten: >-
        32 * sum(GL2C.EA_WRREQ_32B) + 64 * sum(GL2C.EA_WRREQ_64B)
        + 128 * (sum(GL2C.EA_WRREQ_128B) + sum(GL2C.EA_WRREQ_COMPRESSED_128B))
        + 256 * (sum(GL2C.EA_WRREQ_256B) + sum(GL2C.EA_WRREQ_COMPRESSED_256B))
    formulas:
      VsGsVerticesIn: if(tessellating, 0, sum(GE2_SE.GE_SE_SPI_ESVERT_VALID))
      VsGsPrimsIn: if(tessellating, 0, sum(GE2_SE.GE_SE_SPI_GSPRIM_VALID))
      PreTessVerticesIn: if(tessellating, sum(GE2_SE.GE_SE_SPI_HSVERT_VALID), 0)
      PostTessPrimsOut: if(tessellating, sum(GE2_SE.GE_SE_DS_PRIMS), 0)
      ClippedPrims: sum(PA_SU.PAB_PAPC_CLPR_VVUCP_CLIP_PRIM)
      PAStalledOnRasterizerCycles:
        formula: max(PA_SU.PAPC_SU_STALLED_SC)
        differs: AMD reads PAB_PAPC_SU_STALLED_SC here, but this event for the percentage.
      CBMemRead: 32 * sum(CB.CC_CRW_GLX_REQ_READ_REQUEST)
      CBMemWritten: 32 * sum(CB.CC_CRW_GLX_REQ_WRITE_REQUEST)
      LocalVidMemBytes:
        formula: 32 * (sum(GC_EA_CPWD.SARB_DRAM_RD_SIZE_REQ) + sum(GC_EA_CPWD.SARB_DRAM_WR_SIZE_REQ))
        doubt: AMD's formula reads one memory port and none of the shader engines' ports, so it may be far too low.
      PcieBytes:
        formula: 32 * (sum(GC_EA_SE.SARB_IO_RD_SIZE_REQ) + sum(GC_EA_SE.SARB_IO_WR_SIZE_REQ))
        differs: AMD reads 18 of the 32 ports.
        doubt: AMD's formula leaves out the command processor's memory port, so it may be too low.
    pools: {SQ: 8}
    blocks:
      CPF: {events: 44, slots: 2, role: command fetch}
      PA_SU: {copies: 4, events: 829, slots: 4, driver: PA, role: primitive assembly}
      PA_SC: {copies: 32, events: 822, slots: 8, driver: SC, role: rasterizer}
      SPI: {copies: 4, events: 319, slots: 6, role: wave launcher}
      SQG: {copies: 4, events: 46, slots: 8, mode: all, pool: SQ, driver: SQ, role: sequencer of a shader engine}
      SQG_GS: {like: SQG, mode: GS, driver: SQ_GS}
      SQG_PS: {like: SQG, mode: PS, driver: SQ_PS}
      SQG_HS: {like: SQG, mode: HS, driver: SQ_HS}
      SQG_CS: {like: SQG, mode: CS, driver: SQ_CS}
      SX: {copies: 8, events: 82, slots: 4, role: shader export}
      TA: {copies: 64, events: 255, slots: 2, mode: all, role: texture addressing}
      TD: {copies: 64, events: 272, slots: 2, mode: all, role: texture data return}
      TCP: {copies: 64, events: 100, slots: 2, mode: all, role: vector cache of a compute unit}
      DB: {copies: 16, events: 442, slots: 4, role: depth and stencil back end}
      CB: {copies: 16, events: 316, slots: 4, role: color buffer back end}
      GRBM: {events: 52, slots: 2, role: whole-chip busy status}
      GRBMSE: {copies: 4, events: 26, slots: 2, driver: GRBM_SE, role: busy status per shader engine}
      RLC: {events: 7, slots: 2}
      SDMA: {copies: 2, events: 126, slots: 2, driver: DMA, role: DMA engine}
      CPG: {events: 96, slots: 2, role: graphics command processor}
      CPC: {events: 56, slots: 2, role: compute command processor}
      MCVML2: {events: 91, slots: 2}
      RPB: {events: 64, slots: 4}
      UMCCH: {copies: 16, events: 256, slots: 12, role: memory controller}
      GE1: {events: 55, slots: 4, driver: GE, role: geometry engine}
      GL1A: {copies: 8, events: 22, slots: 4, role: L1 arbiter}
      GL1C: {copies: 32, events: 122, slots: 4, role: L1 cache of a shader array}
      GL2A: {copies: 4, events: 115, slots: 4, role: L2 arbiter}
      GL2C: {copies: 32, events: 250, slots: 4, role: L2 cache channel}
      CHA: {events: 26, slots: 4}
      CHC: {copies: 4, events: 95, slots: 4}
      GCR: {events: 152, slots: 2}
      UTCL1: {copies: 8, events: 72, slots: 4, role: address translation cache}
      GE2_DIST: {events: 189, slots: 4, driver: GE_DIST, role: "geometry engine, distribution"}
      GE2_SE: {copies: 4, events: 104, slots: 4, driver: GE_SE, role: "geometry engine, per shader engine"}
      SQWGP: {copies: 32, events: 512, slots: 16, mode: all, pool: SQ, role: sequencer of two compute units}
      SQWGP_GS: {like: SQWGP, mode: GS}
      SQWGP_PS: {like: SQWGP, mode: PS}
      SQWGP_HS: {like: SQWGP, mode: HS}
      SQWGP_CS: {like: SQWGP, mode: CS}
      PC: {copies: 4, events: 165, slots: 4, role: parameter cache}
      GL1XA: {copies: 8, events: 22, slots: 4}
      GL1XC: {copies: 16, events: 110, slots: 4}
      WGS: {copies: 4, events: 56, slots: 2}
      GC_EA_CPWD: {events: 33, slots: 2, driver: EACPWD, role: memory fabric port}
      GC_EA_SE: {copies: 32, events: 33, slots: 2, driver: EASE, role: memory fabric port}
    events:
      CB: {CC_CRW_GLX_REQ_READ_REQUEST: 40, CC_CRW_GLX_REQ_WRITE_REQUEST: 42}
      CPF: {ALWAYS_COUNT: 0, CPF_STAT_BUSY: 24}
      DB: {DB_CB_EXPORT_STALLS: 46, OP_PIPE_BUSY: 144, POSTZ_SAMPLES_PASSING_Z: 174, POSTZ_SAMPLES_FAILING_Z: 175,
        POSTZ_SAMPLES_FAILING_S: 176, PREZ_SAMPLES_PASSING_Z: 177, PREZ_SAMPLES_FAILING_Z: 178,
        PREZ_SAMPLES_FAILING_S: 179}
      GC_EA_CPWD: {SARB_DRAM_RD_SIZE_REQ: 3, SARB_DRAM_WR_SIZE_REQ: 4}
      GC_EA_SE: {SARB_IO_RD_SIZE_REQ: 1, SARB_IO_WR_SIZE_REQ: 2}
      GE2_DIST: {GE_DIST_WD_TE11_BUSY: 39}
      GE2_SE: {GE_SE_DS_PRIMS: 0, GE_SE_SPI_ESVERT_VALID: 11, GE_SE_SPI_GSPRIM_VALID: 16, GE_SE_SPI_HSVERT_VALID: 22}
      GL2C: {REQ: 3, MISS: 42, EA_WRREQ_32B: 113, EA_WRREQ_64B: 114, EA_WRREQ_128B: 115, EA_WRREQ_256B: 116,
        EA_WRREQ_COMPRESSED_128B: 117, EA_WRREQ_COMPRESSED_256B: 118, EA_WRREQ_STALL: 122, EA_RDREQ_32B: 146,
        EA_RDREQ_64B: 147, EA_RDREQ_128B: 148, EA_RDREQ_256B: 149, EA_RDREQ_COMPRESSED_128B: 150,
        EA_RDREQ_COMPRESSED_256B: 151}
      PA_SC: {QZ0_QUAD_COUNT: 159, QZ1_QUAD_COUNT: 160, QZ2_QUAD_COUNT: 161, QZ3_QUAD_COUNT: 162,
        P0_HIZ_QUAD_COUNT: 235, EARLYZ_QUAD_COUNT: 259}
      PA_SU: {CLPR_INPUT_PRIM: 8, PAPC_CLPR_CULL_PRIM: 14, PAPC_SU_ZERO_AREA_CULL_PRIM: 54,
        PAPC_SU_BACK_FACE_CULL_PRIM: 55, PAPC_SU_FRONT_FACE_CULL_PRIM: 56, PAPC_SU_POLYMODE_FACE_CULL: 57,
        PAPC_SU_OUTPUT_PRIM: 61, PAPC_SU_OUTPUT_PRIM_DUAL: 73, PAPC_CLIP_BUSY: 105, PAPC_SU_STALLED_SC: 109,
        PAB_PAPC_CLPR_VVUCP_CLIP_PRIM: 533, PAB_PAPC_SU_OUTPUT_CLIP_PRIM: 574, PAB_PAPC_SU_OUTPUT_CLIP_PRIM_DUAL: 586}
      SPI: {GS_BUSY: 2, HS_BUSY: 22, HS_WAVE: 27, CSGN_BUSY: 38, CSGN_NUM_THREADGROUPS: 39, CSGN_WAVE: 42, CSN_BUSY: 46,
        CSN_NUM_THREADGROUPS: 47, CSN_WAVE: 50, PS0_BUSY: 57, PS1_BUSY: 58, PS2_BUSY: 59, PS3_BUSY: 60, PS0_WAVE: 73,
        PS1_WAVE: 74, PS2_WAVE: 75, PS3_WAVE: 76}
      SQG: {ITEMS: 22}
      SQWGP: {SQC_LDS_BANK_CONFLICT: 288, SQC_ICACHE_HITS: 302, SQC_ICACHE_MISSES: 303,
        SQC_ICACHE_MISSES_DUPLICATE: 304, SQC_DCACHE_HITS: 326, SQC_DCACHE_MISSES: 327,
        SQC_DCACHE_MISSES_DUPLICATE: 328}
      SX: {DB0_PIXELS: 12, DB0_PIXEL_STALL: 14, DB1_PIXELS: 17, DB1_PIXEL_STALL: 19, DB2_PIXELS: 22,
        DB2_PIXEL_STALL: 24, DB3_PIXELS: 27, DB3_PIXEL_STALL: 29}
      TA: {TA_BUSY: 15, MIP_1_CYCLE_QUADS: 68, MIP_2_CYCLE_QUADS: 69, VOL_1_CYCLE_QUADS: 70, VOL_2_CYCLE_QUADS: 71,
        ANISO_1_CYCLE_QUADS: 89, ANISO_2_CYCLE_QUADS: 90, ANISO_4_CYCLE_QUADS: 91, ANISO_6_CYCLE_QUADS: 92,
        ANISO_8_CYCLE_QUADS: 93, ANISO_10_CYCLE_QUADS: 94, ANISO_12_CYCLE_QUADS: 95, ANISO_14_CYCLE_QUADS: 96,
        ANISO_16_CYCLE_QUADS: 97}
      TCP: {REQ: 9, REQ_MISS: 17, TCP_TA_REQ_STALL: 39, READ_TAGCONFLICT_STALL: 46, WRITE_TAGCONFLICT_STALL: 47,
        ATOMIC_TAGCONFLICT_STALL: 48}
