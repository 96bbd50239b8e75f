# What every AMD generation shares under OpenGL. A family adds a memory base, which gives busyCycles.
# Formulas follow GPUPerfAPI, Copyright (c) Advanced Micro Devices, Inc. (MIT).
format: 1
families:
  amd-pipeline:
    title: The fixed stages of every AMD GPU
    terms:
      # One element for each primitive assembler.
      setUpPrimitives: PA_SU.PAPC_SU_OUTPUT_PRIM + PA_SU.PAPC_SU_OUTPUT_PRIM_DUAL + clippedSetUpPrimitives
      clippedSetUpPrimitives: PA_SU.PAPC_SU_OUTPUT_CLIP_PRIM + 2 * PA_SU.PAPC_SU_OUTPUT_CLIP_PRIM_DUAL
      assemblyCycles: PA_SU.PAPC_CLIP_BUSY - PA_SU.PAPC_SU_STALLED_SC - setUpPrimitives * SU_CLOCKS_PRIM
      outsideViewPrimitives: sum(PA_SU.PAPC_CLPR_CULL_PRIM)
      zeroAreaPrimitives: sum(PA_SU.PAPC_SU_ZERO_AREA_CULL_PRIM)
      faceCulledPrimitives: >-
        sum(PA_SU.PAPC_SU_BACK_FACE_CULL_PRIM) + sum(PA_SU.PAPC_SU_FRONT_FACE_CULL_PRIM)
        + sum(PA_SU.PAPC_SU_POLYMODE_FACE_CULL)
      anisotropyQuads: >-
        sum(TA.ANISO_1_CYCLE_QUADS) + sum(TA.ANISO_2_CYCLE_QUADS) + sum(TA.ANISO_4_CYCLE_QUADS)
        + sum(TA.ANISO_6_CYCLE_QUADS) + sum(TA.ANISO_8_CYCLE_QUADS) + sum(TA.ANISO_10_CYCLE_QUADS)
        + sum(TA.ANISO_12_CYCLE_QUADS) + sum(TA.ANISO_14_CYCLE_QUADS) + sum(TA.ANISO_16_CYCLE_QUADS)
      anisotropyProbes: >-
        sum(TA.ANISO_1_CYCLE_QUADS) + 2 * sum(TA.ANISO_2_CYCLE_QUADS) + 4 * sum(TA.ANISO_4_CYCLE_QUADS)
        + 6 * sum(TA.ANISO_6_CYCLE_QUADS) + 8 * sum(TA.ANISO_8_CYCLE_QUADS) + 10 * sum(TA.ANISO_10_CYCLE_QUADS)
        + 12 * sum(TA.ANISO_12_CYCLE_QUADS) + 14 * sum(TA.ANISO_14_CYCLE_QUADS) + 16 * sum(TA.ANISO_16_CYCLE_QUADS)
      depthTiles: sum(DB.SC_DB_TILE_TILES)
      rasterizedQuads: >-
        sum(PA_SC.QZ0_QUAD_COUNT) + sum(PA_SC.QZ1_QUAD_COUNT) + sum(PA_SC.QZ2_QUAD_COUNT) + sum(PA_SC.QZ3_QUAD_COUNT)
      csWaves: sum(SQ_CS.WAVES)
      csBankConflicts: sum(SQ_CS.LDS_BANK_CONFLICT)
    formulas:
      GPUBusy: min(busyCycles / sum(CPF.ALWAYS_COUNT) * 100, 100)
      GPUBusyCycles: busyCycles
      TessellatorBusy: TessellatorBusyCycles / busyCycles * 100
      PSBusy: min(PSBusyCycles / busyCycles * 100, 100)
      PSTime: PSBusy / 100 * GPUTime
      CSBusy: min(CSBusyCycles / busyCycles * 100, 100)
      CSTime: CSBusy / 100 * GPUTime
      PrimitiveAssemblyBusy: min(PrimitiveAssemblyBusyCycles / busyCycles * 100, 100)
      PrimitiveAssemblyBusyCycles: max(max(assemblyCycles), 0)
      TexUnitBusy: TexUnitBusyCycles / busyCycles * 100
      TexUnitBusyCycles: max(TA.TA_BUSY)
      DepthStencilTestBusy: DepthStencilTestBusyCycles / busyCycles * 100
      DepthStencilTestBusyCycles: max(DB.OP_PIPE_BUSY)

      PrimitivesIn: sum(PA_SU.PAPC_PA_INPUT_PRIM)
      CulledPrims: outsideViewPrimitives + zeroAreaPrimitives + faceCulledPrimitives
      ClippedPrims: sum(PA_SU.PAPC_CLPR_VVUCP_CLIP_PRIM)
      PAStalledOnRasterizer: PAStalledOnRasterizerCycles / busyCycles * 100
      PAStalledOnRasterizerCycles: max(PA_SU.PAPC_SU_STALLED_SC)

      PSPixelsOut: sum(SX.DB0_PIXELS) + sum(SX.DB1_PIXELS) + sum(SX.DB2_PIXELS) + sum(SX.DB3_PIXELS)
      PSExportStalls: PSExportStallsCycles / busyCycles * 100
      PSExportStallsCycles: >-
        max(max(SX.DB0_PIXEL_STALL), max(SX.DB1_PIXEL_STALL), max(SX.DB2_PIXEL_STALL), max(SX.DB3_PIXEL_STALL))

      CSThreadsLaunched: sum(SQ_CS.ITEMS)
      CSThreadGroupSize: CSThreadsLaunched / CSThreadGroupsLaunched
      CSVALUInsts: sum(SQ_CS.INSTS_VALU) / csWaves
      CSSALUInsts: sum(SQ_CS.INSTS_SALU) / csWaves
      CSSFetchInsts: sum(SQ_CS.INSTS_SMEM) / csWaves
      CSGDSInsts: sum(SQ_CS.INSTS_GDS) / csWaves
      CSVALUBusy: CSVALUBusyCycles / busyCycles * 100
      CSSALUBusy: CSSALUBusyCycles / busyCycles * 100
      CSALUStalledByLDS: CSALUStalledByLDSCycles / busyCycles * 100
      CSALUStalledByLDSCycles: sum(SQ_CS.WAIT_INST_LDS) / csWaves
      CSLDSBankConflict: CSLDSBankConflictCycles / busyCycles * 100
      CSLDSBankConflictCycles: csBankConflicts / NUM_SIMDS

      TexTriFilteringPct: TexTriFilteringCount / (TexTriFilteringCount + NoTexTriFilteringCount) * 100
      TexTriFilteringCount: sum(TA.MIP_2_CYCLE_PIXELS)
      NoTexTriFilteringCount: sum(TA.MIP_1_CYCLE_PIXELS)
      TexVolFilteringPct: TexVolFilteringCount / (TexVolFilteringCount + NoTexVolFilteringCount) * 100
      TexVolFilteringCount: sum(TA.VOL_2_CYCLE_PIXELS)
      NoTexVolFilteringCount: sum(TA.VOL_1_CYCLE_PIXELS)
      TexAveAnisotropy: anisotropyProbes / anisotropyQuads

      HiZTilesAccepted: HiZTilesAcceptedCount / depthTiles * 100
      HiZTilesAcceptedCount: max(depthTiles - HiZTilesRejectedCount, 0)
      HiZTilesRejectedCount: sum(DB.DB_SC_TILE_CULLED)
      PreZTilesDetailCulled: PreZTilesDetailCulledCount / depthTiles * 100
      PreZTilesDetailCulledCount: sum(DB.SC_DB_QUAD_KILLED_TILES)
      PreZTilesDetailSurvivingCount:
        formula: max(depthTiles - PreZTilesDetailCulledCount, 0)
        differs: AMD's formula counts every tile, the culled ones included.
      HiZQuadsCulled: HiZQuadsCulledCount / rasterizedQuads * 100
      HiZQuadsCulledCount: max(rasterizedQuads - HiZQuadsAcceptedCount, 0)
      HiZQuadsAcceptedCount: >-
        sum(PA_SC.P0_HIZ_QUAD_COUNT) + sum(PA_SC.P1_HIZ_QUAD_COUNT)
        + sum(PA_SC.P2_HIZ_QUAD_COUNT) + sum(PA_SC.P3_HIZ_QUAD_COUNT)
      PreZQuadsCulled: PreZQuadsCulledCount / rasterizedQuads * 100
      PreZQuadsCulledCount: max(HiZQuadsAcceptedCount - PreZQuadsSurvivingCount, 0)
      PreZQuadsSurvivingCount: sum(PA_SC.EARLYZ_QUAD_COUNT)
      PostZQuads: PostZQuadCount / rasterizedQuads * 100
      PostZQuadCount: PreZQuadsSurvivingCount
      PreZSamplesPassing: sum(DB.PREZ_SAMPLES_PASSING_Z)
      PreZSamplesFailingS: sum(DB.PREZ_SAMPLES_FAILING_S)
      PreZSamplesFailingZ: sum(DB.PREZ_SAMPLES_FAILING_Z)
      PostZSamplesPassing: sum(DB.POSTZ_SAMPLES_PASSING_Z)
      PostZSamplesFailingS: sum(DB.POSTZ_SAMPLES_FAILING_S)
      PostZSamplesFailingZ: sum(DB.POSTZ_SAMPLES_FAILING_Z)
      ZUnitStalled: ZUnitStalledCycles / busyCycles * 100
      ZUnitStalledCycles: max(DB.DB_CB_LQUAD_STALLS)
      DBMemRead: 256 * sum(DB.TILE_RD_SENDS) + 32 * sum(DB.QUAD_RD_32BYTE_REQS)
      DBMemWritten: 32 * (sum(DB.TILE_WR_SENDS) + sum(DB.QUAD_WR_SENDS))

      CBMemRead: 32 * sum(CB.CC_MC_READ_REQUEST)
      CBColorAndMaskRead: >-
        CBMemRead + 32 * (sum(CB.FC_MC_DCC_READ_REQUEST) + sum(CB.CM_MC_READ_REQUEST) + sum(CB.FC_MC_READ_REQUEST))
      CBMemWritten: 32 * sum(CB.CC_MC_WRITE_REQUEST)
      CBColorAndMaskWritten: >-
        CBMemWritten
        + 32 * (sum(CB.FC_MC_DCC_WRITE_REQUEST) + sum(CB.CM_MC_WRITE_REQUEST) + sum(CB.FC_MC_WRITE_REQUEST))
      CBSlowPixelPct: min(CBSlowPixelCount / sum(CB.DRAWN_QUAD_FRAGMENT) * 100, 100)
      CBSlowPixelCount: sum(CB.EXPORT_32_ABGR_QUAD_FRAGMENT)

      MemUnitBusyCycles: TexUnitBusyCycles
      MemUnitStalledCycles: memoryStallCycles
      WriteUnitStalledCycles: writeStallCycles
