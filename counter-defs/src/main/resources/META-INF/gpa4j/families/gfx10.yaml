# Formulas, event numbers and block figures follow GPUPerfAPI, Copyright (c) Advanced Micro Devices, Inc. (MIT).
format: 1
families:
  gfx10:
    title: AMD RDNA (Radeon RX 5000)
    source: GPUPerfAPI 4.3
    extends: amd-rdna
    without: [VsGsVALUInstCount, VsGsSALUInstCount, vsGsWaves, geometryWaves, geometryVectorInsts, geometryScalarInsts]
    ideal: {NUM_SHADER_ENGINES: 2, NUM_SHADER_ARRAYS: 4, NUM_CUS: 40, NUM_SIMDS: 80, NUM_PRIM_PIPES: 4,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 16}
    formulas:
      TessellatorBusyCycles: max(GE.TE11_BUSY)
      GSVerticesOut: if(tessellating, 0, if(sum(GE.SPI_ESVERT_VALID), sum(GE.SPI_VSVERT_VALID), 0))
      PreTessVerticesIn: if(tessellating, sum(GE.SPI_HSVERT_VALID), 0)
      PostTessPrimsOut: if(tessellating, sum(GE.SPI_GSPRIM_VALID), 0)
      CSVALUBusyCycles: sum(SQ_CS.INST_CYCLES_VALU) / NUM_SIMDS
      CSSALUBusyCycles:
        formula: sum(SQ_CS.INSTS_SALU) / NUM_SIMDS
        doubt: AMD divides by SIMDs here, but by compute units for the other stages, so this may be half the truth.
    pools: {SQ: 16}
    blocks:
      CPF: {events: 40, slots: 2, role: command fetch}
      PA_SU: {copies: 4, events: 266, slots: 4, driver: PA, role: primitive assembly}
      PA_SC: {copies: 8, events: 552, slots: 8, driver: SC, role: rasterizer}
      SPI: {copies: 2, events: 329, slots: 6, role: wave launcher}
      SQ: {copies: 2, events: 512, slots: 16, mode: all, pool: SQ, role: shader sequencer}
      SQ_ES: {like: SQ, mode: ES}
      SQ_GS: {like: SQ, mode: GS}
      SQ_VS: {like: SQ, mode: VS}
      SQ_PS: {like: SQ, mode: PS}
      SQ_LS: {like: SQ, mode: LS}
      SQ_HS: {like: SQ, mode: HS}
      SQ_CS: {like: SQ, mode: CS}
      SX: {copies: 4, events: 225, slots: 4, role: shader export}
      TA: {copies: 40, events: 226, slots: 2, mode: all, role: texture addressing}
      TD: {copies: 40, events: 61, slots: 2, mode: all, role: texture data return}
      TCP: {copies: 40, events: 77, slots: 4, mode: all, role: vector cache of a compute unit}
      DB: {copies: 16, events: 370, slots: 4, role: depth and stencil back end}
      CB: {copies: 16, events: 461, slots: 4, role: color buffer back end}
      GDS: {events: 123, slots: 4, role: global data share}
      GRBM: {events: 47, slots: 2, role: whole-chip busy status}
      GRBMSE: {copies: 2, events: 19, slots: 4, driver: GRBM_SE, role: busy status per shader engine}
      RLC: {events: 7, slots: 2}
      SDMA: {copies: 2, events: 101, slots: 2, driver: DMA, role: DMA engine}
      CPG: {events: 82, slots: 2, role: graphics command processor}
      CPC: {events: 47, slots: 2, role: compute command processor}
      ATC: {events: 24, slots: 4}
      ATCL2: {events: 12, slots: 2}
      MCVML2: {events: 21, slots: 8}
      GCEA: {copies: 16, events: 89, slots: 2, driver: EA, role: memory fabric port}
      RPB: {events: 63, slots: 4}
      RMI: {copies: 16, events: 258, slots: 4, role: back-end memory interface}
      UMC: {copies: 20, events: 40, slots: 5, driver: UMCCH, role: memory controller}
      GE: {events: 315, slots: 12, role: geometry engine}
      GL1A: {copies: 8, events: 36, slots: 4, role: L1 arbiter}
      GL1C: {copies: 16, events: 64, slots: 4, role: L1 cache of a shader array}
      GL1CG: {copies: 16, events: 38, slots: 4}
      GL2A: {copies: 4, events: 91, slots: 4, role: L2 arbiter}
      GL2C: {copies: 24, events: 235, slots: 4, role: L2 cache channel}
      CHA: {events: 45, slots: 4}
      CHC: {copies: 4, events: 35, slots: 4}
      CHCG: {events: 35, slots: 4}
      GUS: {events: 176, slots: 2}
      GCR: {events: 94, slots: 2}
      PA_PH: {events: 960, slots: 8, driver: PH, role: primitive hub}
      UTCL1: {copies: 4, events: 15, slots: 2, role: address translation cache}
    events:
      CB: {DRAWN_QUAD_FRAGMENT: 7, CM_MC_WRITE_REQUEST: 116, FC_MC_WRITE_REQUEST: 117, CC_MC_WRITE_REQUEST: 118,
        CM_MC_READ_REQUEST: 126, FC_MC_READ_REQUEST: 127, CC_MC_READ_REQUEST: 128, EXPORT_32_ABGR_QUAD_FRAGMENT: 162,
        FC_MC_DCC_WRITE_REQUEST: 257, FC_MC_DCC_READ_REQUEST: 259}
      CPF: {ALWAYS_COUNT: 0, CPF_STAT_BUSY: 24}
      DB: {SC_DB_TILE_TILES: 4, DB_SC_TILE_CULLED: 15, SC_DB_QUAD_KILLED_TILES: 28, DB_CB_LQUAD_STALLS: 46,
        TILE_RD_SENDS: 48, QUAD_RD_32BYTE_REQS: 55, TILE_WR_SENDS: 60, QUAD_WR_SENDS: 63, OP_PIPE_BUSY: 144,
        POSTZ_SAMPLES_PASSING_Z: 174, POSTZ_SAMPLES_FAILING_Z: 175, POSTZ_SAMPLES_FAILING_S: 176,
        PREZ_SAMPLES_PASSING_Z: 177, PREZ_SAMPLES_FAILING_Z: 178, PREZ_SAMPLES_FAILING_S: 179}
      GE: {SPI_ESVERT_VALID: 211, SPI_GSPRIM_VALID: 221, SPI_HSVERT_VALID: 227, TE11_BUSY: 247, SPI_VSVERT_VALID: 275}
      GL1C: {REQ: 14, REQ_MISS: 18}
      GL2C: {REQ: 3, MISS: 35, MC_WRREQ: 75, EA_WRREQ_64B: 76, MC_WRREQ_STALL: 79, EA_RDREQ_32B: 89, EA_RDREQ_64B: 90,
        EA_RDREQ_96B: 91, EA_RDREQ_128B: 92}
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
      # A wave has up to 64 threads, and a SIMD holds 20 waves that can all wait at once.
      SQ: {WAVES: 4, WAVES_32: 5, ITEMS: 8, WAIT_INST_LDS: {select: 31, perCycle: 20}, INSTS_GDS: 55, INSTS_LDS: 59,
        INSTS_SALU: 60, INSTS_SMEM: 61, INSTS_VALU: 64, INSTS_TEX_LOAD: 69, INSTS_TEX_STORE: 70,
        ITEM_CYCLES_VALU: {select: 82, perCycle: 64}, INST_CYCLES_VALU: 117, SQC_LDS_BANK_CONFLICT: 285}
      SX: {DB0_PIXELS: 12, DB0_PIXEL_STALL: 14, DB1_PIXELS: 17, DB1_PIXEL_STALL: 19, DB2_PIXELS: 22,
        DB2_PIXEL_STALL: 24, DB3_PIXELS: 27, DB3_PIXEL_STALL: 29}
      TA: {TA_BUSY: 15, MIP_1_CYCLE_PIXELS: 68, MIP_2_CYCLE_PIXELS: 69, VOL_1_CYCLE_PIXELS: 70, VOL_2_CYCLE_PIXELS: 71,
        ANISO_1_CYCLE_QUADS: 89, ANISO_2_CYCLE_QUADS: 90, ANISO_4_CYCLE_QUADS: 91, ANISO_6_CYCLE_QUADS: 92,
        ANISO_8_CYCLE_QUADS: 93, ANISO_10_CYCLE_QUADS: 94, ANISO_12_CYCLE_QUADS: 95, ANISO_14_CYCLE_QUADS: 96,
        ANISO_16_CYCLE_QUADS: 97}
      TCP: {REQ: 9, REQ_MISS: 18, TCP_TA_REQ_STALL: 36, READ_TAGCONFLICT_STALL: 44, WRITE_TAGCONFLICT_STALL: 45,
        ATOMIC_TAGCONFLICT_STALL: 46}
