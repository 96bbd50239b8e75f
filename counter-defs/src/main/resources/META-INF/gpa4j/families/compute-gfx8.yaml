# Formulas, event numbers and block figures follow GPUPerfAPI, Copyright (c) Advanced Micro Devices, Inc. (MIT).
format: 1
families:
  compute-gfx8:
    title: AMD GCN 3 and 4 under OpenCL
    source: GPUPerfAPI 3.17
    extends: amd-memory-gfx7
    eventsOf: gfx8
    ideal: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 1, NUM_CUS: 16, NUM_SIMDS: 64, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    terms:
      waves: sum(SQ.WAVES)
      vectorIssues: sum(SQ.INST_CYCLES_VALU)
    formulas:
      Wavefronts: waves
      VALUInsts: sum(SQ.INSTS_VALU) / waves
      SALUInsts: sum(SQ.INSTS_SALU) / waves
      VFetchInsts: (sum(SQ.INSTS_VMEM_RD) - sum(TA.FLAT_READ_WAVEFRONTS)) / waves
      SFetchInsts: sum(SQ.INSTS_SMEM) / waves
      VWriteInsts: (sum(SQ.INSTS_VMEM_WR) - sum(TA.FLAT_WRITE_WAVEFRONTS)) / waves
      FlatVMemInsts: (sum(SQ.INSTS_FLAT) - sum(SQ.INSTS_FLAT_LDS_ONLY)) / waves
      GDSInsts: sum(SQ.INSTS_GDS) / waves
      VALUUtilization: min(sum(SQ.THREAD_CYCLES_VALU) / (64 * vectorIssues) * 100, 100)
      VALUBusy: 4 * vectorIssues / NUM_SIMDS / busyCycles * 100
      SALUBusy: sum(SQ.INST_CYCLES_SALU) / NUM_CUS / busyCycles * 100
      LDSInsts: (sum(SQ.INSTS_LDS) - sum(SQ.INSTS_FLAT)) / waves
      FlatLDSInsts: sum(SQ.INSTS_FLAT_LDS_ONLY) / waves
      LDSBankConflict: sum(SQ.LDS_BANK_CONFLICT) / NUM_SIMDS / busyCycles * 100
    pools: {SQ: 8}
    # A copy here is a block id of the runtime, which adds up the shader engines.
    blocks:
      CB: {copies: 4, events: 396, slots: 4, firstId: 0, role: color buffer back end}
      CPF: {events: 19, slots: 2, firstId: 4, role: command fetch}
      DB: {copies: 4, events: 257, slots: 4, firstId: 5, role: depth and stencil back end}
      GRBM: {events: 34, slots: 2, firstId: 9, role: whole-chip busy status}
      GRBMSE: {events: 15, slots: 4, firstId: 10, role: busy status per shader engine}
      PA_SU: {events: 153, slots: 4, firstId: 11, role: primitive assembly}
      PA_SC: {events: 397, slots: 8, firstId: 12, role: rasterizer}
      SPI: {events: 197, slots: 6, firstId: 13, role: wave launcher}
      SQ: {events: 299, slots: 16, mode: all, pool: SQ, firstId: 14, role: shader sequencer}
      SQ_ES: {like: SQ, mode: ES, firstId: 15}
      SQ_GS: {like: SQ, mode: GS, firstId: 16}
      SQ_VS: {like: SQ, mode: VS, firstId: 17}
      SQ_PS: {like: SQ, mode: PS, firstId: 18}
      SQ_LS: {like: SQ, mode: LS, firstId: 19}
      SQ_HS: {like: SQ, mode: HS, firstId: 20}
      SQ_CS: {like: SQ, mode: CS, firstId: 21}
      SX: {events: 34, slots: 4, firstId: 22, role: shader export}
      TA: {copies: 16, events: 119, slots: 2, mode: all, firstId: 23, role: texture addressing}
      TCA: {copies: 2, events: 35, slots: 4, mode: all, firstId: 39, role: L2 arbiter}
      # The drivers list 192 events, and AMD's register headers 256.
      TCC: {copies: 16, events: 256, slots: 4, mode: all, firstId: 41, role: L2 cache channel}
      TD: {copies: 16, events: 55, slots: 2, mode: all, firstId: 57, role: texture data return}
      # The drivers list 180 events, and AMD's register headers 183.
      TCP: {copies: 16, events: 183, slots: 4, mode: all, firstId: 73, role: vector cache of a compute unit}
      GDS: {events: 121, slots: 4, firstId: 89, role: global data share}
      VGT: {events: 147, slots: 4, firstId: 90, role: vertex grouper and tessellator}
      IA: {events: 24, slots: 4, firstId: 91, role: input assembler}
      MC: {events: 33, slots: 4, firstId: 92, role: memory controller}
      SRBM: {events: 27, slots: 2, firstId: 93}
      WD: {events: 37, slots: 4, firstId: 94, role: work distributor}
      CPG: {events: 48, slots: 2, firstId: 95, role: graphics command processor}
      CPC: {events: 24, slots: 2, firstId: 96, role: compute command processor}
