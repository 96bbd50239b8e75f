# Formulas, event numbers and block figures follow GPUPerfAPI, Copyright (c) Advanced Micro Devices, Inc. (MIT).
format: 1
families:
  gfx8:
    title: AMD GCN 3 and 4 (Radeon R9 285, R9 Fury, RX 400, RX 500)
    source: GPUPerfAPI 3.17
    extends: amd-separate-stages
    ideal: {NUM_SHADER_ENGINES: 4, NUM_SHADER_ARRAYS: 4, NUM_CUS: 64, NUM_SIMDS: 256, NUM_PRIM_PIPES: 4,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    formulas:
      # AMD does not clamp this stage on gfx8.
      PSBusy: PSBusyCycles / busyCycles * 100
    pools: {SQ: 8}
    blocks:
      CPF: {events: 19, slots: 2, role: command fetch}
      IA: {copies: 2, events: 24, slots: 4, role: input assembler}
      VGT: {copies: 4, events: 147, slots: 4, role: vertex grouper and tessellator}
      PA_SU: {copies: 4, events: 153, slots: 4, driver: PA, role: primitive assembly}
      PA_SC: {copies: 4, events: 397, slots: 8, driver: SC, role: rasterizer}
      SPI: {copies: 4, events: 197, slots: 6, role: wave launcher}
      SQ: {copies: 4, events: 299, slots: 16, mode: all, pool: SQ, role: shader sequencer}
      SQ_ES: {like: SQ, mode: ES}
      SQ_GS: {like: SQ, mode: GS}
      SQ_VS: {like: SQ, mode: VS}
      SQ_PS: {like: SQ, mode: PS}
      SQ_LS: {like: SQ, mode: LS}
      SQ_HS: {like: SQ, mode: HS}
      SQ_CS: {like: SQ, mode: CS}
      SX: {copies: 4, events: 34, slots: 4, role: shader export}
      TA: {copies: 64, events: 119, slots: 2, mode: all, role: texture addressing}
      TD: {copies: 64, events: 55, slots: 2, mode: all, role: texture data return}
      # The drivers list 180 events, and AMD's register headers 183.
      TCP: {copies: 64, events: 183, slots: 4, mode: all, role: vector cache of a compute unit}
      # The drivers list 192 events, and AMD's register headers 256.
      TCC: {copies: 16, events: 256, slots: 4, mode: all, role: L2 cache channel}
      TCA: {copies: 2, events: 35, slots: 4, mode: all, role: L2 arbiter}
      DB: {copies: 16, events: 257, slots: 4, role: depth and stencil back end}
      CB: {copies: 16, events: 396, slots: 4, role: color buffer back end}
      GDS: {events: 121, slots: 4, role: global data share}
      SRBM: {events: 27, slots: 2}
      GRBM: {events: 34, slots: 2, role: whole-chip busy status}
      GRBMSE: {copies: 4, events: 15, slots: 4, driver: GRBM_SE, role: busy status per shader engine}
      RLC: {events: 7, slots: 2}
      SDMA: {copies: 2, events: 62, slots: 2, driver: DMA, role: DMA engine}
      MC: {copies: 32, events: 33, slots: 4, role: memory controller}
      CPG: {events: 48, slots: 2, role: graphics command processor}
      CPC: {events: 24, slots: 2, role: compute command processor}
      WD: {events: 37, slots: 4, role: work distributor}
    events:
      CB: {DRAWN_QUAD_FRAGMENT: 7, CM_MC_WRITE_REQUEST: 116, FC_MC_WRITE_REQUEST: 117, CC_MC_WRITE_REQUEST: 118,
        CM_MC_READ_REQUEST: 126, FC_MC_READ_REQUEST: 127, CC_MC_READ_REQUEST: 128, EXPORT_32_ABGR_QUAD_FRAGMENT: 162,
        FC_MC_DCC_WRITE_REQUEST: 257, FC_MC_DCC_READ_REQUEST: 259}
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
        LS_BUSY: 48, LS_WAVE: 54, CSG_BUSY: 58, CSG_NUM_THREADGROUPS: 59, CSG_WAVE: 62, CSN_BUSY: 64,
        CSN_NUM_THREADGROUPS: 65, CSN_WAVE: 68, PS_CTL_BUSY: 70, PS_CTL_WAVE: 75}
      # A SIMD runs 16 threads in a cycle, and holds 10 waves whose waits are counted in units of 4 cycles.
      SQ: {WAVES: 4, ITEMS: 14, INSTS_VALU: 26, INSTS_VMEM_WR: 27, INSTS_VMEM_RD: 28, INSTS_SALU: 30, INSTS_SMEM: 31,
        INSTS_FLAT: 32, INSTS_FLAT_LDS_ONLY: 33, INSTS_LDS: 34, INSTS_GDS: 35, WAIT_INST_LDS: {select: 61, perCycle: 3},
        INST_CYCLES_VALU: 81, INST_CYCLES_SALU: 86, THREAD_CYCLES_VALU: {select: 89, perCycle: 16},
        LDS_BANK_CONFLICT: 97}
      SX: {DB0_PIXELS: 12, DB0_PIXEL_STALL: 14, DB1_PIXELS: 17, DB1_PIXEL_STALL: 19, DB2_PIXELS: 22,
        DB2_PIXEL_STALL: 24, DB3_PIXELS: 27, DB3_PIXEL_STALL: 29}
      TA: {TA_BUSY: 15, MIP_1_CYCLE_PIXELS: 68, MIP_2_CYCLE_PIXELS: 69, VOL_1_CYCLE_PIXELS: 70, VOL_2_CYCLE_PIXELS: 71,
        ANISO_1_CYCLE_QUADS: 89, ANISO_2_CYCLE_QUADS: 90, ANISO_4_CYCLE_QUADS: 91, ANISO_6_CYCLE_QUADS: 92,
        ANISO_8_CYCLE_QUADS: 93, ANISO_10_CYCLE_QUADS: 94, ANISO_12_CYCLE_QUADS: 95, ANISO_14_CYCLE_QUADS: 96,
        ANISO_16_CYCLE_QUADS: 97, FLAT_READ_WAVEFRONTS: 101, FLAT_WRITE_WAVEFRONTS: 102}
      TCC: {HIT: 18, MISS: 19, MC_WRREQ: 26, MC_WRREQ_STALL: 28, MC_RDREQ: 35}
      TCP: {TCP_TA_DATA_STALL_CYCLES: 3, READ_TAGCONFLICT_STALL_CYCLES: 7, WRITE_TAGCONFLICT_STALL_CYCLES: 8,
        ATOMIC_TAGCONFLICT_STALL_CYCLES: 9}
      VGT: {VGT_SPI_ESVERT_VALID: 1, VGT_SPI_GSPRIM_VALID: 9, VGT_SPI_VSVERT_SEND: 20, VGT_SPI_LSVERT_VALID: 96,
        VGT_SPI_HSVERT_VALID: 105, VGT_TE11_BUSY: 124}
    chipEvents:
      iceland: {VGT: {VGT_TE11_BUSY: 125}}
      tonga: {VGT: {VGT_TE11_BUSY: 125}}
      polaris10: {VGT: {VGT_TE11_BUSY: 125}}
      polaris11: {VGT: {VGT_TE11_BUSY: 125}}
      polaris12: {VGT: {VGT_TE11_BUSY: 125}}
      vegam: {VGT: {VGT_TE11_BUSY: 125}}
