format: 1
counters:
  PrimitivesIn:
    summary: Primitives that reached the fixed clipping and culling stage, after tessellation and geometry shaders.
    reading: >-
      For plain draws it should equal the triangles submitted, which makes it a good check that hardware counters work.
    caveat: >-
      The driver's own draws, such as some clears, add to it. From gfx10 on the driver may cull triangles in the shader,
      before they are counted.
  CulledPrims:
    summary: Primitives dropped before rasterization for facing the wrong way, having no area or lying outside the view.
    reading: >-
      About half of PrimitivesIn is normal for closed meshes. Much more means that vertices are shaded for nothing, so
      cull objects earlier or use coarser meshes.
  ClippedPrims:
    summary: >-
      Primitives that had to be cut against the view volume or a user clip plane. Those wholly outside are not counted.
    reading: >-
      Cutting is much slower than culling, so this should be a tiny part of PrimitivesIn. Look for geometry through the
      near plane, or for gl_ClipDistance.
  PAStalledOnRasterizer:
    summary: >-
      Share of GPU busy time in which the worst-hit primitive assembler had a primitive ready that the rasterizer could
      not take.
    reading: >-
      High is normal with large triangles and means that the limit is on the pixel side. Near 0 in a slow pass, look at
      the geometry stages.
  PAStalledOnRasterizerCycles:
    summary: Cycles in which the worst-hit primitive assembler waited for the rasterizer.
    reading: Geometry can grow by about this many cycles before it starts to slow the pass.
  InputPrimitives:
    summary: Primitives that reached an Adreno's triangle set-up, before clipping and culling.
    reading: Compare it with PrimitivesSubmitted. A multiple of that shows how often the geometry is replayed for tiles.
    caveat: A primitive can be counted once while binning and again for every tile that it touches.
  PrimitivesRejected:
    summary: Share of InputPrimitives dropped at once for lying wholly outside the view. Back faces are not counted.
    reading: More than a few percent means that objects out of view are being drawn, so cull them on the CPU.
  PrimitivesClipped:
    summary: Share of InputPrimitives that had to be cut at the edge of the view volume.
    reading: >-
      It should be a few percent at most. Large triangles close to the camera, such as floors and sky boxes, raise it.
  VerticesPerInputPrimitive:
    summary: Mean vertex shader runs for each primitive that reached triangle set-up. Adreno 7xx does not offer it.
    reading: >-
      Below 1 is a well indexed mesh and 3 is none of its vertices reused. A tiler shades vertices more than once, so
      reuse pays off more than on a desktop GPU.
  ReusedVertices:
    summary: Vertices that an Adreno found in its cache of shaded vertices and did not shade again.
    reading: For a well ordered mesh it is several times VertexInvocations. 0 means that the draws have no indices.
  FragmentsPerVisiblePrimitive:
    summary: Mean fragments shaded for each primitive that survived an Adreno's clipping and culling.
    reading: >-
      Under about 10, triangles are too small for the shader cores, which work on blocks of 2 by 2 pixels. Use coarser
      meshes at a distance.
    caveat: A primitive that spans several tiles is counted in each, which lowers it.
