# Which hardware stage runs a shader depends on what follows it. The vertex shader runs as LS before tessellation,
# as ES before a geometry shader, and otherwise as VS. The evaluation shader runs as ES or VS by the same rule.
# Formulas follow GPUPerfAPI, Copyright (c) Advanced Micro Devices, Inc. (MIT).
format: 1
families:
  amd-separate-stages:
    title: The geometry stages of gfx7 and gfx8
    extends: [amd-gcn, amd-memory-gfx7]
    terms:
      tessellating: sum(SQ_LS.ITEMS)
      feedsGeometryShader: sum(SQ_ES.ITEMS)
      # Of the last stage before the geometry shader or the rasterizer.
      lastVertices: if(sum(VGT.VGT_SPI_ESVERT_VALID), sum(VGT.VGT_SPI_ESVERT_VALID), sum(VGT.VGT_SPI_VSVERT_SEND))
      lastWaves: if(feedsGeometryShader, sum(SQ_ES.WAVES), sum(SQ_VS.WAVES))
      lastVectorInsts: if(feedsGeometryShader, sum(SQ_ES.INSTS_VALU), sum(SQ_VS.INSTS_VALU))
      lastScalarInsts: if(feedsGeometryShader, sum(SQ_ES.INSTS_SALU), sum(SQ_VS.INSTS_SALU))
      lastVectorIssues: if(feedsGeometryShader, sum(SQ_ES.INST_CYCLES_VALU), sum(SQ_VS.INST_CYCLES_VALU))
      lastScalarCycles: if(feedsGeometryShader, sum(SQ_ES.INST_CYCLES_SALU), sum(SQ_VS.INST_CYCLES_SALU))
      vsWaves: if(tessellating, sum(SQ_LS.WAVES), lastWaves)
      dsWaves: if(tessellating, lastWaves, 0)
    formulas:
      GPUBusy: min(busyCycles / sum(GRBM.COUNT) * 100, 100)
      VSBusy: min(VSBusyCycles / busyCycles * 100, 100)
      VSBusyCycles:
        formula: >-
          max(if(SPI.LS_WAVE, SPI.LS_BUSY, if(SPI.ES_WAVE, SPI.ES_BUSY, if(SPI.VS_WAVE, SPI.VS_BUSY, 0))))
        differs: On gfx7 AMD leaves these cycles, and the share and time made from them, summed over shader engines.
      VSTime: VSBusy / 100 * GPUTime
      HSBusy: min(HSBusyCycles / busyCycles * 100, 100)
      HSBusyCycles:
        formula: max(if(SPI.HS_WAVE, SPI.HS_BUSY, 0))
        differs: On gfx7 AMD leaves these cycles, and the share and time made from them, summed over shader engines.
      HSTime: HSBusy / 100 * GPUTime
      DSBusy: min(DSBusyCycles / busyCycles * 100, 100)
      DSBusyCycles:
        formula: max(if(SPI.LS_WAVE, if(SPI.ES_WAVE, SPI.ES_BUSY, SPI.VS_BUSY), 0))
        differs: On gfx7 AMD leaves these cycles, and the share and time made from them, summed over shader engines.
      DSTime: DSBusy / 100 * GPUTime
      GSBusy: min(GSBusyCycles / busyCycles * 100, 100)
      GSBusyCycles:
        formula: max(if(SPI.GS_WAVE, SPI.GS_BUSY, 0))
        differs: On gfx7 AMD leaves these cycles, and the share and time made from them, summed over shader engines.
      GSTime: GSBusy / 100 * GPUTime
      PSBusyCycles:
        formula: max(if(SPI.PS_CTL_WAVE, SPI.PS_CTL_BUSY, 0))
        differs: On gfx7 AMD leaves these cycles, and the share and time made from them, summed over shader engines.

      VSVerticesIn: if(sum(VGT.VGT_SPI_LSVERT_VALID), sum(VGT.VGT_SPI_LSVERT_VALID), lastVertices)
      VSVALUInstCount: if(tessellating, sum(SQ_LS.INSTS_VALU), lastVectorInsts) / vsWaves
      VSSALUInstCount: if(tessellating, sum(SQ_LS.INSTS_SALU), lastScalarInsts) / vsWaves
      VSVALUBusy: VSVALUBusyCycles / busyCycles * 100
      VSVALUBusyCycles:
        formula: 4 * if(tessellating, sum(SQ_LS.INST_CYCLES_VALU), lastVectorIssues) / NUM_SIMDS
        differs: On gfx7 AMD reads the evaluation shader under tessellation, here and for the share.
      VSSALUBusy: VSSALUBusyCycles / busyCycles * 100
      VSSALUBusyCycles:
        formula: if(tessellating, sum(SQ_LS.INST_CYCLES_SALU), lastScalarCycles) / NUM_CUS
        differs: On gfx7 AMD reads the evaluation shader under tessellation, and multiplies by the shader engines.

      HSPatches: sum(VGT.VGT_SPI_HSVERT_VALID)
      HSVALUInstCount: sum(SQ_HS.INSTS_VALU) / sum(SQ_HS.WAVES)
      HSSALUInstCount: sum(SQ_HS.INSTS_SALU) / sum(SQ_HS.WAVES)
      HSVALUBusy: HSVALUBusyCycles / busyCycles * 100
      HSVALUBusyCycles: 4 * sum(SQ_HS.INST_CYCLES_VALU) / NUM_SIMDS
      HSSALUBusy: HSSALUBusyCycles / busyCycles * 100
      HSSALUBusyCycles:
        formula: sum(SQ_HS.INST_CYCLES_SALU) / NUM_CUS
        differs: On gfx7 AMD makes these cycles, and their share, too large by the number of shader engines.

      DSVerticesIn: if(sum(VGT.VGT_SPI_LSVERT_VALID), lastVertices, 0)
      DSVALUInstCount: lastVectorInsts / dsWaves
      DSSALUInstCount: lastScalarInsts / dsWaves
      DSVALUBusy: DSVALUBusyCycles / busyCycles * 100
      DSVALUBusyCycles: 4 * if(tessellating, lastVectorIssues, 0) / NUM_SIMDS
      DSSALUBusy: DSSALUBusyCycles / busyCycles * 100
      DSSALUBusyCycles:
        formula: if(tessellating, lastScalarCycles, 0) / NUM_CUS
        differs: On gfx7 AMD makes these cycles, and their share, too large by the number of shader engines.

      GSPrimsIn: sum(VGT.VGT_SPI_GSPRIM_VALID)
      GSVerticesOut: if(sum(VGT.VGT_SPI_ESVERT_VALID), sum(VGT.VGT_SPI_VSVERT_SEND), 0)
      GSVALUInstCount: sum(SQ_GS.INSTS_VALU) / sum(SQ_GS.WAVES)
      GSSALUInstCount: sum(SQ_GS.INSTS_SALU) / sum(SQ_GS.WAVES)
      GSVALUBusy: GSVALUBusyCycles / busyCycles * 100
      GSVALUBusyCycles: 4 * sum(SQ_GS.INST_CYCLES_VALU) / NUM_SIMDS
      GSSALUBusy: GSSALUBusyCycles / busyCycles * 100
      GSSALUBusyCycles:
        formula: sum(SQ_GS.INST_CYCLES_SALU) / NUM_CUS
        differs: On gfx7 AMD makes these cycles, and their share, too large by the number of shader engines.

      CacheMiss: l2Misses / l2Requests * 100
      CacheHitCount: l2Hits
      CacheMissCount: l2Misses
