format: 1
counters:
  VertexInvocations:
    summary: >-
      Vertex shader runs on an Adreno, those of the binning pass included. Binning sorts the primitives into screen
      tiles before any is drawn.
    reading: >-
      Expect at least twice the mesh's vertices when the pass is tiled. Smaller targets and fewer attachments mean fewer
      tiles and fewer repeats.
  FragmentInvocations:
    summary: >-
      Fragments that an Adreno's shader cores processed. On 6xx whole blocks of 2 by 2 are counted, uncovered pixels
      included.
    reading: >-
      Divide by the target's pixels for overdraw. Opaque geometry should come close to 1 if the low-resolution depth
      test is working.
    caveat: >-
      Fragments go to on-chip tile memory, and each tile is stored once when the render pass ends. So the bytes that a
      draw writes to memory are far fewer than width × height × pixel size, and cannot be worked out from this.
  VertexInstructions:
    summary: >-
      Arithmetic and special-function instructions that vertex shaders executed on an Adreno 6xx. Texture lookups and
      half-precision arithmetic are not counted, and 7xx does not offer it.
    reading: >-
      The position's math runs while binning and again for the tiles, so simplifying it pays more than simplifying other
      outputs.
    caveat: Mesa scales the same events by 4 on 7xx, so trust changes more than the level.
  FragmentInstructions:
    summary: >-
      Arithmetic and special-function instructions that fragment shaders executed on an Adreno, with a half-precision
      one counted as half. Texture lookups are not counted.
    reading: >-
      It is the total shading math of the sample. Declaring values mediump lowers it without changing the algorithm.
    caveat: The scale differs between 6xx and 7xx, so compare within one generation.
  AluPerVertex:
    summary: Mean full-precision arithmetic instructions for each vertex shader run on an Adreno.
    reading: A rise points to skinning or to matrices multiplied in the shader, which can be combined on the CPU.
    caveat: The mean includes the shorter, position-only runs of the binning pass.
  AluPerFragment:
    summary: Mean arithmetic instructions for each fragment on an Adreno, with a half-precision one counted as half.
    reading: >-
      Use it to rank materials by cost, and to confirm that mediump took effect: it should fall by up to half.
    caveat: As in Mesa, 6xx divides by blocks of 4 fragments and 7xx by fragments, so compare within one generation.
  SpecialFunctionsPerVertex:
    summary: >-
      Mean reciprocals, roots, logarithms, powers and sines for each vertex shader run. Adreno 7xx does not offer it.
    reading: >-
      Each normalize costs one, and sine-based wind or waves several. They run on a unit slower than that for plain
      arithmetic.
  SpecialFunctionsPerFragment:
    summary: >-
      Mean reciprocals, roots, logarithms, powers and sines in fragment shaders, for each block of 4 fragments as Mesa
      takes it. Adreno 7xx does not offer it.
    reading: pow costs two, and a division or normalize one. Trim them when SpecialFunctionBusy is high.
  VertexShare:
    summary: Share of an Adreno's shader working time that went to the vertex stage, binning included.
    reading: >-
      On a phone scene it is usually the small part. When it is large, reduce the vertex count; a lower resolution will
      gain little.
    caveat: The three stage shares always add up to 100, however idle the GPU was.
  FragmentShare:
    summary: Share of an Adreno's shader working time that went to fragment shaders.
    reading: When it leads and ShaderBusy is high, resolution, overdraw and material cost are what to cut.
    caveat: Blending and the loading and storing of tiles happen outside the shader cores and are not counted.
  ComputeShare:
    summary: Share of an Adreno's shader working time that went to compute shaders.
    reading: >-
      Compute shaders cannot use tile memory and read and write system memory directly, so a full-screen effect is often
      cheaper as a fragment shader.
  AluBusy:
    summary: Share of an Adreno's shader busy time in which the arithmetic units were working.
    reading: >-
      High means that shader math is the limit. Low under a high ShaderBusy means that the cores wait; see
      TextureFetchStall.
    caveat: It is a share of the cores' own busy time, so it can be high while the GPU is mostly idle.
  AluUtilization:
    summary: >-
      Arithmetic that vertex and fragment shaders completed on an Adreno, as a share of what the cores could do while
      busy.
    reading: >-
      Well below AluBusy means that instructions ran with lanes empty, because of diverging branches or tiny triangles.
  SpecialFunctionBusy:
    summary: >-
      Share of an Adreno's shader busy time in which the unit for reciprocals, roots, powers and sines was working.
    reading: Above AluBusy, that unit is the limit. Replace pow and trigonometry with products or short polynomials.
  ShaderStalled:
    summary: >-
      Share of GPU busy time in which the shader cores held work but could execute none of it. Adreno 6xx does
      not offer it.
    reading: >-
      The cores hide waits by switching waves, so a high value means long waits or too few waves. Check
      TextureFetchStall (Adreno) or TexUnitBusy (Intel), then simplify shaders that need many registers.
  ShaderOccupancy:
    summary: Share of an Intel GPU's places for waves that were filled, as a mean over the sample.
    reading: >-
      With few waves the cores cannot hide a wait for memory. A low value in a long pass points to small draws, small
      dispatches or barriers.
    caveat: From Broadwell to Ice Lake it takes a second pass.
  ShaderMemoryAccesses:
    summary: >-
      Requests that shaders on an Intel GPU made to load or store buffers and images. Texture lookups are not counted.
    reading: >-
      One request serves a whole wave. Many for each wave suggest data that could be packed, or kept in shared memory.
  ShaderAtomics:
    summary: Requests for atomic operations on memory that shaders on an Intel GPU made.
    reading: Atomics on one address run one after another. Add up within a work group first, and write once.
  ShaderBarriers:
    summary: Times that a wave on an Intel GPU reached a barrier of its work group.
    reading: >-
      Each makes the wave wait for the slowest of its group. Many, with a high ShaderStalled, call for fewer barriers or
      smaller groups.
