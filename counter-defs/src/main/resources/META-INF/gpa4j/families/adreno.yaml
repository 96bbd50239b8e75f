# An event is one register for the whole chip, under the name that freedreno gives it.
# Events and the relations between them follow Mesa's freedreno driver (MIT).
format: 1
families:
  adreno:
    title: What Adreno 6xx and 7xx share
    terms:
      fragmentAluOps: >-
        sum(SP.PERF_SP_FS_STAGE_FULL_ALU_INSTRUCTIONS) + sum(SP.PERF_SP_FS_STAGE_HALF_ALU_INSTRUCTIONS) / 2
      fragmentSpecialOps: sum(SP.PERF_SP_FS_STAGE_EFU_INSTRUCTIONS)
      vertexAluOps: sum(SP.PERF_SP_VS_STAGE_FULL_ALU_INSTRUCTIONS)
      shaderCycles: sum(SP.PERF_SP_BUSY_CYCLES)
      vertexStageCycles: sum(SP.PERF_SP_ANY_EU_WORKING_VS_STAGE)
      fragmentStageCycles: sum(SP.PERF_SP_ANY_EU_WORKING_FS_STAGE)
      computeStageCycles: sum(SP.PERF_SP_ANY_EU_WORKING_CS_STAGE)
      allStageCycles: vertexStageCycles + fragmentStageCycles + computeStageCycles
      textureLookups: sum(TP.PERF_TP_OUTPUT_PIXELS)
      textureL1Requests: sum(TP.PERF_TP_L1_CACHELINE_REQUESTS)
      textureL1Misses: sum(TP.PERF_TP_L1_CACHELINE_MISSES)
      # A beat is one transfer of 32 bytes from memory.
      textureBeats: sum(UCHE.PERF_UCHE_VBIF_READ_BEATS_TP)
      lowResDepthPixels: sum(LRZ.PERF_LRZ_TOTAL_PIXEL)
    formulas:
      GPUCycles: sum(CP.PERF_CP_ALWAYS_COUNT)
      InputPrimitives: sum(TSE.PERF_TSE_INPUT_PRIM)
      PrimitivesRejected: sum(TSE.PERF_TSE_TRIVAL_REJ_PRIM) / InputPrimitives * 100
      PrimitivesClipped: sum(TSE.PERF_TSE_CLIPPED_PRIM) / InputPrimitives * 100
      FragmentsPerVisiblePrimitive: FragmentInvocations / sum(TSE.PERF_TSE_OUTPUT_VISIBLE_PRIM)
      AluPerVertex: vertexAluOps / VertexInvocations
      TexturesPerFragment: textureLookups / FragmentInvocations
      VertexShare: vertexStageCycles / allStageCycles * 100
      FragmentShare: fragmentStageCycles / allStageCycles * 100
      ComputeShare: computeStageCycles / allStageCycles * 100
      AluBusy: sum(SP.PERF_SP_ALU_WORKING_CYCLES) / (2 * shaderCycles) * 100
      TextureL1MissRate: textureL1Misses / textureL1Requests * 100
      PixelsKilledByLowResDepth: >-
        (lowResDepthPixels - sum(LRZ.PERF_LRZ_VISIBLE_PIXEL_AFTER_LRZ)) / lowResDepthPixels * 100
