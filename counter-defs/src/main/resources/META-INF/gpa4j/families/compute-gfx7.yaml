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
      TA: {copies: 11, firstId: 23}
      TCA: {copies: 2, firstId: 34}
      TCC: {copies: 16, firstId: 36}
      TD: {copies: 11, firstId: 52}
      TCP: {copies: 11, firstId: 63}
      GDS: {firstId: 74}
      VGT: {firstId: 75}
      IA: {firstId: 76}
      MC: {firstId: 77}
      SRBM: {firstId: 78}
      WD: {firstId: 80}
      CPG: {firstId: 81}
      CPC: {firstId: 82}
