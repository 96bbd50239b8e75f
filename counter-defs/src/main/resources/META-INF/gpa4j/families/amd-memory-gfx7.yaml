# The memory counters that OpenGL and OpenCL share, and the clock that shares are taken against.
# Formulas follow GPUPerfAPI, Copyright (c) Advanced Micro Devices, Inc. (MIT).
format: 1
families:
  amd-memory-gfx7:
    title: The memory system of gfx7 and gfx8
    terms:
      busyCycles: sum(GRBM.GUI_ACTIVE)
      memoryStallCycles: max(TCP.TCP_TA_DATA_STALL_CYCLES)
      writeStallCycles: max(TCC.MC_WRREQ_STALL)
      l2Hits: sum(TCC.HIT)
      l2Misses: sum(TCC.MISS)
      l2Requests: l2Hits + l2Misses
      bytesRead: 32 * sum(TCC.MC_RDREQ)
      bytesWritten: 32 * sum(TCC.MC_WRREQ)
    formulas:
      FetchSize:
        formula: bytesRead
        differs: In bytes under OpenCL too, where AMD gives kilobytes.
      WriteSize:
        formula: bytesWritten
        differs: In bytes under OpenCL too, where AMD gives kilobytes.
      CacheHit: l2Hits / l2Requests * 100
      MemUnitBusy: max(TA.TA_BUSY) / busyCycles * 100
      MemUnitStalled: memoryStallCycles / busyCycles * 100
      WriteUnitStalled: writeStallCycles / busyCycles * 100
