# Formulas follow GPUPerfAPI, Copyright (c) Advanced Micro Devices, Inc. (MIT).
format: 1
families:
  amd-memory-gfx9:
    title: The memory system of gfx9
    extends: amd-memory-gfx7
    without: [CacheHit]
    features: [SECOND_MEMORY_PORT]
    terms:
      busyCycles: sum(CPF.CPF_STAT_BUSY)
      writeStallCycles: max(TCC.EA_WRREQ_STALL)
      l1Requests: sum(TCP.TOTAL_CACHE_ACCESSES)
      # Whatever a compute unit's cache passes on to L2 counts as a miss.
      l1Misses: >-
        sum(TCP.TCC_READ_REQ) + sum(TCP.TCC_WRITE_REQ)
        + sum(TCP.TCC_ATOMIC_WITH_RET_REQ) + sum(TCP.TCC_ATOMIC_WITHOUT_RET_REQ)
      l1Hits: l1Requests - l1Misses
      firstPortRead: 32 * sum(TCC.EA_RDREQ_32B) + 64 * (sum(TCC.EA_RDREQ) - sum(TCC.EA_RDREQ_32B))
      firstPortWritten: 32 * (sum(TCC.EA_WRREQ) - sum(TCC.EA_WRREQ_64B)) + 64 * sum(TCC.EA_WRREQ_64B)
      secondPortRead: 32 * sum(TCC.EA1_RDREQ_32B) + 64 * (sum(TCC.EA1_RDREQ) - sum(TCC.EA1_RDREQ_32B))
      secondPortWritten: 32 * (sum(TCC.EA1_WRREQ) - sum(TCC.EA1_WRREQ_64B)) + 64 * sum(TCC.EA1_WRREQ_64B)
      bytesRead:
        formula: firstPortRead + if(SECOND_MEMORY_PORT, secondPortRead, 0)
        differs: AMD leaves out the second memory port of Vega 20.
      bytesWritten:
        formula: firstPortWritten + if(SECOND_MEMORY_PORT, secondPortWritten, 0)
        differs: AMD leaves out the second memory port of Vega 20.
    formulas:
      L1CacheHit: l1Hits / l1Requests * 100
      L2CacheHit: l2Hits / l2Requests * 100
