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
      LDSBankConflict:
        formula: sum(SQ.LDS_BANK_CONFLICT) / NUM_CUS / busyCycles * 100
        differs: AMD divides by SIMDs, though the 4 of a compute unit have one shared memory.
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
      # The drivers list 192 events, and AMD's register headers 256.
      TCC: {copies: 16, firstId: 41}
      TD: {copies: 16, firstId: 57}
      # The drivers list 180 events, and AMD's register headers 183.
      TCP: {copies: 16, firstId: 73}
      GDS: {firstId: 89}
      VGT: {firstId: 90}
      IA: {firstId: 91}
      MC: {firstId: 92}
      SRBM: {firstId: 93}
      WD: {firstId: 94}
      CPG: {firstId: 95}
      CPC: {firstId: 96}
