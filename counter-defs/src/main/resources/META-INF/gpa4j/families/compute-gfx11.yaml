# Formulas, event numbers and block figures follow GPUPerfAPI, Copyright (c) Advanced Micro Devices, Inc. (MIT).
format: 1
families:
  compute-gfx11:
    title: AMD RDNA 3 under OpenCL
    source: GPUPerfAPI 3.17
    extends: compute-gfx10
    eventsOf: gfx11
    ideal: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 1, NUM_CUS: 16, NUM_SIMDS: 32, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    terms:
      waves: sum(SQWGP.WAVES)
      waveSize: if(sum(SQWGP.WAVES_32), 32, 64)
      vectorIssues: sum(SQWGP.INST_CYCLES_VALU)
    formulas:
      Wavefronts: sum(SQG.WAVES)
      VALUInsts: sum(SQWGP.INSTS_VALU) / waves
      SALUInsts: sum(SQWGP.INSTS_SALU) / waves
      VFetchInsts: sum(SQWGP.INSTS_TEX_LOAD) / waves
      SFetchInsts: sum(SQWGP.INSTS_SMEM) / waves
      VWriteInsts: sum(SQWGP.INSTS_TEX_STORE) / waves
      GDSInsts: sum(SQWGP.INSTS_GDS) / waves
      VALUUtilization: min(sum(SQWGP.ITEM_CYCLES_VALU) / (waveSize * vectorIssues) * 100, 100)
      SALUBusy: sum(SQWGP.INSTS_SALU) / NUM_CUS / busyCycles * 100
      LDSInsts: sum(SQWGP.INSTS_LDS) / waves
      LDSBankConflict: sum(SQWGP.SQC_LDS_BANK_CONFLICT) / NUM_SIMDS / busyCycles * 100
      FetchSize:
        formula: bytesRead
        differs: In bytes and over all 24 L2 slices, where AMD gives kilobytes and reads 16.
      WriteSize:
        formula: bytesWritten
        differs: In bytes and over all 24 L2 slices, where AMD gives kilobytes and reads 16.
      L2CacheHit:
        formula: l2Hits / l2Requests * 100
        differs: AMD reads 16 of the 24 L2 slices.
      WriteUnitStalled:
        formula: writeStallCycles / busyCycles * 100
        differs: AMD reads 16 of the 24 L2 slices.
    pools: {SQ: 8}
    # A copy here is a block id of the runtime, which adds up the shader engines.
    blocks:
      CB: {copies: 4, events: 314, slots: 4, firstId: 0, role: color buffer back end}
      CPF: {events: 44, slots: 2, firstId: 4, role: command fetch}
      DB: {copies: 4, events: 393, slots: 4, firstId: 5, role: depth and stencil back end}
      GRBM: {events: 50, slots: 2, firstId: 9, role: whole-chip busy status}
      GRBMSE: {events: 21, slots: 1, firstId: 10, role: busy status per shader engine}
      PA_SU: {events: 311, slots: 4, firstId: 11, role: primitive assembly}
      PA_SC: {copies: 2, events: 675, slots: 8, firstId: 12, role: rasterizer}
      SPI: {events: 284, slots: 6, firstId: 14, role: wave launcher}
      SQG: {events: 37, slots: 8, mode: all, pool: SQ, firstId: 15, role: sequencer of a shader engine}
      SQG_ES: {like: SQG, mode: ES, firstId: 16}
      SQG_GS: {like: SQG, mode: GS, firstId: 17}
      SQG_VS: {like: SQG, mode: VS, firstId: 18}
      SQG_PS: {like: SQG, mode: PS, firstId: 19}
      SQG_LS: {like: SQG, mode: LS, firstId: 20}
      SQG_HS: {like: SQG, mode: HS, firstId: 21}
      SQG_CS: {like: SQG, mode: CS, firstId: 22}
      SX: {events: 82, slots: 4, firstId: 23, role: shader export}
      TA: {copies: 16, events: 236, slots: 2, mode: all, firstId: 24, role: texture addressing}
      TD: {copies: 16, events: 208, slots: 2, mode: all, firstId: 40, role: texture data return}
      TCP: {copies: 16, events: 79, slots: 4, mode: all, firstId: 56, role: vector cache of a compute unit}
      GDS: {events: 148, slots: 4, firstId: 72, role: global data share}
      CPG: {events: 92, slots: 2, firstId: 73, role: graphics command processor}
      CPC: {events: 56, slots: 2, firstId: 74, role: compute command processor}
      ATC: {events: 1, slots: 1, firstId: 75}
      ATCL2: {events: 1, slots: 1, firstId: 76}
      GCVML2: {events: 91, slots: 8, firstId: 77}
      GCEA: {copies: 16, events: 98, slots: 2, firstId: 78, role: memory fabric port}
      RPB: {events: 64, slots: 4, firstId: 94}
      RMI: {copies: 2, events: 139, slots: 2, firstId: 95, role: back-end memory interface}
      GE: {events: 40, slots: 4, firstId: 97, role: geometry engine}
      GL1A: {events: 24, slots: 4, firstId: 98, role: L1 arbiter}
      GL1C: {events: 84, slots: 4, firstId: 99, role: L1 cache of a shader array}
      GL1CG: {copies: 4, events: 1, slots: 1, firstId: 100}
      GL2A: {copies: 4, events: 108, slots: 4, firstId: 104, role: L2 arbiter}
      GL2C: {copies: 24, events: 259, slots: 4, firstId: 108, role: L2 cache channel}
      CHA: {events: 40, slots: 4, firstId: 132}
      CHC: {events: 44, slots: 4, firstId: 133}
      CHCG: {events: 44, slots: 4, firstId: 134}
      GUS: {events: 176, slots: 2, firstId: 135}
      GCR: {events: 155, slots: 2, firstId: 136}
      PA_PH: {events: 1024, slots: 8, firstId: 137, role: primitive hub}
      UTCL1: {events: 66, slots: 2, firstId: 138, role: address translation cache}
      SQWGP: {events: 512, slots: 8, mode: all, pool: SQ, firstId: 139, role: sequencer of two compute units}
