# A compute unit has four SIMDs of 16 lanes, so a vector instruction holds one for 4 cycles. It has one scalar ALU.
# Formulas follow GPUPerfAPI, Copyright (c) Advanced Micro Devices, Inc. (MIT).
format: 1
families:
  amd-gcn:
    title: The shader cores of gfx7 to gfx9
    extends: amd-pipeline
    terms:
      # AMD reads the compute sequencer only when a work group was launched.
      csWaves: if(CSThreadGroupsLaunched, sum(SQ_CS.WAVES), 0)
      csVectorIssues: if(CSThreadGroupsLaunched, sum(SQ_CS.INST_CYCLES_VALU), 0)
      csScalarCycles: if(CSThreadGroupsLaunched, sum(SQ_CS.INST_CYCLES_SALU), 0)
      csBankConflicts: if(CSThreadGroupsLaunched, sum(SQ_CS.LDS_BANK_CONFLICT), 0)
    formulas:
      TessellatorBusyCycles: max(VGT.VGT_TE11_BUSY)
      CSBusyCycles: max(max(if(SPI.CSG_WAVE, SPI.CSG_BUSY, 0)), max(if(SPI.CSN_WAVE, SPI.CSN_BUSY, 0)))

      PSVALUInstCount: sum(SQ_PS.INSTS_VALU) / sum(SQ_PS.WAVES)
      PSSALUInstCount: sum(SQ_PS.INSTS_SALU) / sum(SQ_PS.WAVES)
      PSVALUBusy: PSVALUBusyCycles / busyCycles * 100
      PSVALUBusyCycles: 4 * sum(SQ_PS.INST_CYCLES_VALU) / NUM_SIMDS
      PSSALUBusy: PSSALUBusyCycles / busyCycles * 100
      PSSALUBusyCycles:
        formula: sum(SQ_PS.INST_CYCLES_SALU) / NUM_CUS
        differs: On gfx7 AMD makes these cycles, and their share, too large by the number of shader engines.

      CSThreadGroupsLaunched: sum(SPI.CSG_NUM_THREADGROUPS) + sum(SPI.CSN_NUM_THREADGROUPS)
      CSWavefrontsLaunched: sum(SPI.CSG_WAVE) + sum(SPI.CSN_WAVE)
      CSThreadsLaunched: if(CSThreadGroupsLaunched, sum(SQ_CS.ITEMS), 0)
      CSVALUUtilization: min(sum(SQ_CS.THREAD_CYCLES_VALU) / (64 * csVectorIssues) * 100, 100)
      CSVFetchInsts: (sum(SQ_CS.INSTS_VMEM_RD) - sum(TA.FLAT_READ_WAVEFRONTS)) / csWaves
      CSVWriteInsts: (sum(SQ_CS.INSTS_VMEM_WR) - sum(TA.FLAT_WRITE_WAVEFRONTS)) / csWaves
      CSFlatVMemInsts:
        formula: (sum(SQ_CS.INSTS_FLAT) - sum(SQ_CS.INSTS_FLAT_LDS_ONLY)) / csWaves
        differs: >-
          On gfx8 and gfx9 AMD also counts the flat instructions that touch only shared memory, which it leaves out on
          gfx7 and under OpenCL.
      CSLDSInsts: (sum(SQ_CS.INSTS_LDS) - sum(SQ_CS.INSTS_FLAT)) / csWaves
      CSFlatLDSInsts: sum(SQ_CS.INSTS_FLAT_LDS_ONLY) / csWaves
      CSVALUBusyCycles: 4 * csVectorIssues / NUM_SIMDS
      CSSALUBusyCycles:
        formula: csScalarCycles / NUM_CUS
        differs: On gfx7 AMD makes these cycles, and their share, too large by the number of shader engines.
      CSALUStalledByLDSCycles:
        formula: 4 * sum(SQ_CS.WAIT_INST_LDS) / csWaves
        differs: AMD takes the event for cycles, here and for the share, though it counts in units of 4.
      CSLDSBankConflictCycles:
        formula: csBankConflicts / NUM_CUS
        differs: AMD divides by SIMDs, here and for the share, though the 4 of a compute unit have one shared memory.

      L0TagConflictReadStalledCycles: max(TCP.READ_TAGCONFLICT_STALL_CYCLES)
      L0TagConflictWriteStalledCycles: max(TCP.WRITE_TAGCONFLICT_STALL_CYCLES)
      L0TagConflictAtomicStalledCycles: max(TCP.ATOMIC_TAGCONFLICT_STALL_CYCLES)
