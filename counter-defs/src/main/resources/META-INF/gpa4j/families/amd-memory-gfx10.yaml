# Every L2 slice is read. AMD stops at 16 of them on gfx10, which has no more, and under OpenCL on gfx11, which has.
# Formulas follow GPUPerfAPI, Copyright (c) Advanced Micro Devices, Inc. (MIT).
format: 1
families:
  amd-memory-gfx10:
    title: The memory system of gfx10 and later
    extends: amd-memory-gfx9
    without: [firstPortRead, firstPortWritten, secondPortRead, secondPortWritten]
    terms:
      memoryStallCycles: max(TCP.TCP_TA_REQ_STALL)
      writeStallCycles: max(GL2C.MC_WRREQ_STALL)
      l0Requests: sum(TCP.REQ)
      l0Misses: sum(TCP.REQ_MISS)
      l0Hits: l0Requests - l0Misses
      l1Requests: sum(GL1C.REQ)
      l1Misses: sum(GL1C.REQ_MISS)
      l2Requests: sum(GL2C.REQ)
      l2Misses: sum(GL2C.MISS)
      l2Hits: l2Requests - l2Misses
      bytesRead: >-
        32 * sum(GL2C.EA_RDREQ_32B) + 64 * sum(GL2C.EA_RDREQ_64B)
        + 96 * sum(GL2C.EA_RDREQ_96B) + 128 * sum(GL2C.EA_RDREQ_128B)
      bytesWritten: 32 * (sum(GL2C.MC_WRREQ) - sum(GL2C.EA_WRREQ_64B)) + 64 * sum(GL2C.EA_WRREQ_64B)
    formulas:
      L0CacheHit: l0Hits / l0Requests * 100
