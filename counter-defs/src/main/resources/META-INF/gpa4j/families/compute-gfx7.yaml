# Formulas, event numbers and block figures follow GPUPerfAPI, Copyright (c) Advanced Micro Devices, Inc. (MIT).
format: 1
families:
  compute-gfx7:
    title: AMD GCN 2 under OpenCL
    source: GPUPerfAPI 3.3
    extends: compute-gfx8
    eventsOf: gfx7
    ideal: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 1, NUM_CUS: 11, NUM_SIMDS: 44, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    formulas:
      VFetchInsts: sum(SQ.INSTS_VMEM_RD) / waves
      VWriteInsts: sum(SQ.INSTS_VMEM_WR) / waves
      SALUBusy:
        formula: sum(SQ.INST_CYCLES_SALU) / NUM_CUS / busyCycles * 100
        differs: AMD's gfx7 value is larger by the number of shader engines; this is its gfx8 formula.
    pools: {SQ: 8}
    # A copy here is a block id of the runtime, which adds up the shader engines.
    blocks:
      CB: {copies: 4, events: 226, slots: 4, firstId: 0, role: color buffer back end}
      CPF: {events: 17, slots: 2, firstId: 4, role: command fetch}
      DB: {copies: 4, events: 257, slots: 4, firstId: 5, role: depth and stencil back end}
      GRBM: {events: 34, slots: 2, firstId: 9, role: whole-chip busy status}
      GRBMSE: {events: 15, slots: 4, firstId: 10, role: busy status per shader engine}
      PA_SU: {events: 153, slots: 4, firstId: 11, role: primitive assembly}
      PA_SC: {events: 395, slots: 8, firstId: 12, role: rasterizer}
      SPI: {events: 186, slots: 6, firstId: 13, role: wave launcher}
      SQ: {events: 252, slots: 16, mode: all, pool: SQ, firstId: 14, role: shader sequencer}
      SQ_ES: {like: SQ, mode: ES, firstId: 15}
      SQ_GS: {like: SQ, mode: GS, firstId: 16}
      SQ_VS: {like: SQ, mode: VS, firstId: 17}
      SQ_PS: {like: SQ, mode: PS, firstId: 18}
      SQ_LS: {like: SQ, mode: LS, firstId: 19}
      SQ_HS: {like: SQ, mode: HS, firstId: 20}
      SQ_CS: {like: SQ, mode: CS, firstId: 21}
      SX: {events: 32, slots: 4, firstId: 22, role: shader export}
      TA: {copies: 11, events: 111, slots: 2, mode: all, firstId: 23, role: texture addressing}
      TCA: {copies: 2, events: 39, slots: 4, mode: all, firstId: 34, role: L2 arbiter}
      TCC: {copies: 16, events: 160, slots: 4, mode: all, firstId: 36, role: L2 cache channel}
      TD: {copies: 11, events: 49, slots: 2, mode: all, firstId: 52, role: texture data return}
      TCP: {copies: 11, events: 154, slots: 4, mode: all, firstId: 63, role: vector cache of a compute unit}
      GDS: {events: 121, slots: 4, firstId: 74, role: global data share}
      VGT: {events: 140, slots: 4, firstId: 75, role: vertex grouper and tessellator}
      IA: {events: 22, slots: 4, firstId: 76, role: input assembler}
      MC: {events: 22, slots: 4, firstId: 77, role: memory controller}
      SRBM: {events: 19, slots: 2, firstId: 78}
      WD: {events: 10, slots: 4, firstId: 80, role: work distributor}
      CPG: {events: 46, slots: 2, firstId: 81, role: graphics command processor}
      CPC: {events: 22, slots: 2, firstId: 82, role: compute command processor}
