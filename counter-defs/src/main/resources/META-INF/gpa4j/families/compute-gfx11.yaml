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
      SQG: {firstId: 15}
      SQG_ES: {like: SQG, mode: ES, firstId: 16}
      SQG_GS: {like: SQG, mode: GS, firstId: 17}
      SQG_VS: {like: SQG, mode: VS, firstId: 18}
      SQG_PS: {like: SQG, mode: PS, firstId: 19}
      SQG_LS: {like: SQG, mode: LS, firstId: 20}
      SQG_HS: {like: SQG, mode: HS, firstId: 21}
      SQG_CS: {like: SQG, mode: CS, firstId: 22}
      SX: {firstId: 23}
      TA: {copies: 16, firstId: 24}
      TD: {copies: 16, firstId: 40}
      TCP: {copies: 16, firstId: 56}
      GDS: {firstId: 72}
      CPG: {firstId: 73}
      CPC: {firstId: 74}
      ATC: {events: 1, slots: 1, firstId: 75}
      ATCL2: {events: 1, slots: 1, firstId: 76}
      GCVML2: {firstId: 77}
      GCEA: {copies: 16, firstId: 78}
      RPB: {firstId: 94}
      RMI: {copies: 2, firstId: 95}
      GE: {firstId: 97}
      GL1A: {firstId: 98}
      GL1C: {firstId: 99}
      GL1CG: {copies: 4, events: 1, slots: 1, firstId: 100}
      GL2A: {copies: 4, firstId: 104}
      GL2C: {copies: 24, firstId: 108}
      CHA: {firstId: 132}
      CHC: {firstId: 133}
      CHCG: {firstId: 134}
      GUS: {firstId: 135}
      GCR: {firstId: 136}
      PA_PH: {firstId: 137}
      UTCL1: {firstId: 138}
      SQWGP: {firstId: 139}
