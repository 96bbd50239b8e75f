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
    # A copy here is a block id of the runtime, which adds up the shader engines. The rest comes from eventsOf.
    blocks:
      CB: {copies: 4, firstId: 0}
      CPF: {firstId: 4}
      DB: {copies: 4, firstId: 5}
      GRBM: {firstId: 9}
      GRBMSE: {firstId: 10}
      PA_SU: {firstId: 11}
      PA_SC: {firstId: 12}
      SPI: {firstId: 13}
      SQ: {firstId: 14}
      SQ_ES: {like: SQ, mode: ES, firstId: 15}
      SQ_GS: {like: SQ, mode: GS, firstId: 16}
      SQ_VS: {like: SQ, mode: VS, firstId: 17}
      SQ_PS: {like: SQ, mode: PS, firstId: 18}
      SQ_LS: {like: SQ, mode: LS, firstId: 19}
      SQ_HS: {like: SQ, mode: HS, firstId: 20}
      SQ_CS: {like: SQ, mode: CS, firstId: 21}
      SX: {firstId: 22}
      TA: {copies: 16, firstId: 23}
      TCA: {copies: 2, firstId: 39}
      TCC: {copies: 16, firstId: 41}
      TD: {copies: 16, firstId: 57}
      TCP: {copies: 16, firstId: 73}
      GDS: {firstId: 89}
      VGT: {firstId: 90}
      IA: {firstId: 91}
      WD: {firstId: 94}
      CPG: {firstId: 95}
      CPC: {firstId: 96}
      ATC: {firstId: 97}
      ATCL2: {firstId: 98}
      MCVML2: {firstId: 99}
      GCEA: {copies: 32, firstId: 100}
      RPB: {firstId: 132}
      RMI: {copies: 8, firstId: 133}
