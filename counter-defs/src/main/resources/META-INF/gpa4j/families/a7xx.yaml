# A second pipe bins the geometry, and has its own BV_ blocks. Only the blocks that formulas use are listed.
# Events and the relations between them follow Mesa's freedreno driver (MIT).
format: 1
families:
  a7xx:
    title: Qualcomm Adreno 7xx
    source: freedreno's tables and its derived counters (Mesa), run over a simulated GPU
    extends: adreno
    ideal: {NUM_CORES: 6}
    blocks:
      CP: {events: 81, slots: 14, role: command processor}
      RBBM: {events: 14, slots: 4, role: whole-chip busy status}
      PC: {events: 52, slots: 8, role: primitive control}
      TSE: {events: 20, slots: 4, role: triangle set-up}
      UCHE: {events: 59, slots: 12, role: L2 cache}
      TP: {events: 133, slots: 12, role: texture unit}
      SP: {events: 151, slots: 24, role: shader cores}
      LRZ: {events: 28, slots: 4, role: low-resolution depth test}
      CMP: {events: 50, slots: 4, role: compression of images in memory}
      BV_PC: {like: PC, role: primitive control of the binning pipe}
      BV_TP: {like: TP, slots: 6, role: texture unit of the binning pipe}
      BV_SP: {like: SP, slots: 12, role: shader cores of the binning pipe}
    terms:
      busyCycles: sum(RBBM.PERF_RBBM_STATUS_MASKED)
      # A core has two halves, which count apart.
      coreCycles: 2 * NUM_CORES * busyCycles
      vertexAluOps: >-
        sum(SP.PERF_SP_VS_STAGE_FULL_ALU_INSTRUCTIONS) + sum(BV_SP.PERF_SP_VS_STAGE_FULL_ALU_INSTRUCTIONS)
      vertexStageCycles: sum(SP.PERF_SP_ANY_EU_WORKING_VS_STAGE) + sum(BV_SP.PERF_SP_ANY_EU_WORKING_VS_STAGE)
      # The fragment stage's event includes compute work.
      fragmentStageCycles: sum(SP.PERF_SP_ANY_EU_WORKING_FS_STAGE) - computeStageCycles
      textureL1Requests: sum(TP.PERF_TP_L1_CACHELINE_REQUESTS) + sum(BV_TP.PERF_TP_L1_CACHELINE_REQUESTS)
      textureL1Misses: sum(TP.PERF_TP_L1_CACHELINE_MISSES) + sum(BV_TP.PERF_TP_L1_CACHELINE_MISSES)
      instructionFetches: sum(SP.PERF_SP_ICL1_REQUESTS) + sum(BV_SP.PERF_SP_ICL1_REQUESTS)
    formulas:
      # Mesa falls back on the texture units' cycles when the shader cores report none.
      ShaderBusy: if(shaderCycles, shaderCycles, sum(TP.PERF_TP_BUSY_CYCLES)) / coreCycles * 100
      ShaderStalled: sum(SP.PERF_SP_NON_EXECUTION_CYCLES) / coreCycles * 100
      TextureBusy: sum(TP.PERF_TP_BUSY_CYCLES) / coreCycles * 100
      TextureFetchStall: (sum(SP.PERF_SP_STALL_CYCLES_TP) + sum(BV_SP.PERF_SP_STALL_CYCLES_TP)) / coreCycles * 100
      VertexFetchStall: (sum(PC.PERF_PC_STALL_CYCLES_VFD) + sum(BV_PC.PERF_PC_STALL_CYCLES_VFD)) / busyCycles * 100
      MemoryStall: sum(UCHE.PERF_UCHE_STALL_CYCLES_ARBITER) / (4 * busyCycles) * 100

      ReusedVertices: sum(PC.PERF_PC_VERTEX_HITS) + sum(BV_PC.PERF_PC_VERTEX_HITS)
      VertexInvocations: sum(PC.PERF_PC_VS_INVOCATIONS) + sum(BV_PC.PERF_PC_VS_INVOCATIONS)
      FragmentInvocations: sum(SP.PERF_SP_PIXELS)
      FragmentInstructions: 4 * (fragmentAluOps + fragmentSpecialOps)
      AluPerFragment: fragmentAluOps / FragmentInvocations
      AluUtilization: (vertexAluOps + fragmentAluOps) / (128 * shaderCycles) * 100
      SpecialFunctionBusy: sum(SP.PERF_SP_EFU_WORKING_CYCLES) / shaderCycles * 100

      TextureL2MissRate: 2 * textureBeats / sum(UCHE.PERF_UCHE_READ_REQUESTS_TP) * 100
      InstructionCacheMissRate: >-
        (sum(SP.PERF_SP_ICL1_MISSES) + sum(BV_SP.PERF_SP_ICL1_MISSES)) / instructionFetches * 100

      VertexBytesRead: 32 * sum(UCHE.PERF_UCHE_VBIF_READ_BEATS_VFD)
      ShaderBytesRead: 32 * sum(UCHE.PERF_UCHE_VBIF_READ_BEATS_SP)
      TextureBytesRead: 32 * (textureBeats + sum(CMP.PERF_CMPDECMP_VBIF_READ_DATA))
    events:
      PC: {PERF_PC_STALL_CYCLES_VFD: 2, PERF_PC_VERTEX_HITS: 19, PERF_PC_VS_INVOCATIONS: 25}
      SP: {PERF_SP_BUSY_CYCLES: 0, PERF_SP_ALU_WORKING_CYCLES: 1, PERF_SP_EFU_WORKING_CYCLES: 2,
        PERF_SP_STALL_CYCLES_TP: 4, PERF_SP_NON_EXECUTION_CYCLES: 7, PERF_SP_VS_STAGE_FULL_ALU_INSTRUCTIONS: 35,
        PERF_SP_FS_STAGE_EFU_INSTRUCTIONS: 39, PERF_SP_FS_STAGE_FULL_ALU_INSTRUCTIONS: 40,
        PERF_SP_FS_STAGE_HALF_ALU_INSTRUCTIONS: 41, PERF_SP_ICL1_REQUESTS: 51, PERF_SP_ICL1_MISSES: 52,
        PERF_SP_ANY_EU_WORKING_FS_STAGE: 74, PERF_SP_ANY_EU_WORKING_VS_STAGE: 76, PERF_SP_ANY_EU_WORKING_CS_STAGE: 78,
        PERF_SP_PIXELS: 101}
      TP: {PERF_TP_BUSY_CYCLES: 0, PERF_TP_L1_CACHELINE_REQUESTS: 6, PERF_TP_L1_CACHELINE_MISSES: 7,
        PERF_TP_OUTPUT_PIXELS: 10}
      CMP: {PERF_CMPDECMP_VBIF_READ_DATA: 7}
      CP: {PERF_CP_ALWAYS_COUNT: 0}
      LRZ: {PERF_LRZ_TOTAL_PIXEL: 17, PERF_LRZ_VISIBLE_PIXEL_AFTER_LRZ: 18}
      RBBM: {PERF_RBBM_STATUS_MASKED: 6}
      TSE: {PERF_TSE_INPUT_PRIM: 6, PERF_TSE_TRIVAL_REJ_PRIM: 8, PERF_TSE_CLIPPED_PRIM: 9,
        PERF_TSE_OUTPUT_VISIBLE_PRIM: 14}
      UCHE: {PERF_UCHE_STALL_CYCLES_ARBITER: 1, PERF_UCHE_VBIF_READ_BEATS_TP: 4, PERF_UCHE_VBIF_READ_BEATS_VFD: 5,
        PERF_UCHE_VBIF_READ_BEATS_SP: 8, PERF_UCHE_READ_REQUESTS_TP: 9}
