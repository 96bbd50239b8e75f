format: 1
counters:
  FetchSize:
    summary: Bytes that the L2 cache read from memory. Reads that any cache up to L2 served are not counted.
    reading: >-
      Add WriteSize, divide by GPUTime and compare with the card's rated bandwidth. Beyond about two thirds of it,
      moving less data is likely to help, though arithmetic can be a limit at the same time.
    caveat: >-
      Before gfx9, color and depth targets bypass L2 and are not counted. On chips with an Infinity Cache, part of it
      never reaches video memory. From Tiger Lake on, Intel may count other programs' reads too.
  WriteSize:
    summary: >-
      Bytes that the L2 cache wrote to memory. Writes that are still in the cache when the sample ends are not counted.
    reading: Much more than the size of the output means scattered small writes, or targets written several times.
    caveat: >-
      Before gfx9, color and depth targets bypass L2 and are not counted. Adreno has no such counter: its draws stay in
      tile memory and write far fewer bytes than width × height × pixel size until the render pass ends.
  MemUnitBusy:
    summary: >-
      Share of GPU busy time in which the busiest unit for loads, stores and texture lookups had requests in hand,
      stalls included.
    reading: >-
      Near 100, the work is limited by memory accesses. MemUnitStalled tells whether the unit is waiting on its cache or
      simply has too many.
    caveat: It is the same measurement as TexUnitBusy.
  MemUnitBusyCycles:
    summary: Cycles in which the busiest unit for loads, stores and texture lookups had requests in hand.
    reading: Merging four scalar loads into one vector load should lower it even when the bytes stay the same.
  MemUnitStalled:
    summary: Share of GPU busy time in which the worst-hit memory unit was held up by the cache behind it.
    reading: >-
      If it is a large part of MemUnitBusy, accesses are scattered or miss often. Improve locality before removing
      lookups.
  MemUnitStalledCycles:
    summary: Cycles in which the worst-hit memory unit was held up by the cache behind it.
    reading: Use it to compare two layouts of the same data, such as an array of structures and a structure of arrays.
  WriteUnitStalled:
    summary: Share of GPU busy time in which the worst-hit slice of the L2 cache waited for memory to accept a write.
    reading: >-
      Above a few percent, output is limited by bandwidth. Write narrower formats, or merge passes to skip an
      intermediate result.
  WriteUnitStalledCycles:
    summary: Cycles in which the worst-hit slice of the L2 cache waited for memory to accept a write.
    reading: >-
      If it is large while WriteSize is small, the writes may be going to system memory, or crowding into one memory
      channel.
  LocalVidMemBytes:
    summary: >-
      Bytes read from and written to the GPU's own memory, the Infinity Cache in front of it included. Traffic over PCI
      Express is not counted.
    reading: >-
      Divide by GPUTime for the bandwidth in use. It can exceed the memory's rating when the Infinity Cache serves much
      of it.
    caveat: On gfx12 AMD's formula reads only one port, so the value is an estimate and may be far too low.
  PcieBytes:
    summary: Bytes that the GPU read from or wrote to system memory over PCI Express.
    reading: >-
      It should be small outside uploads. Large in an ordinary pass, a mapped buffer is being read in place, or video
      memory is full and resources were moved out.
    caveat: On gfx12 one port is left out, so the value is an estimate.
  MemoryStall:
    summary: Share of the time in which an Adreno's L2 cache was held up waiting for access to system memory.
    reading: >-
      High means that reads are limited by bandwidth, which the GPU shares with the CPU and display. The bytes-read
      counters tell which client is the cause.
    caveat: >-
      Color and depth stay in tile memory and are loaded and stored by another path, which this does not see. On 6xx the
      value is an estimate.
  VertexFetchStall:
    summary: >-
      Share of the time in which an Adreno's geometry front end waited for the unit that fetches vertex attributes.
    reading: >-
      If it is high, pack attributes into smaller types, and keep positions in their own buffer, since binning reads
      only those.
    caveat: On 6xx Mesa has not confirmed the formula, so the value is an estimate.
  VertexBytesRead:
    summary: >-
      Bytes of vertex attributes that an Adreno read from system memory. Reads that its L2 cache served are not counted.
    reading: >-
      More than the size of the vertex buffers is normal on a tiler, which reads them for binning and again for each
      tile. Narrow the vertex format to lower it.
    caveat: On 6xx the value is an estimate.
  BytesPerVertex:
    summary: >-
      Mean bytes of attributes that were read from system memory for each vertex shader run. Adreno 7xx does not offer
      it.
    reading: >-
      Above the vertex's own size, indices jump around the buffer or unused attributes share its cache lines. Order the
      vertices by first use.
  TextureBytesRead:
    summary: >-
      Bytes of texture, plain and compressed, that an Adreno 7xx read from system memory. On 6xx, see
      TextureBytesPerFragment.
    reading: >-
      It is usually the largest read of a frame, and costs battery even when the frame rate is fine. Compress textures
      and give them mipmaps.
    caveat: >-
      No counter gives total traffic or bytes written, because freedreno does not expose the memory interface. Draws
      write to tile memory, not to system memory.
  TextureBytesPerFragment:
    summary: >-
      Mean bytes of texture that were read from system memory for each fragment shaded. On Adreno 7xx, see
      TextureBytesRead.
    reading: >-
      One uncompressed RGBA8 texture read at full size gives about 4, and ASTC or ETC2 1 or less. Far more points to
      missing mipmaps.
    caveat: It covers reads only. Adreno 6xx offers neither total traffic nor bytes written.
  ShaderBytesRead:
    summary: >-
      Bytes that an Adreno's shaders loaded from system memory directly, as from storage buffers. Texture and vertex
      reads are not counted.
    reading: It is near 0 for plain rendering. If it is large in a draw, move small tables into uniforms.
    caveat: >-
      The driver may read images and read-only buffers through the texture units, where this does not see them. On 6xx
      the value is an estimate.
