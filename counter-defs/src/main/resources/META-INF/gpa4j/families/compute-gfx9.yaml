# Formulas, event numbers and block figures follow GPUPerfAPI, Copyright (c) Advanced Micro Devices, Inc. (MIT).
format: 1
families:
  compute-gfx9:
    title: AMD GCN 5 under OpenCL
    source: GPUPerfAPI 3.17
    extends: [compute-gfx8, amd-memory-gfx9]
    eventsOf: gfx9
    without: [CacheHit]
    ideal: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 1, NUM_CUS: 16, NUM_SIMDS: 64, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    terms:
      vectorIssues: sum(SQ.ACTIVE_INST_VALU)
    formulas:
      LDSInsts: (sum(SQ.INSTS_LDS) - sum(SQ.INSTS_FLAT_LDS_ONLY)) / waves
    pools: {SQ: 8}
    # A copy here is a block id of the runtime, which adds up the shader engines.
    blocks:
      CB: {copies: 4, events: 444, slots: 4, firstId: 0, role: color buffer back end}
      CPF: {events: 32, slots: 2, firstId: 4, role: command fetch}
      DB: {copies: 4, events: 328, slots: 4, firstId: 5, role: depth and stencil back end}
      GRBM: {events: 38, slots: 2, firstId: 9, role: whole-chip busy status}
      GRBMSE: {events: 16, slots: 4, firstId: 10, role: busy status per shader engine}
      PA_SU: {events: 351, slots: 4, firstId: 11, role: primitive assembly}
      PA_SC: {events: 492, slots: 8, firstId: 12, role: rasterizer}
      SPI: {events: 196, slots: 6, firstId: 13, role: wave launcher}
      SQ: {events: 374, slots: 16, mode: all, pool: SQ, firstId: 14, role: shader sequencer}
      SQ_ES: {like: SQ, mode: ES, firstId: 15}
      SQ_GS: {like: SQ, mode: GS, firstId: 16}
      SQ_VS: {like: SQ, mode: VS, firstId: 17}
      SQ_PS: {like: SQ, mode: PS, firstId: 18}
      SQ_LS: {like: SQ, mode: LS, firstId: 19}
      SQ_HS: {like: SQ, mode: HS, firstId: 20}
      SQ_CS: {like: SQ, mode: CS, firstId: 21}
      SX: {events: 208, slots: 4, firstId: 22, role: shader export}
      TA: {copies: 16, events: 119, slots: 2, mode: all, firstId: 23, role: texture addressing}
      TCA: {copies: 2, events: 35, slots: 4, mode: all, firstId: 39, role: L2 arbiter}
      TCC: {copies: 16, events: 282, slots: 4, mode: all, firstId: 41, role: L2 cache channel}
      TD: {copies: 16, events: 57, slots: 2, mode: all, firstId: 57, role: texture data return}
      TCP: {copies: 16, events: 85, slots: 4, mode: all, firstId: 73, role: vector cache of a compute unit}
      GDS: {events: 121, slots: 4, firstId: 89, role: global data share}
      VGT: {events: 148, slots: 4, firstId: 90, role: vertex grouper and tessellator}
      IA: {events: 32, slots: 4, firstId: 91, role: input assembler}
      WD: {events: 58, slots: 4, firstId: 94, role: work distributor}
      CPG: {events: 60, slots: 2, firstId: 95, role: graphics command processor}
      CPC: {events: 35, slots: 2, firstId: 96, role: compute command processor}
      ATC: {events: 24, slots: 4, firstId: 97}
      ATCL2: {events: 8, slots: 2, firstId: 98}
      MCVML2: {events: 21, slots: 8, firstId: 99}
      GCEA: {copies: 32, events: 83, slots: 2, firstId: 100, role: memory fabric port}
      RPB: {events: 95, slots: 4, firstId: 132}
      RMI: {copies: 8, events: 257, slots: 4, firstId: 133, role: back-end memory interface}
