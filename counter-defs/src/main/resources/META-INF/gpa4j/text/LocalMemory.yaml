format: 1
counters:
  LDSInsts:
    summary: Mean instructions of a kernel's wave that used local memory, which AMD calls the local data share.
    reading: >-
      In a tiled kernel these replace global loads. If they outnumber VALUInsts, compute several results in each
      work-item to reuse what it reads.
    caveat: Before gfx10, flat instructions that reach local memory are left to FlatLDSInsts.
  FlatLDSInsts:
    summary: >-
      Mean flat instructions of a kernel's wave that touched only local memory. A flat instruction takes a plain
      pointer.
    reading: >-
      They come from generic pointers. Declare the pointer local, and the compiler can use the faster direct
      instruction.
  LDSBankConflict:
    summary: >-
      Share of GPU busy time that kernels lost because work-items addressed the same bank of local memory, averaged over
      the chip.
    reading: Reading a column of a tile 32 floats wide is the usual cause. Make the tile 33 wide.
  SharedMemoryBytesRead:
    summary: Bytes that compute shaders on an Intel GPU read from their work group's shared memory.
    reading: >-
      It should be several times SharedMemoryBytesWritten; data that is read only once gains nothing from being shared.
    caveat: Arc A-series and Meteor Lake do not offer it.
  SharedMemoryBytesWritten:
    summary: Bytes that compute shaders on an Intel GPU wrote to their work group's shared memory.
    reading: Much more than the size of the shared arrays, times the groups, means that they are filled again and again.
    caveat: Arc A-series and Meteor Lake do not offer it.
