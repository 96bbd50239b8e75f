format: 1
counters:
  GPUTime:
    summary: >-
      Time on the GPU's clock from the start of the sample's work to its end, gaps in which the GPU waited for commands
      included. Time that the CPU spent issuing the calls is not counted.
    reading: >-
      Start here, and find the samples that take most of the frame before enabling anything else. A frame at 60 Hz has
      16.7 ms.
    caveat: >-
      The GPU changes its clock with load, so light work can read slow; compare runs under stable clocks. A tiler such
      as Adreno runs a render pass tile by tile, so a sample inside one cannot be timed exactly.
  QueuedTime:
    summary: >-
      Time that OpenCL commands spent in the host's queue, from being enqueued until the runtime submitted them to the
      device. Only commands whose events were handed to the back end are counted.
    reading: >-
      A long wait means that the runtime held the work back. Flush the queue sooner if the device was idle meanwhile.
    caveat: Commands wait side by side, so the total over several can exceed the time that passed.
  StartDelay:
    summary: >-
      Time from the submission of OpenCL commands to the device until they began to run. Only commands whose events were
      handed to the back end are counted.
    reading: >-
      On an idle device this is the cost of a launch. When it rivals GPUTime, merge small kernels into larger ones.
    caveat: It includes waiting behind earlier commands, which is harmless while the device stays busy.
  GPUBusy:
    summary: >-
      Share of the sample during which the GPU had commands to work on. It does not say how much of the chip was in use.
    reading: >-
      Well below 100, the GPU was waiting for the CPU or for synchronization, and faster shaders will not help. Near
      100, look for the busiest unit.
    caveat: Reading hardware counters drains the GPU at each end of a sample, which lowers it for very short samples.
  GPUBusyCycles:
    summary: Clock cycles in which the GPU had commands to work on. AMD's busy and stall percentages are shares of this.
    reading: >-
      It moves less than GPUTime when the clock speed changes, so it is the steadier figure for comparing two versions
      of a shader.
    caveat: Work that waits on memory takes more cycles at a faster core clock.
  GPUCycles:
    summary: Clock cycles that passed on an Adreno or Intel GPU during the sample, idle ones included.
    reading: These change their clocks often, so compare this, not time, between two versions of the same work.
    caveat: The count stops while the GPU is powered down.
  VSBusy:
    summary: >-
      Share of GPU busy time in which vertex shaders were in flight on the busiest shader engine, waiting for vertex
      data included.
    reading: >-
      High while PSBusy is low means that the pass is limited by vertices, as shadow passes often are. Use coarser
      meshes or fewer attributes.
    caveat: Stages overlap and hold each other up, so their shares do not add up to 100.
  VSBusyCycles:
    summary: Cycles in which vertex shaders were in flight on the busiest shader engine.
    reading: Divide by VSVerticesIn for a cost per vertex that can be compared between meshes.
  VSTime:
    summary: The part of GPUTime in which vertex shaders were in flight, worked out from VSBusy.
    reading: It is the most that faster vertex shading could save in this sample.
    caveat: Its time and its share come from different passes, and it overlaps the time of the other stages.
  HSBusy:
    summary: >-
      Share of GPU busy time in which tessellation control (hull) shaders were in flight on the busiest shader engine.
    reading: >-
      If it is high while TessellatorBusy is low, the control shader is the limit. Compute per-patch values in one
      invocation, not in all.
    caveat: Control shaders also stay in flight while the stages after them are backed up.
  HSBusyCycles:
    summary: Cycles in which tessellation control shaders were in flight on the busiest shader engine.
    reading: Set against TessControlPatches, it shows the fixed cost that each patch pays even at level 1.
  HSTime:
    summary: The part of GPUTime in which tessellation control shaders were in flight, worked out from HSBusy.
    reading: If it is a large part for distant objects, draw those without tessellation.
    caveat: Its time and its share come from different passes, and it overlaps DSTime.
  DSBusy:
    summary: >-
      Share of GPU busy time in which tessellation evaluation (domain) shaders were in flight on the busiest shader
      engine. It is 0 without tessellation.
    reading: A high value follows from high tessellation levels or from displacement lookups. Lower the levels first.
    caveat: In a sample that mixes tessellated and plain draws, the plain draws' vertex shaders are counted here.
  DSBusyCycles:
    summary: Cycles in which tessellation evaluation shaders were in flight on the busiest shader engine.
    reading: Divide by DSVerticesIn to tell a slow shader from too many generated vertices.
  DSTime:
    summary: The part of GPUTime in which tessellation evaluation shaders were in flight, worked out from DSBusy.
    reading: It bounds what simpler displacement or lower levels can save before the rasterizer.
    caveat: Its time and its share come from different passes, and it overlaps HSTime and PSTime.
  GSBusy:
    summary: Share of GPU busy time in which geometry shaders were in flight on the busiest shader engine.
    reading: >-
      These chips pass geometry shader output through memory, so a high share is common even for simple shaders. Lower
      max_vertices, or use instancing.
  GSBusyCycles:
    summary: Cycles in which geometry shaders were in flight on the busiest shader engine.
    reading: Divide by GSVerticesOut; if that stays level as the shader is simplified, writing the output is the cost.
  GSTime:
    summary: The part of GPUTime in which geometry shaders were in flight, worked out from GSBusy.
    reading: Weigh it against the extra draws that it would take to do without the geometry shader.
    caveat: Its time and its share come from different passes, and it overlaps VSTime.
  VsGsBusy:
    summary: >-
      Share of GPU busy time in which vertex or geometry shaders were in flight on the busiest shader engine. The
      hardware runs the two as one stage.
    reading: >-
      High while PSBusy is low means that geometry limits the pass. Use coarser meshes, fewer attributes or cheaper
      skinning.
    caveat: >-
      It is 0 for a sample that holds any tessellated draw, whose work appears under PreTessellationBusy and
      PostTessellationBusy.
  VsGsBusyCycles:
    summary: >-
      Cycles in which vertex or geometry shaders were in flight on the busiest shader engine, in a sample without
      tessellation.
    reading: Divide by VertexShaderInvocations for a cost per vertex that can be compared between meshes.
  VsGsTime:
    summary: The part of GPUTime in which vertex or geometry shaders were in flight, worked out from VsGsBusy.
    reading: It is the most that lighter geometry could save ahead of the rasterizer.
    caveat: Its time and its share come from different passes, and it overlaps PSTime.
  PreTessellationBusy:
    summary: >-
      Share of GPU busy time in which the vertex and tessellation control shaders of tessellated draws were in flight on
      the busiest shader engine.
    reading: >-
      High with a low TessellatorBusy means that the control points cost more than the detail made from them. Use fewer,
      larger patches.
    caveat: These shaders also stay in flight while the stages after them are backed up.
  PreTessellationBusyCycles:
    summary: Cycles in which the shaders ahead of the tessellator were in flight on the busiest shader engine.
    reading: Divide by TessControlPatches for the fixed cost of a patch, which lower tessellation levels do not reduce.
  PreTessellationTime:
    summary: >-
      The part of GPUTime in which the shaders ahead of the tessellator were in flight, worked out from
      PreTessellationBusy.
    reading: It shows what culling whole patches on the CPU could save.
    caveat: Its time and its share come from different passes, and it overlaps PostTessellationTime.
  PostTessellationBusy:
    summary: >-
      Share of GPU busy time in which tessellation evaluation shaders, and any geometry shader after them, were in
      flight on the busiest shader engine.
    reading: >-
      The work behind it grows with the square of the tessellation level, while this share stops at 100, so compare
      PostTessellationTime. Lower the levels before tuning the shader.
    caveat: In a sample that mixes tessellated and plain draws, the plain draws' vertex shaders are counted here.
  PostTessellationBusyCycles:
    summary: Cycles in which the shaders behind the tessellator were in flight on the busiest shader engine.
    reading: Divide by PostTessPrimsOut to tell a slow evaluation shader from too many triangles.
  PostTessellationTime:
    summary: >-
      The part of GPUTime in which the shaders behind the tessellator were in flight, worked out from
      PostTessellationBusy.
    reading: It bounds what simpler displacement could save.
    caveat: Its time and its share come from different passes, and it overlaps PSTime.
  TessellatorBusy:
    summary: >-
      Share of GPU busy time in which the fixed unit that subdivides patches was working. The tessellation shaders are
      not counted.
    reading: >-
      Near 100, no shader change will help: lower the tessellation levels, or set them to 0 for patches out of view.
  TessellatorBusyCycles:
    summary: Cycles in which the fixed unit that subdivides patches was working.
    reading: It follows the number of triangles generated, so it shows directly what a change to the levels gained.
  PrimitiveAssemblyBusy:
    summary: >-
      Share of GPU busy time that the busiest primitive assembler spent clipping and culling. Time spent passing
      primitives on, or waiting for the rasterizer, is subtracted.
    reading: >-
      A high value means many primitives that never reach the screen. CulledPrims and ClippedPrims say which kind.
  PrimitiveAssemblyBusyCycles:
    summary: >-
      Cycles that the busiest primitive assembler spent clipping and culling, without those spent passing primitives on
      or waiting.
    reading: Culling objects or clusters before they are drawn should lower it about in step with CulledPrims.
  PSBusy:
    summary: >-
      Share of GPU busy time in which pixel (fragment) shaders were in flight on the busiest shader engine, waiting for
      textures included.
    reading: >-
      It is near 100 in most color passes. TexUnitBusy and PSExportStalls then tell whether textures or output is the
      limit; if neither is high, suspect arithmetic.
    caveat: One wave of threads in flight counts as much as a full chip.
  PSBusyCycles:
    summary: Cycles in which pixel shaders were in flight on the busiest shader engine.
    reading: Divide by PSPixelsOut for a cost per pixel that can be compared across resolutions and materials.
  PSTime:
    summary: The part of GPUTime in which pixel shaders were in flight, worked out from PSBusy.
    reading: This is the part of the sample that a lower resolution can shrink.
    caveat: Its time and its share come from different passes, and it overlaps the time of the geometry stages.
  CSBusy:
    summary: Share of GPU busy time in which compute shaders were in flight on the busiest shader engine.
    reading: >-
      Low in a sample of dispatches means that the time goes between them, to barriers and cache flushes. Merge small
      dispatches.
    caveat: Drivers use compute shaders for some clears and copies, so it can be above 0 with no dispatch of yours.
  CSBusyCycles:
    summary: Cycles in which compute shaders were in flight on the busiest shader engine.
    reading: Subtract it from GPUBusyCycles to see what a chain of dispatches loses to the gaps between them.
  CSTime:
    summary: The part of GPUTime in which compute shaders were in flight, worked out from CSBusy.
    reading: In a sample that both draws and dispatches, it sets the compute work apart without another sample.
    caveat: Its time and its share come from different passes.
  TexUnitBusy:
    summary: >-
      Share of GPU busy time in which the busiest texture unit had requests in hand, waiting on its cache included.
      Buffer and image accesses go through the same unit.
    reading: >-
      Near 100, lookups limit the pass. With good cache hit rates take fewer or simpler lookups; with poor ones add
      mipmaps or compress the textures.
    caveat: It is the same measurement as MemUnitBusy.
  TexUnitBusyCycles:
    summary: Cycles in which the busiest texture unit had requests in hand.
    reading: >-
      Compare it before and after a change of filtering or format: it shows the gain even when another unit hides it
      from GPUTime.
  DepthStencilTestBusy:
    summary: >-
      Share of GPU busy time in which the busiest depth and stencil unit was testing or updating samples, or fetching
      the values to test them against.
    reading: >-
      It is expected to lead in shadow maps and depth pre-passes. Lower it with a smaller target, fewer samples or
      front-to-back order.
  DepthStencilTestBusyCycles:
    summary: >-
      Cycles in which the busiest depth and stencil unit was testing or updating samples, or fetching their values.
    reading: Compare a frame with and without a depth pre-pass to see what testing everything twice costs.
  DepthStencilTestBusyCount:
    summary: AMD's name on gfx7 for the cycles in which the busiest depth and stencil unit was working.
    reading: Prefer DepthStencilTestBusyCycles, which gives the same value and also exists on later chips.
  ShaderBusy:
    summary: >-
      Share of the time in which the shader cores held work of any stage, averaged over the cores. Waiting for
      textures or memory counts as busy.
    reading: >-
      Near 100, check AluBusy (Adreno) or ShaderActive (Intel) to see whether the cores compute or wait. On Adreno,
      VertexShare, FragmentShare and ComputeShare split it by stage.
    caveat: On Intel and Adreno 6xx it is a share of all cycles, and on 7xx of those in which the GPU was busy.
  TextureBusy:
    summary: >-
      Share of GPU busy time in which an Adreno's texture units were working, averaged over them. Adreno 6xx does not
      offer it.
    reading: >-
      High with a low TextureL1MissRate means that filtering is the cost, so reduce anisotropy or the number of lookups.
  GPUFrequency:
    summary: Mean clock speed of an Intel GPU during the sample, in megahertz.
    reading: >-
      Compare times only between runs at a like speed. A speed that falls under load means a limit on power or heat.
  ShaderActive:
    summary: Share of GPU busy time in which an Intel GPU's shader cores executed instructions, averaged over the cores.
    reading: >-
      Above about 70, shader arithmetic limits the pass: simplify the shaders, or shade fewer pixels. If it is low and
      ShaderStalled is high, the cores wait for data.
  TexUnitBottleneck:
    summary: >-
      Share of GPU busy time in which an Intel GPU's texture units could take no more requests, and so held the shaders
      up.
    reading: >-
      Above a few percent, lookups cost time. Take fewer of them, lower the anisotropy, or use compressed formats.
    caveat: Lunar Lake and later chips do not offer it.
