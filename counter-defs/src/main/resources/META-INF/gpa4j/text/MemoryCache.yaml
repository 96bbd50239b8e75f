format: 1
counters:
  L0CacheHit:
    summary: >-
      Share of texture and buffer requests served by the small cache in each compute unit, the first that a shader's
      load meets.
    reading: >-
      A low rate means that neighboring threads read far apart. Add mipmaps, or lay data out in the order that threads
      read it.
    caveat: Data that is read only once misses by nature.
  L0CacheRequestCount:
    summary: Cache line requests that texture and buffer accesses made to the compute units' own caches.
    reading: >-
      One load makes more requests the more its threads scatter, so a fall with the same shader means a better layout.
  L0CacheHitCount:
    summary: Requests that the compute units' own caches served without going further.
    reading: If it grows while L0CacheMissCount stays level, the added lookups reuse data and cost little bandwidth.
  L0CacheMissCount:
    summary: Requests that the compute units' own caches passed on to the next level.
    reading: Each makes a wave wait. Judge a layout change by this, since extra hits can flatter the rate.
  L0TagConflictReadStalledCycles:
    summary: >-
      Cycles in which the worst-hit compute unit's cache held up reads because their addresses competed for the same
      lookup slot.
    reading: If it is a fair part of GPUBusyCycles, threads read at a large power-of-two stride. Pad the rows.
  L0TagConflictWriteStalledCycles:
    summary: >-
      Cycles in which the worst-hit compute unit's cache held up writes because their addresses competed for the same
      lookup slot.
    reading: Writing an image or matrix by columns causes it. Transpose in shared memory and write by rows.
  L0TagConflictAtomicStalledCycles:
    summary: >-
      Cycles in which the worst-hit compute unit's cache held up atomic operations because their addresses competed for
      the same lookup slot.
    reading: >-
      Scattered atomics, as in a histogram, cause it. Accumulate in shared memory and merge once for each work group.
  L1CacheHit:
    summary: >-
      Share of requests that the level in front of L2 served. On gfx9 that is each compute unit's own cache; on gfx10
      and gfx11 it is one that a group of compute units shares, behind L0.
    reading: >-
      Low here with a good L2CacheHit costs latency but no memory bandwidth. Have neighboring pixels or work groups read
      neighboring data.
    caveat: >-
      From gfx10 it sees only L0's misses, so modest rates are normal, and writes pass through and lower it. On gfx9 a
      hit need not mean reuse: a fill that only writes has scored 75.
  L1CacheRequestCount:
    summary: Requests that reached the cache that a group of compute units shares, between L0 and L2.
    reading: >-
      Check it before acting on L1CacheHit: a poor rate over few requests costs nothing.
  L1CacheHitCount:
    summary: Requests that the L1 cache served without asking L2.
    reading: It is the traffic that L2 was spared. It should rise when work groups are ordered in blocks, not long rows.
  L1CacheMissCount:
    summary: Requests that the L1 cache passed on to L2.
    reading: >-
      Compare it with L2CacheMissCount: if the two are close, the data is too large or too scattered for any cache.
  L2CacheHit:
    summary: >-
      Share of requests served by the L2 cache, which the whole chip shares. A miss goes to video memory, or to the
      Infinity Cache where there is one.
    reading: >-
      A low rate with a large FetchSize means that bandwidth is the limit. Compress textures, add mipmaps or work in
      smaller blocks.
    caveat: >-
      A full-screen pass that reads each pixel once has a low rate and nothing to fix. Better inner caches lower it too.
      On gfx9 a hit need not mean reuse: a fill that only writes has scored 50.
  L2CacheMiss:
    summary: Share of requests that the chip-wide L2 cache could not serve itself.
    reading: >-
      It is 100 minus L2CacheHit, and the better one to chart: from 5 to 10 is twice the trips to memory, though the hit
      rate barely moves.
  L2CacheRequestCount:
    summary: Reads, writes and atomics that reached the chip-wide L2 cache, from shaders and fixed units alike.
    reading: It is the traffic that all the smaller caches let through. Weigh L2CacheMiss by it when comparing passes.
  L2CacheHitCount:
    summary: Requests that the chip-wide L2 cache served without going to memory.
    reading: >-
      A pass that reads what the one before it wrote scores here if that data fits, which is one gain of smaller
      intermediate targets.
  L2CacheMissCount:
    summary: Requests that missed the chip-wide L2 cache.
    reading: These are the slowest accesses a shader makes. Rank passes by it to find where a smaller format helps most.
  CacheHit:
    summary: Share of requests served by the chip-wide L2 cache on gfx7 and gfx8. Later chips call it L2CacheHit.
    reading: >-
      Every miss goes to video memory, so a low rate with a high MemUnitBusy calls for smaller or better ordered data.
    caveat: Color and depth targets bypass L2 on these chips and are not counted.
  CacheMiss:
    summary: Share of requests that missed the chip-wide L2 cache on gfx7 and gfx8. Later chips call it L2CacheMiss.
    reading: If it climbs as the camera moves away from a surface, that surface's textures lack mipmaps.
  CacheHitCount:
    summary: Requests that the L2 cache served on gfx7 and gfx8. Later chips call it L2CacheHitCount.
    reading: Add CacheMissCount for all L2 traffic, and see from that whether the rate matters in this pass.
  CacheMissCount:
    summary: Requests that missed the L2 cache on gfx7 and gfx8. Later chips call it L2CacheMissCount.
    reading: >-
      It should fall about in proportion when a texture moves to a compressed format; if not, that texture was not the
      cause.
  ScalarCacheHit:
    summary: >-
      Share of requests served by the cache for values that a whole wave shares, such as uniforms and resource
      descriptors.
    reading: It should be close to 100. Less suggests large uniform arrays, or many tiny draws with their own uniforms.
  ScalarCacheRequestCount:
    summary: Requests to the cache for uniforms and resource descriptors.
    reading: Every wave loads its own copy, so it follows waves times the uniforms and textures that a shader uses.
  ScalarCacheHitCount:
    summary: Requests for uniforms and resource descriptors that their cache served.
    reading: A large count is harmless. It grows as buffer reads become uniform, which relieves the vector memory path.
  ScalarCacheMissCount:
    summary: Requests for uniforms and resource descriptors that missed, repeats for a line already on its way included.
    reading: If it follows the number of draws, each draw starts cold. Batch draws that share their uniforms.
  InstCacheHit:
    summary: Share of shader instruction fetches served by the instruction cache.
    reading: >-
      Anything much below 100 means that shaders are too long for the cache or change too often. Sort draws by program,
      and unroll less.
    caveat: A very short sample is dominated by each shader's first fetch.
  InstCacheRequestCount:
    summary: Fetches of shader code from the instruction cache. One fetch brings several instructions.
    reading: >-
      It grows with waves times shader length, so it hints at total shader work on chips that offer no instruction
      counts.
  InstCacheHitCount:
    summary: Fetches of shader code that the instruction cache served.
    reading: >-
      Use it as the scale for InstCacheMissCount: a few misses in a thousand hits need no action.
  InstCacheMissCount:
    summary: Fetches of shader code that missed, repeats for a line already on its way included.
    reading: >-
      A miss stops a wave outright. If it rises with resolution, the shader itself does not fit, so split it or shorten
      it.
  TextureL1MissRate:
    summary: Share of the texture units' cache line requests that missed the first-level cache, on Adreno and Intel.
    reading: High means that neighboring fragments read texels far apart, from missing mipmaps or computed coordinates.
    caveat: A ratio hides volume; FragmentInvocations and TexturesPerFragment say whether it matters.
  TextureL1MissesPerFragment:
    summary: Mean first-level texture cache misses for each fragment shaded. Adreno 7xx does not offer it.
    reading: >-
      Neighboring fragments should share cache lines, which keeps it well below 1. Unlike the rate, it cannot be
      improved by adding lookups that hit.
  TextureL2MissRate:
    summary: >-
      Share of an Adreno's second-level texture requests that went on to system memory, worked out from the transfers
      that they caused.
    reading: These misses cost the most time and power. Lower them with ASTC or ETC2 compression and smaller textures.
    caveat: Mesa scales it differently on 6xx and 7xx, so do not compare across the two.
  InstructionCacheMissRate:
    summary: Share of an Adreno's shader instruction fetches that missed the first-level cache.
    reading: >-
      It should be near 0. A tiler goes through the pass's programs again for each tile, so many long shaders in one
      pass raise it.
  ShaderCacheBytes:
    summary: >-
      Bytes that shaders' loads and stores moved to and from an Intel GPU's last cache. Texture lookups are not counted.
    reading: >-
      Where FetchSize is nearly as large, the cache serves little of it: work on neighboring data in one group.
    caveat: Only chips up to Raptor Lake offer it.
