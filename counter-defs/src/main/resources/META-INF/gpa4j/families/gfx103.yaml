# Formulas, event numbers and block figures follow GPUPerfAPI, Copyright (c) Advanced Micro Devices, Inc. (MIT).
format: 1
families:
  gfx103:
    title: AMD RDNA 2 (Radeon RX 6000, Steam Deck)
    source: GPUPerfAPI 4.3
    extends: amd-rdna2
    ideal: {NUM_SHADER_ENGINES: 4, NUM_SHADER_ARRAYS: 8, NUM_CUS: 80, NUM_SIMDS: 160, NUM_PRIM_PIPES: 4,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 16}
    pools: {SQ: 16}
    blocks:
      CPF: {events: 40, slots: 2, role: command fetch}
      PA_SU: {copies: 4, events: 276, slots: 4, driver: PA, role: primitive assembly}
      PA_SC: {copies: 16, events: 578, slots: 8, driver: SC, role: rasterizer}
      SPI: {copies: 4, events: 332, slots: 6, role: wave launcher}
      SQ: {copies: 4, events: 512, slots: 16, mode: all, pool: SQ, role: shader sequencer}
      SQ_ES: {like: SQ, mode: ES}
      SQ_GS: {like: SQ, mode: GS}
      SQ_VS: {like: SQ, mode: VS}
      SQ_PS: {like: SQ, mode: PS}
      SQ_LS: {like: SQ, mode: LS}
      SQ_HS: {like: SQ, mode: HS}
      SQ_CS: {like: SQ, mode: CS}
      SX: {copies: 8, events: 225, slots: 4, role: shader export}
      TA: {copies: 80, events: 236, slots: 2, mode: all, role: texture addressing}
      TD: {copies: 80, events: 192, slots: 2, mode: all, role: texture data return}
      TCP: {copies: 80, events: 61, slots: 4, mode: all, role: vector cache of a compute unit}
      DB: {copies: 16, events: 391, slots: 4, role: depth and stencil back end}
      CB: {copies: 16, events: 453, slots: 4, role: color buffer back end}
      GDS: {events: 121, slots: 4, role: global data share}
      GRBM: {events: 47, slots: 2, role: whole-chip busy status}
      GRBMSE: {copies: 4, events: 19, slots: 1, driver: GRBM_SE, role: busy status per shader engine}
      RLC: {events: 7, slots: 2}
      SDMA: {copies: 2, events: 128, slots: 2, driver: DMA, role: DMA engine}
      CPG: {events: 82, slots: 2, role: graphics command processor}
      CPC: {events: 47, slots: 2, role: compute command processor}
      ATC: {events: 24, slots: 4}
      ATCL2: {events: 12, slots: 2}
      MCVML2: {events: 91, slots: 8}
      GCEA: {copies: 16, events: 90, slots: 2, driver: EA, role: memory fabric port}
      RPB: {events: 64, slots: 4}
      RMI: {copies: 32, events: 258, slots: 2, role: back-end memory interface}
      UMC: {copies: 20, events: 40, slots: 5, driver: UMCCH, role: memory controller}
      GE: {events: 40, slots: 4, role: geometry engine}
      GL1A: {copies: 8, events: 24, slots: 4, role: L1 arbiter}
      GL1C: {copies: 32, events: 83, slots: 4, role: L1 cache of a shader array}
      GL1CG: {copies: 32, events: 38, slots: 4}
      GL2A: {copies: 4, events: 91, slots: 4, role: L2 arbiter}
      GL2C: {copies: 16, events: 254, slots: 4, role: L2 cache channel}
      CHA: {events: 40, slots: 4}
      CHC: {copies: 4, events: 40, slots: 4}
      CHCG: {events: 40, slots: 4}
      GUS: {events: 176, slots: 2}
      GCR: {events: 142, slots: 2}
      PA_PH: {events: 992, slots: 8, driver: PH, role: primitive hub}
      UTCL1: {copies: 8, events: 21, slots: 2, role: address translation cache}
      GE2_DIST: {events: 63, slots: 4, driver: GE_DIST, role: "geometry engine, distribution"}
      GE_SE: {copies: 4, events: 139, slots: 4, role: "geometry engine, per shader engine"}
    events:
      CB: {DRAWN_QUAD_FRAGMENT: 7, CM_MC_WRITE_REQUEST: 116, FC_MC_WRITE_REQUEST: 117, CC_MC_WRITE_REQUEST: 118,
        CM_MC_READ_REQUEST: 126, FC_MC_READ_REQUEST: 127, CC_MC_READ_REQUEST: 128, EXPORT_32_ABGR_QUAD_FRAGMENT: 162,
        FC_MC_DCC_WRITE_REQUEST: 257, FC_MC_DCC_READ_REQUEST: 259}
      CPF: {ALWAYS_COUNT: 0, CPF_STAT_BUSY: 24}
      DB: {SC_DB_TILE_TILES: 4, DB_SC_TILE_CULLED: 15, SC_DB_QUAD_KILLED_TILES: 28, DB_CB_LQUAD_STALLS: 46,
        TILE_RD_SENDS: 48, QUAD_RD_32BYTE_REQS: 55, TILE_WR_SENDS: 60, QUAD_WR_SENDS: 63, OP_PIPE_BUSY: 144,
        POSTZ_SAMPLES_PASSING_Z: 174, POSTZ_SAMPLES_FAILING_Z: 175, POSTZ_SAMPLES_FAILING_S: 176,
        PREZ_SAMPLES_PASSING_Z: 177, PREZ_SAMPLES_FAILING_Z: 178, PREZ_SAMPLES_FAILING_S: 179}
      GE2_DIST: {GE_DIST_WD_TE11_BUSY: 42}
      GE_SE: {DS_PRIMS: 4, SPI_ESVERT_VALID: 73, SPI_HSVERT_VALID: 86, SPI_VSVERT_VALID: 111}
      GL1C: {REQ: 14, REQ_MISS: 18}
      GL2C: {REQ: 3, MISS: 43, MC_WRREQ: 83, EA_WRREQ_64B: 85, MC_WRREQ_STALL: 88, EA_RDREQ_32B: 99, EA_RDREQ_64B: 100,
        EA_RDREQ_96B: 101, EA_RDREQ_128B: 102}
      PA_SC: {QZ0_QUAD_COUNT: 159, QZ1_QUAD_COUNT: 160, QZ2_QUAD_COUNT: 161, QZ3_QUAD_COUNT: 162,
        P0_HIZ_QUAD_COUNT: 235, P1_HIZ_QUAD_COUNT: 236, P2_HIZ_QUAD_COUNT: 237, P3_HIZ_QUAD_COUNT: 238,
        EARLYZ_QUAD_COUNT: 259}
      PA_SU: {PAPC_PA_INPUT_PRIM: 8, PAPC_CLPR_CULL_PRIM: 14, PAPC_CLPR_VVUCP_CLIP_PRIM: 21,
        PAPC_SU_ZERO_AREA_CULL_PRIM: 54, PAPC_SU_BACK_FACE_CULL_PRIM: 55, PAPC_SU_FRONT_FACE_CULL_PRIM: 56,
        PAPC_SU_POLYMODE_FACE_CULL: 57, PAPC_SU_OUTPUT_PRIM: 61, PAPC_SU_OUTPUT_CLIP_PRIM: 62,
        PAPC_SU_OUTPUT_PRIM_DUAL: 73, PAPC_SU_OUTPUT_CLIP_PRIM_DUAL: 74, PAPC_CLIP_BUSY: 105, PAPC_SU_STALLED_SC: 109}
      SPI: {VS_BUSY: 1, GS_BUSY: 18, HS_BUSY: 34, HS_WAVE: 41, CSGN_BUSY: 45, CSGN_NUM_THREADGROUPS: 46, CSGN_WAVE: 49,
        CSN_BUSY: 51, CSN_NUM_THREADGROUPS: 52, CSN_WAVE: 55, PS0_BUSY: 60, PS1_BUSY: 61, PS2_BUSY: 62, PS3_BUSY: 63,
        PS0_WAVE: 80, PS1_WAVE: 81, PS2_WAVE: 82, PS3_WAVE: 83}
      # A wave has up to 64 threads, and a SIMD holds 16 waves that can all wait at once.
      SQ: {WAVES: 4, WAVES_32: 5, ITEMS: 8, WAIT_INST_LDS: {select: 31, perCycle: 16}, INSTS_GDS: 55, INSTS_LDS: 59,
        INSTS_SALU: 60, INSTS_SMEM: 61, INSTS_VALU: 64, INSTS_TEX_LOAD: 69, INSTS_TEX_STORE: 70,
        ITEM_CYCLES_VALU: {select: 82, perCycle: 64}, INST_CYCLES_VALU: 117, SQC_LDS_BANK_CONFLICT: 285}
      SX: {DB0_PIXELS: 12, DB0_PIXEL_STALL: 14, DB1_PIXELS: 17, DB1_PIXEL_STALL: 19, DB2_PIXELS: 22,
        DB2_PIXEL_STALL: 24, DB3_PIXELS: 27, DB3_PIXEL_STALL: 29}
      TA: {TA_BUSY: 15, MIP_1_CYCLE_QUADS: 68, MIP_2_CYCLE_QUADS: 69, VOL_1_CYCLE_QUADS: 70, VOL_2_CYCLE_QUADS: 71,
        ANISO_1_CYCLE_QUADS: 89, ANISO_2_CYCLE_QUADS: 90, ANISO_4_CYCLE_QUADS: 91, ANISO_6_CYCLE_QUADS: 92,
        ANISO_8_CYCLE_QUADS: 93, ANISO_10_CYCLE_QUADS: 94, ANISO_12_CYCLE_QUADS: 95, ANISO_14_CYCLE_QUADS: 96,
        ANISO_16_CYCLE_QUADS: 97}
      TCP: {REQ: 9, REQ_MISS: 18, TCP_TA_REQ_STALL: 36, READ_TAGCONFLICT_STALL: 43, WRITE_TAGCONFLICT_STALL: 44,
        ATOMIC_TAGCONFLICT_STALL: 45}
