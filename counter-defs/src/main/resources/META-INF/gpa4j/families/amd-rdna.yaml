# A compute unit has two SIMDs of 32 lanes, and a wave has 32 or 64 threads. The events are those of gfx10.3.
# Formulas follow GPUPerfAPI, Copyright (c) Advanced Micro Devices, Inc. (MIT).
format: 1
families:
  amd-rdna:
    title: The shader cores and caches of gfx10 and later
    extends: [amd-pipeline, amd-merged-stages, amd-memory-gfx10]
    terms:
      preTessWaves: sum(SPI.HS_WAVE)
      postTessWaves: if(tessellating, sum(SQ_GS.WAVES), 0)
      csWaveSize: if(sum(SQ_CS.WAVES_32), 32, 64)
      csBankConflicts: sum(SQ_CS.SQC_LDS_BANK_CONFLICT)
    formulas:
      TessellatorBusyCycles: max(GE2_DIST.GE_DIST_WD_TE11_BUSY)
      PSBusyCycles: >-
        max(max(if(SPI.PS0_WAVE, SPI.PS0_BUSY, 0)), max(if(SPI.PS1_WAVE, SPI.PS1_BUSY, 0)),
        max(if(SPI.PS2_WAVE, SPI.PS2_BUSY, 0)), max(if(SPI.PS3_WAVE, SPI.PS3_BUSY, 0)))
      CSBusyCycles: max(max(if(SPI.CSGN_WAVE, SPI.CSGN_BUSY, 0)), max(if(SPI.CSN_WAVE, SPI.CSN_BUSY, 0)))

      GSVerticesOut: if(tessellating, 0, if(sum(GE_SE.SPI_ESVERT_VALID), sum(GE_SE.SPI_VSVERT_VALID), 0))
      PreTessVerticesIn: if(tessellating, sum(GE_SE.SPI_HSVERT_VALID), 0)
      PreTessVALUBusyCycles: if(tessellating, sum(SQ_HS.INST_CYCLES_VALU), 0) / NUM_SIMDS
      PreTessSALUBusyCycles: if(tessellating, sum(SQ_HS.INSTS_SALU), 0) / NUM_CUS
      PostTessPrimsOut: if(tessellating, sum(GE_SE.DS_PRIMS), 0)
      PostTessVALUInstCount: sum(SQ_GS.INSTS_VALU) / postTessWaves
      PostTessSALUInstCount: sum(SQ_GS.INSTS_SALU) / postTessWaves
      PostTessVALUBusyCycles: if(tessellating, sum(SQ_GS.INST_CYCLES_VALU), 0) / NUM_SIMDS
      PostTessSALUBusyCycles: if(tessellating, sum(SQ_GS.INSTS_SALU), 0) / NUM_CUS

      CSThreadGroupsLaunched: sum(SPI.CSGN_NUM_THREADGROUPS) + sum(SPI.CSN_NUM_THREADGROUPS)
      CSWavefrontsLaunched: sum(SPI.CSGN_WAVE) + sum(SPI.CSN_WAVE)
      CSVALUUtilization: min(sum(SQ_CS.ITEM_CYCLES_VALU) / (csWaveSize * sum(SQ_CS.INST_CYCLES_VALU)) * 100, 100)
      CSVFetchInsts: sum(SQ_CS.INSTS_TEX_LOAD) / csWaves
      CSVWriteInsts: sum(SQ_CS.INSTS_TEX_STORE) / csWaves
      CSLDSInsts: sum(SQ_CS.INSTS_LDS) / csWaves

      L0CacheRequestCount: l0Requests
      L0CacheHitCount: l0Hits
      L0CacheMissCount: l0Misses
      L1CacheRequestCount: l1Requests
      L2CacheRequestCount: l2Requests
      L0TagConflictReadStalledCycles: max(TCP.READ_TAGCONFLICT_STALL)
      L0TagConflictWriteStalledCycles: max(TCP.WRITE_TAGCONFLICT_STALL)
      L0TagConflictAtomicStalledCycles: max(TCP.ATOMIC_TAGCONFLICT_STALL)
