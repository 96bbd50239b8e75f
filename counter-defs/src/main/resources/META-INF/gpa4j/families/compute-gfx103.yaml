# Formulas, event numbers and block figures follow GPUPerfAPI, Copyright (c) Advanced Micro Devices, Inc. (MIT).
format: 1
families:
  compute-gfx103:
    title: AMD RDNA 2 under OpenCL
    source: GPUPerfAPI 3.17
    extends: compute-gfx10
    eventsOf: gfx103
    ideal: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 1, NUM_CUS: 16, NUM_SIMDS: 32, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 16}
    pools: {SQ: 16}
    # A copy here is a block id of the runtime, which adds up the shader engines.
    blocks:
      CB: {copies: 4, events: 453, slots: 4, firstId: 0, role: color buffer back end}
      CPF: {events: 40, slots: 2, firstId: 4, role: command fetch}
      DB: {copies: 4, events: 391, slots: 4, firstId: 5, role: depth and stencil back end}
      GRBM: {events: 47, slots: 2, firstId: 9, role: whole-chip busy status}
      GRBMSE: {events: 19, slots: 1, firstId: 10, role: busy status per shader engine}
      PA_SU: {events: 276, slots: 4, firstId: 11, role: primitive assembly}
      PA_SC: {copies: 2, events: 578, slots: 8, firstId: 12, role: rasterizer}
      SPI: {events: 332, slots: 6, firstId: 14, role: wave launcher}
      SQ: {events: 512, slots: 16, mode: all, pool: SQ, firstId: 15, role: shader sequencer}
      SQ_ES: {like: SQ, mode: ES, firstId: 16}
      SQ_GS: {like: SQ, mode: GS, firstId: 17}
      SQ_VS: {like: SQ, mode: VS, firstId: 18}
      SQ_PS: {like: SQ, mode: PS, firstId: 19}
      SQ_LS: {like: SQ, mode: LS, firstId: 20}
      SQ_HS: {like: SQ, mode: HS, firstId: 21}
      SQ_CS: {like: SQ, mode: CS, firstId: 22}
      SX: {events: 225, slots: 4, firstId: 23, role: shader export}
      TA: {copies: 16, events: 236, slots: 2, mode: all, firstId: 24, role: texture addressing}
      TD: {copies: 16, events: 192, slots: 2, mode: all, firstId: 40, role: texture data return}
      TCP: {copies: 16, events: 61, slots: 4, mode: all, firstId: 56, role: vector cache of a compute unit}
      GDS: {events: 121, slots: 4, firstId: 72, role: global data share}
      CPG: {events: 82, slots: 2, firstId: 73, role: graphics command processor}
      CPC: {events: 47, slots: 2, firstId: 74, role: compute command processor}
      ATC: {events: 24, slots: 4, firstId: 75}
      ATCL2: {events: 12, slots: 2, firstId: 76}
      MCVML2: {events: 91, slots: 8, firstId: 77}
      GCEA: {copies: 16, events: 90, slots: 2, firstId: 78, role: memory fabric port}
      RPB: {events: 64, slots: 4, firstId: 94}
      RMI: {copies: 2, events: 258, slots: 2, firstId: 95, role: back-end memory interface}
      GE: {events: 40, slots: 4, firstId: 97, role: geometry engine}
      GL1A: {events: 24, slots: 4, firstId: 98, role: L1 arbiter}
      GL1C: {events: 83, slots: 4, firstId: 99, role: L1 cache of a shader array}
      GL1CG: {copies: 4, events: 38, slots: 4, firstId: 100}
      GL2A: {copies: 4, events: 91, slots: 4, firstId: 104, role: L2 arbiter}
      GL2C: {copies: 24, events: 254, slots: 4, firstId: 108, role: L2 cache channel}
      CHA: {events: 40, slots: 4, firstId: 132}
      CHC: {events: 40, slots: 4, firstId: 133}
      CHCG: {events: 40, slots: 4, firstId: 134}
      GUS: {events: 176, slots: 2, firstId: 135}
      GCR: {events: 142, slots: 2, firstId: 136}
      PA_PH: {events: 992, slots: 8, firstId: 137, role: primitive hub}
      UTCL1: {events: 21, slots: 2, firstId: 138, role: address translation cache}
