# Formulas, event numbers and block figures follow GPUPerfAPI, Copyright (c) Advanced Micro Devices, Inc. (MIT).
format: 1
families:
  gfx11:
    title: AMD RDNA 3 (Radeon RX 7000)
    source: GPUPerfAPI 4.3
    extends: amd-rdna2
    # AMD defines no instruction counts and no color buffer counters for this generation.
    without: [GSVerticesOut, VsGsVALUInstCount, VsGsSALUInstCount, vsGsWaves, geometryWaves, geometryVectorInsts,
      geometryScalarInsts, PreTessVALUInstCount, PreTessSALUInstCount, PreTessVALUBusy, PreTessVALUBusyCycles,
      PreTessSALUBusy, PreTessSALUBusyCycles, preTessWaves, PostTessVALUInstCount, PostTessSALUInstCount,
      PostTessVALUBusy, PostTessVALUBusyCycles, PostTessSALUBusy, PostTessSALUBusyCycles, postTessWaves, CSVALUInsts,
      CSVALUUtilization, csWaveSize, CSSALUInsts, CSVFetchInsts, CSSFetchInsts, CSVWriteInsts, CSGDSInsts, CSLDSInsts,
      CBMemRead, CBColorAndMaskRead, CBMemWritten, CBColorAndMaskWritten, CBSlowPixelPct, CBSlowPixelCount]
    ideal: {NUM_SHADER_ENGINES: 6, NUM_SHADER_ARRAYS: 12, NUM_CUS: 96, NUM_SIMDS: 192, NUM_PRIM_PIPES: 12,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    terms:
      geometryCycles: max(SPI.GS_BUSY)
      csWaves: sum(SQWGP_CS.WAVES)
      csBankConflicts: sum(SQWGP_CS.SQC_LDS_BANK_CONFLICT)
      rasterizedQuads: sum(PA_SC.QZ0_QUAD_COUNT)
    formulas:
      PSBusyCycles: >-
        max(if(sum(SPI.PS0_WAVE), max(SPI.PS0_BUSY), 0), if(sum(SPI.PS1_WAVE), max(SPI.PS1_BUSY), 0),
        if(sum(SPI.PS2_WAVE), max(SPI.PS2_BUSY), 0), if(sum(SPI.PS3_WAVE), max(SPI.PS3_BUSY), 0))
      VsGsVerticesIn: if(tessellating, 0, sum(GE_SE.SPI_ESVERT_VALID))
      VsGsPrimsIn: if(tessellating, 0, sum(GE_SE.SPI_GSPRIM_VALID))
      PrimitivesIn: sum(PA_SU.CLPR_INPUT_PRIM)
      CSThreadsLaunched: sum(SQG_CS.ITEMS)
      CSALUStalledByLDSCycles: sum(SQWGP_CS.WAIT_INST_LDS) / csWaves
      HiZQuadsAcceptedCount: sum(PA_SC.P0_HIZ_QUAD_COUNT)
      ZUnitStalledCycles: max(DB.DB_CB_EXPORT_STALLS)

      ScalarCacheHit: ScalarCacheHitCount / ScalarCacheRequestCount * 100
      ScalarCacheRequestCount: ScalarCacheHitCount + ScalarCacheMissCount
      ScalarCacheHitCount: sum(SQWGP.SQC_DCACHE_HITS)
      ScalarCacheMissCount: sum(SQWGP.SQC_DCACHE_MISSES) + sum(SQWGP.SQC_DCACHE_MISSES_DUPLICATE)
      InstCacheHit: InstCacheHitCount / InstCacheRequestCount * 100
      InstCacheRequestCount: InstCacheHitCount + InstCacheMissCount
      InstCacheHitCount: sum(SQWGP.SQC_ICACHE_HITS)
      InstCacheMissCount: sum(SQWGP.SQC_ICACHE_MISSES) + sum(SQWGP.SQC_ICACHE_MISSES_DUPLICATE)
      LocalVidMemBytes: 32 * sum(GCEA.SARB_DRAM_SIZE_REQ)
      PcieBytes: 32 * sum(GCEA.SARB_IO_SIZE_REQ)
    pools: {SQ: 8}
    blocks:
      CPF: {events: 44, slots: 2, role: command fetch}
      PA_SU: {copies: 6, events: 311, slots: 4, driver: PA, role: primitive assembly}
      PA_SC: {copies: 24, events: 675, slots: 8, driver: SC, role: rasterizer}
      SPI: {copies: 6, events: 284, slots: 6, role: wave launcher}
      SQG: {copies: 6, events: 37, slots: 8, mode: all, pool: SQ, driver: SQ, role: sequencer of a shader engine}
      SQG_GS: {like: SQG, mode: GS, driver: SQ_GS}
      SQG_PS: {like: SQG, mode: PS, driver: SQ_PS}
      SQG_HS: {like: SQG, mode: HS, driver: SQ_HS}
      SQG_CS: {like: SQG, mode: CS, driver: SQ_CS}
      SX: {copies: 12, events: 82, slots: 4, role: shader export}
      TA: {copies: 96, events: 236, slots: 2, mode: all, role: texture addressing}
      TD: {copies: 96, events: 208, slots: 2, mode: all, role: texture data return}
      TCP: {copies: 96, events: 79, slots: 4, mode: all, role: vector cache of a compute unit}
      DB: {copies: 24, events: 393, slots: 4, role: depth and stencil back end}
      CB: {copies: 24, events: 314, slots: 4, role: color buffer back end}
      GDS: {events: 148, slots: 4, role: global data share}
      GRBM: {events: 50, slots: 2, role: whole-chip busy status}
      GRBMSE: {copies: 6, events: 21, slots: 1, driver: GRBM_SE, role: busy status per shader engine}
      RLC: {events: 7, slots: 2}
      SDMA: {copies: 6, events: 101, slots: 2, driver: DMA, role: DMA engine}
      CPG: {events: 92, slots: 2, role: graphics command processor}
      CPC: {events: 56, slots: 2, role: compute command processor}
      ATC: {events: 24, slots: 0}
      ATCL2: {events: 18, slots: 0}
      GCVML2: {events: 91, slots: 8, driver: MCVML2}
      GCEA: {copies: 24, events: 98, slots: 2, driver: EA, role: memory fabric port}
      RPB: {events: 64, slots: 4}
      RMI: {copies: 48, events: 139, slots: 2, role: back-end memory interface}
      UMC: {copies: 24, events: 40, slots: 5, driver: UMCCH, role: memory controller}
      GE: {events: 40, slots: 4, role: geometry engine}
      GL1A: {copies: 12, events: 24, slots: 4, role: L1 arbiter}
      GL1C: {copies: 48, events: 84, slots: 4, role: L1 cache of a shader array}
      GL2A: {copies: 4, events: 108, slots: 4, role: L2 arbiter}
      GL2C: {copies: 24, events: 259, slots: 4, role: L2 cache channel}
      CHA: {events: 40, slots: 4}
      CHC: {copies: 4, events: 44, slots: 4}
      CHCG: {events: 44, slots: 4}
      GUS: {events: 176, slots: 2}
      GCR: {events: 155, slots: 2}
      PA_PH: {events: 1024, slots: 8, driver: PH, role: primitive hub}
      UTCL1: {copies: 12, events: 66, slots: 2, role: address translation cache}
      GE2_DIST: {events: 101, slots: 4, driver: GE_DIST, role: "geometry engine, distribution"}
      GE_SE: {copies: 6, events: 88, slots: 4, role: "geometry engine, per shader engine"}
      SQWGP: {copies: 48, events: 512, slots: 8, mode: all, pool: SQ, role: sequencer of two compute units}
      SQWGP_GS: {like: SQWGP, mode: GS}
      SQWGP_PS: {like: SQWGP, mode: PS}
      SQWGP_HS: {like: SQWGP, mode: HS}
      SQWGP_CS: {like: SQWGP, mode: CS}
      PC: {copies: 6, events: 47, slots: 4, role: parameter cache}
    events:
      CPF: {ALWAYS_COUNT: 0, CPF_STAT_BUSY: 24}
      DB: {SC_DB_TILE_TILES: 4, DB_SC_TILE_CULLED: 15, SC_DB_QUAD_KILLED_TILES: 28, DB_CB_EXPORT_STALLS: 46,
        TILE_RD_SENDS: 48, QUAD_RD_32BYTE_REQS: 55, TILE_WR_SENDS: 60, QUAD_WR_SENDS: 63, OP_PIPE_BUSY: 144,
        POSTZ_SAMPLES_PASSING_Z: 174, POSTZ_SAMPLES_FAILING_Z: 175, POSTZ_SAMPLES_FAILING_S: 176,
        PREZ_SAMPLES_PASSING_Z: 177, PREZ_SAMPLES_FAILING_Z: 178, PREZ_SAMPLES_FAILING_S: 179}
      GCEA: {SARB_DRAM_SIZE_REQ: 55, SARB_IO_SIZE_REQ: 57}
      GE2_DIST: {GE_DIST_WD_TE11_BUSY: 39}
      GE_SE: {DS_PRIMS: 0, SPI_ESVERT_VALID: 12, SPI_GSPRIM_VALID: 17, SPI_HSVERT_VALID: 23}
      GL1C: {REQ: 14, REQ_MISS: 18}
      GL2C: {REQ: 3, MISS: 43, MC_WRREQ: 83, EA_WRREQ_64B: 85, MC_WRREQ_STALL: 88, EA_RDREQ_32B: 99, EA_RDREQ_64B: 100,
        EA_RDREQ_96B: 101, EA_RDREQ_128B: 102}
      PA_SC: {QZ0_QUAD_COUNT: 159, P0_HIZ_QUAD_COUNT: 235, EARLYZ_QUAD_COUNT: 259}
      PA_SU: {CLPR_INPUT_PRIM: 8, PAPC_CLPR_CULL_PRIM: 14, PAPC_CLPR_VVUCP_CLIP_PRIM: 21,
        PAPC_SU_ZERO_AREA_CULL_PRIM: 54, PAPC_SU_BACK_FACE_CULL_PRIM: 55, PAPC_SU_FRONT_FACE_CULL_PRIM: 56,
        PAPC_SU_POLYMODE_FACE_CULL: 57, PAPC_SU_OUTPUT_PRIM: 61, PAPC_SU_OUTPUT_CLIP_PRIM: 62,
        PAPC_SU_OUTPUT_PRIM_DUAL: 73, PAPC_SU_OUTPUT_CLIP_PRIM_DUAL: 74, PAPC_CLIP_BUSY: 105, PAPC_SU_STALLED_SC: 109}
      SPI: {GS_BUSY: 2, HS_BUSY: 22, HS_WAVE: 27, CSGN_BUSY: 38, CSGN_NUM_THREADGROUPS: 39, CSGN_WAVE: 42, CSN_BUSY: 46,
        CSN_NUM_THREADGROUPS: 47, CSN_WAVE: 50, PS0_BUSY: 57, PS1_BUSY: 58, PS2_BUSY: 59, PS3_BUSY: 60, PS0_WAVE: 73,
        PS1_WAVE: 74, PS2_WAVE: 75, PS3_WAVE: 76}
      SQG: {WAVES: 20, ITEMS: 24}
      # A wave has up to 64 threads, and a SIMD holds 16 waves that can all wait at once.
      SQWGP: {WAVES: 4, WAVES_32: 5, WAIT_INST_LDS: {select: 29, perCycle: 16}, INSTS_GDS: 54, INSTS_LDS: 57,
        INSTS_SALU: 58, INSTS_SMEM: 59, INSTS_VALU: 62, INSTS_TEX_LOAD: 66, INSTS_TEX_STORE: 67,
        ITEM_CYCLES_VALU: {select: 80, perCycle: 64}, INST_CYCLES_VALU: 103, SQC_LDS_BANK_CONFLICT: 256,
        SQC_ICACHE_HITS: 270, SQC_ICACHE_MISSES: 271, SQC_ICACHE_MISSES_DUPLICATE: 272, SQC_DCACHE_HITS: 294,
        SQC_DCACHE_MISSES: 295, SQC_DCACHE_MISSES_DUPLICATE: 296}
      SX: {DB0_PIXELS: 12, DB0_PIXEL_STALL: 14, DB1_PIXELS: 17, DB1_PIXEL_STALL: 19, DB2_PIXELS: 22,
        DB2_PIXEL_STALL: 24, DB3_PIXELS: 27, DB3_PIXEL_STALL: 29}
      TA: {TA_BUSY: 15, MIP_1_CYCLE_QUADS: 68, MIP_2_CYCLE_QUADS: 69, VOL_1_CYCLE_QUADS: 70, VOL_2_CYCLE_QUADS: 71,
        ANISO_1_CYCLE_QUADS: 89, ANISO_2_CYCLE_QUADS: 90, ANISO_4_CYCLE_QUADS: 91, ANISO_6_CYCLE_QUADS: 92,
        ANISO_8_CYCLE_QUADS: 93, ANISO_10_CYCLE_QUADS: 94, ANISO_12_CYCLE_QUADS: 95, ANISO_14_CYCLE_QUADS: 96,
        ANISO_16_CYCLE_QUADS: 97}
      TCP: {REQ: 9, REQ_MISS: 17, TCP_TA_REQ_STALL: 39, READ_TAGCONFLICT_STALL: 46, WRITE_TAGCONFLICT_STALL: 47,
        ATOMIC_TAGCONFLICT_STALL: 48}
