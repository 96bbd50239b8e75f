# Formulas, event numbers and block figures follow GPUPerfAPI, Copyright (c) Advanced Micro Devices, Inc. (MIT).
format: 1
families:
  gfx7:
    title: AMD GCN 2 (Radeon R7 260, R9 290, Kaveri)
    source: GPUPerfAPI 3.3, whose formulas expect sums over shader engines and are here in per-copy form
    extends: amd-separate-stages
    without:
      - CBColorAndMaskRead
      - CBColorAndMaskWritten
      - L0TagConflictReadStalledCycles
      - L0TagConflictWriteStalledCycles
      - L0TagConflictAtomicStalledCycles
    ideal: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 1, NUM_CUS: 11, NUM_SIMDS: 44, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    terms:
      csWaves: sum(SQ_CS.WAVES)
      csVectorIssues: sum(SQ_CS.INST_CYCLES_VALU)
      csScalarCycles: sum(SQ_CS.INST_CYCLES_SALU)
      csBankConflicts: sum(SQ_CS.LDS_BANK_CONFLICT)
    formulas:
      CSBusyCycles:
        formula: max(if(SPI.CSG_WAVE, SPI.CSG_BUSY, 0))
        differs: AMD leaves these cycles, and the share and time made from them, summed over shader engines.
      CSThreadGroupsLaunched: sum(SPI.CSG_NUM_THREADGROUPS)
      CSWavefrontsLaunched: csWaves
      CSThreadsLaunched: sum(SQ_CS.ITEMS)
      CSVFetchInsts: sum(SQ_CS.INSTS_VMEM_RD) / csWaves
      CSVWriteInsts: sum(SQ_CS.INSTS_VMEM_WR) / csWaves
      CSALUStalledByLDSCycles:
        formula: 4 * sum(SQ_CS.WAIT_INST_LDS) / csWaves
        differs: >-
          AMD reads every stage's waits, divides by shader engines and takes units of 4 cycles for cycles, here and for
          the share.
      TexUnitBusyCycles:
        formula: max(TA.TA_BUSY)
        differs: AMD leaves the cycles added up over the shader engines, unlike its percentage.
      HiZTilesAcceptedCount:
        formula: max(depthTiles - HiZTilesRejectedCount, 0)
        differs: AMD counts the rejected tiles, here and for the share.
      HiZTilesRejectedCount:
        formula: sum(DB.DB_SC_TILE_CULLED)
        differs: AMD counts every tile.
      PreZQuadsSurvivingCount:
        formula: sum(PA_SC.EARLYZ_QUAD_COUNT)
        differs: AMD counts the culled quads.
      HiZQuadsCulledCount: rasterizedQuads - HiZQuadsAcceptedCount
      PreZQuadsCulledCount:
        formula: HiZQuadsAcceptedCount - PreZQuadsSurvivingCount
        differs: AMD's gfx7 count disagrees with its own percentage; this is the numerator of that percentage.

      # AMD's names for this generation alone. The later names work too.
      DepthStencilTestBusyCount: DepthStencilTestBusyCycles
      CSThreadGroups: CSThreadGroupsLaunched
      CSWavefronts: CSWavefrontsLaunched
      CSThreads: CSThreadsLaunched
      CSMemUnitBusy: if(CSThreadGroups, MemUnitBusy, 0)
      CSMemUnitBusyCycles: MemUnitBusyCycles
      CSMemUnitStalled: if(CSThreadGroups, MemUnitStalled, 0)
      CSMemUnitStalledCycles:
        formula: MemUnitStalledCycles
        differs: AMD leaves the cycles added up over the shader engines, unlike its percentage.
      CSFetchSize:
        formula: if(CSThreadGroups, FetchSize, 0)
        differs: In bytes, where AMD gives kilobytes.
      CSWriteSize:
        formula: if(CSThreadGroups, WriteSize, 0)
        differs: In bytes, where AMD gives kilobytes.
      CSCacheHit: l2Hits / if(CSThreadGroups, l2Requests, 0) * 100
      CSCacheHitCount: l2Hits
      CSCacheMissCount: l2Misses
      CSWriteUnitStalled: if(CSThreadGroups, WriteUnitStalled, 0)
      CSWriteUnitStalledCycles: WriteUnitStalledCycles
    pools: {SQ: 8}
    # AMD's table for this generation lists the copies of one shader engine.
    blocks:
      CB: {copies: 4, events: 226, slots: 4, role: color buffer back end}
      CPF: {events: 17, slots: 2, role: command fetch}
      DB: {copies: 4, events: 257, slots: 4, role: depth and stencil back end}
      GRBM: {events: 34, slots: 2, role: whole-chip busy status}
      GRBMSE: {events: 15, slots: 4, role: busy status per shader engine}
      PA_SU: {events: 153, slots: 4, role: primitive assembly}
      PA_SC: {events: 395, slots: 8, role: rasterizer}
      SPI: {events: 186, slots: 6, role: wave launcher}
      SQ: {events: 252, slots: 16, mode: all, pool: SQ, role: shader sequencer}
      SQ_ES: {like: SQ, mode: ES}
      SQ_GS: {like: SQ, mode: GS}
      SQ_VS: {like: SQ, mode: VS}
      SQ_PS: {like: SQ, mode: PS}
      SQ_LS: {like: SQ, mode: LS}
      SQ_HS: {like: SQ, mode: HS}
      SQ_CS: {like: SQ, mode: CS}
      SX: {events: 32, slots: 4, role: shader export}
      TA: {copies: 11, events: 111, slots: 2, mode: all, role: texture addressing}
      TCA: {copies: 2, events: 39, slots: 4, mode: all, role: L2 arbiter}
      TCC: {copies: 16, events: 160, slots: 4, mode: all, role: L2 cache channel}
      TD: {copies: 11, events: 49, slots: 2, mode: all, role: texture data return}
      TCP: {copies: 11, events: 154, slots: 4, mode: all, role: vector cache of a compute unit}
      GDS: {events: 121, slots: 4, role: global data share}
      VGT: {events: 140, slots: 4, role: vertex grouper and tessellator}
      IA: {events: 22, slots: 4, role: input assembler}
      MC: {events: 22, slots: 4, role: memory controller}
      SRBM: {events: 19, slots: 2}
      WD: {events: 10, slots: 4, role: work distributor}
      CPG: {events: 46, slots: 2, role: graphics command processor}
      CPC: {events: 22, slots: 2, role: compute command processor}
    events:
      CB: {DRAWN_QUAD_FRAGMENT: 7, CC_MC_WRITE_REQUEST: 117, CC_MC_READ_REQUEST: 127, EXPORT_32_ABGR_QUAD_FRAGMENT: 161}
      DB: {SC_DB_TILE_TILES: 4, DB_SC_TILE_CULLED: 15, SC_DB_QUAD_KILLED_TILES: 28, DB_CB_LQUAD_STALLS: 46,
        TILE_RD_SENDS: 48, QUAD_RD_32BYTE_REQS: 55, TILE_WR_SENDS: 60, QUAD_WR_SENDS: 63, OP_PIPE_BUSY: 144,
        POSTZ_SAMPLES_PASSING_Z: 174, POSTZ_SAMPLES_FAILING_Z: 175, POSTZ_SAMPLES_FAILING_S: 176,
        PREZ_SAMPLES_PASSING_Z: 177, PREZ_SAMPLES_FAILING_Z: 178, PREZ_SAMPLES_FAILING_S: 179}
      GRBM: {COUNT: 0, GUI_ACTIVE: 2}
      PA_SC: {QZ0_QUAD_COUNT: 163, QZ1_QUAD_COUNT: 164, QZ2_QUAD_COUNT: 165, QZ3_QUAD_COUNT: 166,
        P0_HIZ_QUAD_COUNT: 239, P1_HIZ_QUAD_COUNT: 240, P2_HIZ_QUAD_COUNT: 241, P3_HIZ_QUAD_COUNT: 242,
        EARLYZ_QUAD_COUNT: 263}
      PA_SU: {PAPC_PA_INPUT_PRIM: 8, PAPC_CLPR_CULL_PRIM: 14, PAPC_CLPR_VVUCP_CLIP_PRIM: 21,
        PAPC_SU_ZERO_AREA_CULL_PRIM: 54, PAPC_SU_BACK_FACE_CULL_PRIM: 55, PAPC_SU_FRONT_FACE_CULL_PRIM: 56,
        PAPC_SU_POLYMODE_FACE_CULL: 57, PAPC_SU_OUTPUT_PRIM: 61, PAPC_SU_OUTPUT_CLIP_PRIM: 62,
        PAPC_SU_OUTPUT_PRIM_DUAL: 73, PAPC_SU_OUTPUT_CLIP_PRIM_DUAL: 74, PAPC_CLIP_BUSY: 105, PAPC_SU_STALLED_SC: 109}
      SPI: {VS_BUSY: 1, VS_WAVE: 10, GS_BUSY: 17, GS_WAVE: 20, ES_BUSY: 26, ES_WAVE: 32, HS_BUSY: 38, HS_WAVE: 44,
        LS_BUSY: 48, LS_WAVE: 54, CSG_BUSY: 58, CSG_NUM_THREADGROUPS: 59, CSG_WAVE: 62, PS_CTL_BUSY: 70,
        PS_CTL_WAVE: 75}
      # A SIMD runs 16 threads in a cycle, and holds 10 waves whose waits are counted in units of 4 cycles.
      SQ: {WAVES: 4, ITEMS: 14, INSTS_VALU: 26, INSTS_VMEM_WR: 27, INSTS_VMEM_RD: 28, INSTS_SALU: 30, INSTS_SMEM: 31,
        INSTS_FLAT: 32, INSTS_FLAT_LDS_ONLY: 33, INSTS_LDS: 34, INSTS_GDS: 35, WAIT_INST_LDS: {select: 61, perCycle: 3},
        INST_CYCLES_VALU: 81, INST_CYCLES_SALU: 86, THREAD_CYCLES_VALU: {select: 89, perCycle: 16},
        LDS_BANK_CONFLICT: 97}
      SX: {DB0_PIXELS: 12, DB0_PIXEL_STALL: 14, DB1_PIXELS: 17, DB1_PIXEL_STALL: 19, DB2_PIXELS: 22,
        DB2_PIXEL_STALL: 24, DB3_PIXELS: 27, DB3_PIXEL_STALL: 29}
      TA: {TA_BUSY: 0, MIP_1_CYCLE_PIXELS: 68, MIP_2_CYCLE_PIXELS: 69, VOL_1_CYCLE_PIXELS: 70, VOL_2_CYCLE_PIXELS: 71,
        ANISO_1_CYCLE_QUADS: 89, ANISO_2_CYCLE_QUADS: 90, ANISO_4_CYCLE_QUADS: 91, ANISO_6_CYCLE_QUADS: 92,
        ANISO_8_CYCLE_QUADS: 93, ANISO_10_CYCLE_QUADS: 94, ANISO_12_CYCLE_QUADS: 95, ANISO_14_CYCLE_QUADS: 96,
        ANISO_16_CYCLE_QUADS: 97}
      TCC: {HIT: 10, MISS: 11, MC_WRREQ: 18, MC_WRREQ_STALL: 19, MC_RDREQ: 24}
      TCP: {TCP_TA_DATA_STALL_CYCLES: 3}
      VGT: {VGT_SPI_ESVERT_VALID: 1, VGT_SPI_GSPRIM_VALID: 9, VGT_SPI_VSVERT_SEND: 20, VGT_SPI_LSVERT_VALID: 96,
        VGT_SPI_HSVERT_VALID: 105, VGT_TE11_BUSY: 125}
