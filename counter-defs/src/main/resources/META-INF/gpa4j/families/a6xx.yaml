# Events and the relations between them follow Mesa's freedreno driver (MIT).
format: 1
families:
  a6xx:
    title: Qualcomm Adreno 6xx
    source: freedreno's tables and its Perfetto data source (Mesa 25.0.7 and 26.1.6), run over a simulated GPU
    extends: adreno
    ideal: {NUM_CORES: 2}
    terms:
      coreCycles: NUM_CORES * GPUCycles
      fragmentQuads: sum(HLSQ.PERF_HLSQ_QUADS)
      vertexSpecialOps: sum(SP.PERF_SP_VS_STAGE_EFU_INSTRUCTIONS)
      vertexBeats: sum(UCHE.PERF_UCHE_VBIF_READ_BEATS_VFD)
    formulas:
      GPUBusy:
        formula: sum(CP.PERF_CP_BUSY_CYCLES) / GPUCycles * 100
        differs: Mesa divides by the cycles that the top clock would give; this takes the cycles that passed.
      ShaderBusy:
        formula: shaderCycles / coreCycles * 100
        differs: Mesa divides by the cycles that the top clock would give; this takes the cycles that passed.
      TextureFetchStall:
        formula: sum(SP.PERF_SP_STALL_CYCLES_TP) / coreCycles * 100
        doubt: Mesa has not confirmed this relation on Adreno 6xx.
      VertexFetchStall:
        formula: sum(PC.PERF_PC_STALL_CYCLES_VFD) / coreCycles * 100
        doubt: Mesa has not confirmed this relation on Adreno 6xx.
      MemoryStall:
        formula: sum(UCHE.PERF_UCHE_STALL_CYCLES_ARBITER) / coreCycles * 100
        doubt: Mesa has not confirmed this relation on Adreno 6xx.

      VerticesPerInputPrimitive: VertexInvocations / InputPrimitives
      ReusedVertices: sum(PC.PERF_PC_VERTEX_HITS)
      VertexInvocations: sum(PC.PERF_PC_VS_INVOCATIONS)
      FragmentInvocations: 4 * fragmentQuads
      VertexInstructions: vertexAluOps + vertexSpecialOps
      FragmentInstructions: fragmentAluOps + fragmentSpecialOps
      TexturesPerVertex: sum(SP.PERF_SP_VS_STAGE_TEX_INSTRUCTIONS) / VertexInvocations
      SpecialFunctionsPerVertex: vertexSpecialOps / VertexInvocations
      AluPerFragment: fragmentAluOps / fragmentQuads
      SpecialFunctionsPerFragment: fragmentSpecialOps / fragmentQuads
      AluUtilization: (vertexAluOps + fragmentAluOps) / (64 * shaderCycles) * 100
      SpecialFunctionBusy: sum(SP.PERF_SP_EFU_WORKING_CYCLES) / (2 * shaderCycles) * 100

      AnisotropicShare: sum(TP.PERF_TP_OUTPUT_PIXELS_ANISO) / textureLookups * 100
      BilinearShare: sum(TP.PERF_TP_OUTPUT_PIXELS_BILINEAR) / textureLookups * 100
      NearestShare: sum(TP.PERF_TP_OUTPUT_PIXELS_POINT) / textureLookups * 100
      TextureL1MissesPerFragment: textureL1Misses / FragmentInvocations
      TextureL2MissRate:
        formula: textureBeats / 2 / sum(UCHE.PERF_UCHE_READ_REQUESTS_TP) * 100
        doubt: Mesa halves the transfers on Adreno 6xx and doubles them on 7xx, so this may be 4 times too low.
      InstructionCacheMissRate: sum(SP.PERF_SP_ICL1_MISSES) / sum(SP.PERF_SP_ICL1_REQUESTS) * 100

      VertexBytesRead:
        formula: 32 * vertexBeats
        doubt: Mesa has not confirmed the 32 bytes of a transfer on Adreno 6xx, though 7xx agrees.
      ShaderBytesRead:
        formula: 32 * sum(UCHE.PERF_UCHE_VBIF_READ_BEATS_SP)
        doubt: Mesa has not confirmed the 32 bytes of a transfer on Adreno 6xx, though 7xx agrees.
      TextureBytesPerFragment: 32 * textureBeats / FragmentInvocations
      BytesPerVertex: 32 * vertexBeats / VertexInvocations
    blocks:
      CP: {events: 50, slots: 13, role: command processor}
      CCU: {events: 29, slots: 5, role: color and depth cache}
      TSE: {events: 20, slots: 4, role: triangle set-up}
      RAS: {events: 13, slots: 4, role: rasterizer}
      LRZ: {events: 28, slots: 4, role: low-resolution depth test}
      HLSQ: {events: 21, slots: 6, role: wave launcher}
      PC: {events: 42, slots: 8, role: primitive control}
      RB: {events: 48, slots: 8, role: render back end}
      SP: {events: 85, slots: 23, role: shader cores}
      TP: {events: 57, slots: 12, role: texture unit}
      UCHE: {events: 40, slots: 12, role: L2 cache}
      VFD: {events: 23, slots: 8, role: vertex fetch}
      VPC: {events: 28, slots: 6, role: varying cache}
      VSC: {events: 5, slots: 2, role: binning}
    events:
      CP: {PERF_CP_ALWAYS_COUNT: 0, PERF_CP_BUSY_CYCLES: 2}
      HLSQ: {PERF_HLSQ_QUADS: 8}
      LRZ: {PERF_LRZ_TOTAL_PIXEL: 17, PERF_LRZ_VISIBLE_PIXEL_AFTER_LRZ: 18}
      PC: {PERF_PC_STALL_CYCLES_VFD: 2, PERF_PC_VERTEX_HITS: 20, PERF_PC_VS_INVOCATIONS: 26}
      SP: {PERF_SP_BUSY_CYCLES: 0, PERF_SP_ALU_WORKING_CYCLES: 1, PERF_SP_EFU_WORKING_CYCLES: 2,
        PERF_SP_STALL_CYCLES_TP: 4, PERF_SP_VS_STAGE_TEX_INSTRUCTIONS: 33, PERF_SP_VS_STAGE_EFU_INSTRUCTIONS: 34,
        PERF_SP_VS_STAGE_FULL_ALU_INSTRUCTIONS: 35, PERF_SP_FS_STAGE_EFU_INSTRUCTIONS: 39,
        PERF_SP_FS_STAGE_FULL_ALU_INSTRUCTIONS: 40, PERF_SP_FS_STAGE_HALF_ALU_INSTRUCTIONS: 41,
        PERF_SP_ICL1_REQUESTS: 51, PERF_SP_ICL1_MISSES: 52, PERF_SP_ANY_EU_WORKING_FS_STAGE: 74,
        PERF_SP_ANY_EU_WORKING_VS_STAGE: 76, PERF_SP_ANY_EU_WORKING_CS_STAGE: 78}
      TP: {PERF_TP_L1_CACHELINE_REQUESTS: 6, PERF_TP_L1_CACHELINE_MISSES: 7, PERF_TP_OUTPUT_PIXELS: 10,
        PERF_TP_OUTPUT_PIXELS_POINT: 25, PERF_TP_OUTPUT_PIXELS_BILINEAR: 26, PERF_TP_OUTPUT_PIXELS_ANISO: 28}
      TSE: {PERF_TSE_INPUT_PRIM: 6, PERF_TSE_TRIVAL_REJ_PRIM: 8, PERF_TSE_CLIPPED_PRIM: 9,
        PERF_TSE_OUTPUT_VISIBLE_PRIM: 14}
      UCHE: {PERF_UCHE_STALL_CYCLES_ARBITER: 1, PERF_UCHE_VBIF_READ_BEATS_TP: 4, PERF_UCHE_VBIF_READ_BEATS_VFD: 5,
        PERF_UCHE_VBIF_READ_BEATS_SP: 8, PERF_UCHE_READ_REQUESTS_TP: 9}
