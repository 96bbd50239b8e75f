# From gfx9 on, two hardware stages run all geometry work: HS whatever precedes the tessellator, and GS or VS the rest.
# The same events are therefore VsGs without tessellation and PostTess with it.
# Formulas follow GPUPerfAPI, Copyright (c) Advanced Micro Devices, Inc. (MIT).
format: 1
families:
  amd-merged-stages:
    title: The geometry stages and cache counts of gfx9 and later
    terms:
      tessellating: sum(SPI.HS_WAVE)
      geometryCycles: max(max(SPI.VS_BUSY), max(SPI.GS_BUSY))
      geometryWaves: if(sum(SQ_GS.WAVES), sum(SQ_GS.WAVES), sum(SQ_VS.WAVES))
      geometryVectorInsts: if(sum(SQ_GS.WAVES), sum(SQ_GS.INSTS_VALU), sum(SQ_VS.INSTS_VALU))
      geometryScalarInsts: if(sum(SQ_GS.WAVES), sum(SQ_GS.INSTS_SALU), sum(SQ_VS.INSTS_SALU))
      vsGsWaves: if(tessellating, 0, geometryWaves)
    formulas:
      VsGsBusy: min(VsGsBusyCycles / busyCycles * 100, 100)
      VsGsBusyCycles: if(tessellating, 0, geometryCycles)
      VsGsTime: VsGsBusy / 100 * GPUTime
      PreTessellationBusy: min(PreTessellationBusyCycles / busyCycles * 100, 100)
      PreTessellationBusyCycles: if(tessellating, max(SPI.HS_BUSY), 0)
      PreTessellationTime: PreTessellationBusy / 100 * GPUTime
      PostTessellationBusy: min(PostTessellationBusyCycles / busyCycles * 100, 100)
      PostTessellationBusyCycles: if(tessellating, geometryCycles, 0)
      PostTessellationTime: PostTessellationBusy / 100 * GPUTime

      VsGsVALUInstCount: geometryVectorInsts / vsGsWaves
      VsGsSALUInstCount: geometryScalarInsts / vsGsWaves
      PreTessVALUInstCount: sum(SQ_HS.INSTS_VALU) / preTessWaves
      PreTessSALUInstCount: sum(SQ_HS.INSTS_SALU) / preTessWaves
      PreTessVALUBusy: PreTessVALUBusyCycles / busyCycles * 100
      PreTessSALUBusy: PreTessSALUBusyCycles / busyCycles * 100
      PostTessVALUBusy: PostTessVALUBusyCycles / busyCycles * 100
      PostTessSALUBusy: PostTessSALUBusyCycles / busyCycles * 100

      L1CacheHitCount: l1Hits
      L1CacheMissCount: l1Misses
      L2CacheMiss: l2Misses / l2Requests * 100
      L2CacheHitCount: l2Hits
      L2CacheMissCount: l2Misses
