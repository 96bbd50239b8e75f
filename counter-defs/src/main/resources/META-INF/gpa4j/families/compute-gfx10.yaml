# Formulas, event numbers and block figures follow GPUPerfAPI, Copyright (c) Advanced Micro Devices, Inc. (MIT).
format: 1
families:
  compute-gfx10:
    title: AMD RDNA under OpenCL
    source: GPUPerfAPI 3.17
    extends: [compute-gfx8, amd-memory-gfx10]
    eventsOf: gfx10
    without: [CacheHit, FlatVMemInsts, FlatLDSInsts]
    ideal: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 1, NUM_CUS: 16, NUM_SIMDS: 32, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 16}
    terms:
      waveSize: if(sum(SQ.WAVES_32), 32, 64)
    formulas:
      VFetchInsts: sum(SQ.INSTS_TEX_LOAD) / waves
      VWriteInsts: sum(SQ.INSTS_TEX_STORE) / waves
      VALUUtilization: min(sum(SQ.ITEM_CYCLES_VALU) / (waveSize * vectorIssues) * 100, 100)
      VALUBusy: vectorIssues / NUM_SIMDS / busyCycles * 100
      SALUBusy: sum(SQ.INSTS_SALU) / NUM_CUS / busyCycles * 100
      LDSInsts: sum(SQ.INSTS_LDS) / waves
      LDSBankConflict: sum(SQ.SQC_LDS_BANK_CONFLICT) / NUM_SIMDS / busyCycles * 100
    pools: {SQ: 16}
    # A copy here is a block id of the runtime, which adds up the shader engines. The rest comes from eventsOf.
    blocks:
      CB: {copies: 4, firstId: 0}
      CPF: {firstId: 4}
      DB: {copies: 4, firstId: 5}
      GRBM: {firstId: 9}
      GRBMSE: {firstId: 10}
      PA_SU: {firstId: 11}
      PA_SC: {copies: 2, firstId: 12}
      SPI: {firstId: 14}
      SQ: {firstId: 15}
      SQ_ES: {like: SQ, mode: ES, firstId: 16}
      SQ_GS: {like: SQ, mode: GS, firstId: 17}
      SQ_VS: {like: SQ, mode: VS, firstId: 18}
      SQ_PS: {like: SQ, mode: PS, firstId: 19}
      SQ_LS: {like: SQ, mode: LS, firstId: 20}
      SQ_HS: {like: SQ, mode: HS, firstId: 21}
      SQ_CS: {like: SQ, mode: CS, firstId: 22}
      SX: {firstId: 23}
      TA: {copies: 16, firstId: 24}
      TD: {copies: 16, firstId: 40}
      TCP: {copies: 16, firstId: 56}
      GDS: {firstId: 72}
      CPG: {firstId: 73}
      CPC: {firstId: 74}
      ATC: {firstId: 75}
      ATCL2: {firstId: 76}
      MCVML2: {firstId: 77}
      GCEA: {copies: 16, firstId: 78}
      RPB: {firstId: 94}
      RMI: {copies: 2, firstId: 95}
      GE: {firstId: 97}
      GL1A: {firstId: 98}
      GL1C: {firstId: 99}
      GL1CG: {copies: 4, firstId: 100}
      GL2A: {copies: 4, firstId: 104}
      GL2C: {copies: 24, firstId: 108}
      CHA: {firstId: 132}
      CHC: {firstId: 133}
      CHCG: {firstId: 134}
      GUS: {firstId: 135}
      GCR: {firstId: 136}
      PA_PH: {firstId: 137}
      UTCL1: {firstId: 138}
