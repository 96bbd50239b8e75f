# Formulas, event numbers and block figures follow GPUPerfAPI, Copyright (c) Advanced Micro Devices, Inc. (MIT).
format: 1
families:
  gfx9:
    title: AMD GCN 5 (Radeon RX Vega, Radeon VII, Ryzen APUs with Vega graphics)
    source: GPUPerfAPI 3.17
    extends: [amd-gcn, amd-merged-stages, amd-memory-gfx9]
    ideal: {NUM_SHADER_ENGINES: 4, NUM_SHADER_ARRAYS: 4, NUM_CUS: 64, NUM_SIMDS: 256, NUM_PRIM_PIPES: 4,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    terms:
      # One element for each shader engine.
      geometryCycles: max(SPI.VS_BUSY, SPI.GS_BUSY)
      geometryVectorCycles: 4 * (sum(SQ_VS.ACTIVE_INST_VALU) + sum(SQ_GS.ACTIVE_INST_VALU)) / NUM_SIMDS
      geometryScalarCycles: (sum(SQ_VS.INST_CYCLES_SALU) + sum(SQ_GS.INST_CYCLES_SALU)) / NUM_CUS
      verticesToGeometryShader: sum(VGT.VGT_SPI_ESVERT_VALID)
      verticesToRasterizer: sum(VGT.VGT_SPI_VSVERT_VALID)
      geometryShaderInput: sum(VGT.VGT_SPI_GSPRIM_VALID)
      preTessWaves: sum(SQ_HS.WAVES)
      postTessWaves: if(tessellating, geometryWaves, 0)
      csVectorIssues: if(CSThreadGroupsLaunched, sum(SQ_CS.ACTIVE_INST_VALU), 0)
    formulas:
      VsGsBusyCycles: max(if(SPI.HS_WAVE, 0, geometryCycles))
      PreTessellationBusyCycles: max(if(SPI.HS_WAVE, SPI.HS_BUSY, 0))
      PostTessellationBusyCycles: max(if(SPI.HS_WAVE, geometryCycles, 0))
      PSBusyCycles: max(if(SPI.PS_WAVE, SPI.PS_BUSY, 0))

      VsGsVerticesIn: if(tessellating, 0, if(verticesToGeometryShader, verticesToGeometryShader, verticesToRasterizer))
      VsGsPrimsIn: if(tessellating, 0, if(geometryShaderInput, geometryShaderInput, PrimitivesIn))
      GSVerticesOut: if(tessellating, 0, if(verticesToGeometryShader, verticesToRasterizer, 0))
      VsGsVALUBusy: VsGsVALUBusyCycles / busyCycles * 100
      VsGsVALUBusyCycles: if(tessellating, 0, geometryVectorCycles)
      VsGsSALUBusy:
        formula: VsGsSALUBusyCycles / busyCycles * 100
        differs: AMD multiplies by 4, which it does for no scalar counter of the pixel or compute stage.
      VsGsSALUBusyCycles:
        formula: if(tessellating, 0, geometryScalarCycles)
        differs: AMD multiplies by 4, which it does for no scalar counter of the pixel or compute stage.

      PreTessVerticesIn: if(tessellating, sum(VGT.VGT_SPI_HSVERT_VALID), 0)
      PreTessVALUBusy:
        formula: PreTessVALUBusyCycles / busyCycles * 100
        differs: AMD omits the 4 cycles of a vector instruction here, though not from the count of cycles.
      PreTessVALUBusyCycles: 4 * if(preTessWaves, sum(SQ_HS.ACTIVE_INST_VALU), 0) / NUM_SIMDS
      PreTessSALUBusyCycles: if(preTessWaves, sum(SQ_HS.INST_CYCLES_SALU), 0) / NUM_CUS

      PostTessPrimsOut: if(tessellating, sum(VGT.DS_PRIMS), 0)
      PostTessVALUInstCount: geometryVectorInsts / postTessWaves
      PostTessSALUInstCount: geometryScalarInsts / postTessWaves
      PostTessVALUBusyCycles: if(tessellating, geometryVectorCycles, 0)
      PostTessSALUBusy:
        formula: PostTessSALUBusyCycles / busyCycles * 100
        differs: AMD multiplies by 4, which it does for no scalar counter of the pixel or compute stage.
      PostTessSALUBusyCycles:
        formula: if(tessellating, geometryScalarCycles, 0)
        differs: AMD multiplies by 4, which it does for no scalar counter of the pixel or compute stage.

      PSVALUBusyCycles: 4 * sum(SQ_PS.ACTIVE_INST_VALU) / NUM_SIMDS
      CSLDSInsts: (sum(SQ_CS.INSTS_LDS) - sum(SQ_CS.INSTS_FLAT_LDS_ONLY)) / csWaves
    pools: {SQ: 8}
    blocks:
      CPF: {events: 32, slots: 2, role: command fetch}
      IA: {copies: 2, events: 32, slots: 4, role: input assembler}
      VGT: {copies: 4, events: 148, slots: 4, role: vertex grouper and tessellator}
      PA_SU: {copies: 4, events: 351, slots: 4, driver: PA, role: primitive assembly}
      PA_SC: {copies: 4, events: 492, slots: 8, driver: SC, role: rasterizer}
      SPI: {copies: 4, events: 196, slots: 6, role: wave launcher}
      SQ: {copies: 4, events: 374, slots: 16, mode: all, pool: SQ, role: shader sequencer}
      SQ_ES: {like: SQ, mode: ES}
      SQ_GS: {like: SQ, mode: GS}
      SQ_VS: {like: SQ, mode: VS}
      SQ_PS: {like: SQ, mode: PS}
      SQ_LS: {like: SQ, mode: LS}
      SQ_HS: {like: SQ, mode: HS}
      SQ_CS: {like: SQ, mode: CS}
      SX: {copies: 4, events: 208, slots: 4, role: shader export}
      TA: {copies: 64, events: 119, slots: 2, mode: all, role: texture addressing}
      TD: {copies: 64, events: 57, slots: 2, mode: all, role: texture data return}
      TCP: {copies: 64, events: 85, slots: 4, mode: all, role: vector cache of a compute unit}
      TCC: {copies: 16, events: 282, slots: 4, mode: all, role: L2 cache channel}
      TCA: {copies: 2, events: 35, slots: 4, mode: all, role: L2 arbiter}
      DB: {copies: 16, events: 328, slots: 4, role: depth and stencil back end}
      CB: {copies: 16, events: 444, slots: 4, role: color buffer back end}
      GDS: {events: 121, slots: 4, role: global data share}
      GRBM: {events: 38, slots: 2, role: whole-chip busy status}
      GRBMSE: {copies: 4, events: 16, slots: 4, driver: GRBM_SE, role: busy status per shader engine}
      RLC: {events: 7, slots: 2}
      SDMA: {copies: 2, events: 97, slots: 2, driver: DMA, role: DMA engine}
      CPG: {events: 60, slots: 2, role: graphics command processor}
      CPC: {events: 35, slots: 2, role: compute command processor}
      WD: {events: 58, slots: 4, role: work distributor}
      ATC: {events: 24, slots: 4}
      ATCL2: {events: 8, slots: 2}
      MCVML2: {events: 21, slots: 8}
      GCEA: {copies: 32, events: 83, slots: 2, driver: EA, role: memory fabric port}
      RPB: {events: 95, slots: 4}
      RMI: {copies: 8, events: 257, slots: 4, role: back-end memory interface}
      UMC: {copies: 32, events: 40, slots: 5, driver: UMCCH, role: memory controller}
    events:
      CB: {DRAWN_QUAD_FRAGMENT: 7, CM_MC_WRITE_REQUEST: 116, FC_MC_WRITE_REQUEST: 117, CC_MC_WRITE_REQUEST: 118,
        CM_MC_READ_REQUEST: 126, FC_MC_READ_REQUEST: 127, CC_MC_READ_REQUEST: 128, EXPORT_32_ABGR_QUAD_FRAGMENT: 162,
        FC_MC_DCC_WRITE_REQUEST: 257, FC_MC_DCC_READ_REQUEST: 259}
      CPF: {ALWAYS_COUNT: 0, CPF_STAT_BUSY: 23}
      DB: {SC_DB_TILE_TILES: 4, DB_SC_TILE_CULLED: 15, SC_DB_QUAD_KILLED_TILES: 28, DB_CB_LQUAD_STALLS: 46,
        TILE_RD_SENDS: 48, QUAD_RD_32BYTE_REQS: 55, TILE_WR_SENDS: 60, QUAD_WR_SENDS: 63, OP_PIPE_BUSY: 144,
        POSTZ_SAMPLES_PASSING_Z: 174, POSTZ_SAMPLES_FAILING_Z: 175, POSTZ_SAMPLES_FAILING_S: 176,
        PREZ_SAMPLES_PASSING_Z: 177, PREZ_SAMPLES_FAILING_Z: 178, PREZ_SAMPLES_FAILING_S: 179}
      PA_SC: {QZ0_QUAD_COUNT: 159, QZ1_QUAD_COUNT: 160, QZ2_QUAD_COUNT: 161, QZ3_QUAD_COUNT: 162,
        P0_HIZ_QUAD_COUNT: 235, P1_HIZ_QUAD_COUNT: 236, P2_HIZ_QUAD_COUNT: 237, P3_HIZ_QUAD_COUNT: 238,
        EARLYZ_QUAD_COUNT: 259}
      PA_SU: {PAPC_PA_INPUT_PRIM: 8, PAPC_CLPR_CULL_PRIM: 14, PAPC_CLPR_VVUCP_CLIP_PRIM: 21,
        PAPC_SU_ZERO_AREA_CULL_PRIM: 54, PAPC_SU_BACK_FACE_CULL_PRIM: 55, PAPC_SU_FRONT_FACE_CULL_PRIM: 56,
        PAPC_SU_POLYMODE_FACE_CULL: 57, PAPC_SU_OUTPUT_PRIM: 61, PAPC_SU_OUTPUT_CLIP_PRIM: 62,
        PAPC_SU_OUTPUT_PRIM_DUAL: 73, PAPC_SU_OUTPUT_CLIP_PRIM_DUAL: 74, PAPC_CLIP_BUSY: 105, PAPC_SU_STALLED_SC: 109}
      SPI: {VS_BUSY: 1, GS_BUSY: 20, HS_BUSY: 32, HS_WAVE: 38, CSG_BUSY: 42, CSG_NUM_THREADGROUPS: 43, CSG_WAVE: 46,
        CSN_BUSY: 48, CSN_NUM_THREADGROUPS: 49, CSN_WAVE: 52, PS_BUSY: 54, PS_WAVE: 59}
      # A SIMD runs 16 threads in a cycle, and holds 10 waves whose waits are counted in units of 4 cycles.
      SQ: {WAVES: 4, ITEMS: 14, INSTS_VALU: 26, INSTS_VMEM_WR: 27, INSTS_VMEM_RD: 28, INSTS_SALU: 30, INSTS_SMEM: 31,
        INSTS_FLAT: 32, INSTS_FLAT_LDS_ONLY: 33, INSTS_LDS: 34, INSTS_GDS: 35, WAIT_INST_LDS: {select: 63, perCycle: 3},
        ACTIVE_INST_VALU: 71, INST_CYCLES_SALU: 84, THREAD_CYCLES_VALU: {select: 85, perCycle: 16},
        LDS_BANK_CONFLICT: 93}
      SX: {DB0_PIXELS: 12, DB0_PIXEL_STALL: 14, DB1_PIXELS: 17, DB1_PIXEL_STALL: 19, DB2_PIXELS: 22,
        DB2_PIXEL_STALL: 24, DB3_PIXELS: 27, DB3_PIXEL_STALL: 29}
      TA: {TA_BUSY: 15, MIP_1_CYCLE_PIXELS: 68, MIP_2_CYCLE_PIXELS: 69, VOL_1_CYCLE_PIXELS: 70, VOL_2_CYCLE_PIXELS: 71,
        ANISO_1_CYCLE_QUADS: 89, ANISO_2_CYCLE_QUADS: 90, ANISO_4_CYCLE_QUADS: 91, ANISO_6_CYCLE_QUADS: 92,
        ANISO_8_CYCLE_QUADS: 93, ANISO_10_CYCLE_QUADS: 94, ANISO_12_CYCLE_QUADS: 95, ANISO_14_CYCLE_QUADS: 96,
        ANISO_16_CYCLE_QUADS: 97, FLAT_READ_WAVEFRONTS: 101, FLAT_WRITE_WAVEFRONTS: 102}
      TCC: {HIT: 20, MISS: 22, EA_WRREQ: 29, EA_WRREQ_64B: 30, EA_WRREQ_STALL: 33, EA_RDREQ: 41, EA_RDREQ_32B: 42}
      TCP: {TCP_TA_DATA_STALL_CYCLES: 6, READ_TAGCONFLICT_STALL_CYCLES: 11, WRITE_TAGCONFLICT_STALL_CYCLES: 12,
        ATOMIC_TAGCONFLICT_STALL_CYCLES: 13, TOTAL_CACHE_ACCESSES: 60, TCC_READ_REQ: 69, TCC_WRITE_REQ: 70,
        TCC_ATOMIC_WITH_RET_REQ: 71, TCC_ATOMIC_WITHOUT_RET_REQ: 72}
      VGT: {VGT_SPI_ESVERT_VALID: 1, VGT_SPI_GSPRIM_VALID: 9, VGT_SPI_HSVERT_VALID: 105, DS_PRIMS: 114,
        VGT_TE11_BUSY: 125, VGT_SPI_VSVERT_VALID: 146}
    # These selects are from AMD's ROCm sources (MIT).
    chipEvents:
      vega20: {TCC: {EA1_WRREQ: 256, EA1_WRREQ_64B: 257, EA1_RDREQ: 267, EA1_RDREQ_32B: 268}}
