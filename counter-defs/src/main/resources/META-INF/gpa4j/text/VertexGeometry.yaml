format: 1
counters:
  VsGsVerticesIn:
    summary: >-
      Vertices that entered the vertex shader, in a sample without tessellation. Reused vertices are not counted again.
    reading: >-
      Close to three times VsGsPrimsIn means that triangles share no vertices, so index the mesh and order it for reuse.
    caveat: It is 0 for a sample that holds any tessellated draw.
  VsGsPrimsIn:
    summary: Primitives that entered the combined vertex and geometry stage, in a sample without tessellation.
    reading: >-
      Where PrimitivesIn is larger, a geometry shader added primitives; where it is smaller, shaders culled some before
      the fixed stages saw them.
    caveat: It is 0 for a sample that holds any tessellated draw.
  VsGsVALUInstCount:
    summary: >-
      Mean vector arithmetic instructions that a wave of vertex or geometry threads executed. A wave is 32 or 64 threads
      that run in step.
    reading: >-
      It is the length of the vertex shader as it really ran. Look for matrix products that could be done once on the
      CPU.
    caveat: >-
      Undefined when the sample tessellates. If any draw ran in the hardware's geometry stage, only such draws are
      averaged.
  VsGsSALUInstCount:
    summary: >-
      Mean scalar instructions that a wave of vertex or geometry threads executed. These run once for the whole wave, on
      uniform values and branches.
    reading: >-
      A large count comes from loops and from setting up many vertex buffers, and matters only if it nears
      VsGsVALUInstCount.
    caveat: Undefined when the sample tessellates.
  VsGsVALUBusy:
    summary: >-
      Share of GPU busy time that the vector arithmetic units spent on vertex and geometry shaders, averaged over the
      chip.
    reading: >-
      Low while VsGsBusy is high means that these shaders wait for attributes or for the rasterizer, so simpler math
      will not help.
  VsGsVALUBusyCycles:
    summary: Cycles that an average vector arithmetic unit spent on vertex and geometry shaders.
    reading: Set it beside PSVALUBusyCycles before moving a calculation from the pixel shader to the vertex shader.
  VsGsSALUBusy:
    summary: Share of GPU busy time that the scalar units spent on vertex and geometry shaders, averaged over the chip.
    reading: It is normally a few percent. More points to a loop over bones or lights with much indexing of uniforms.
  VsGsSALUBusyCycles:
    summary: Cycles that an average scalar unit spent on vertex and geometry shaders.
    reading: It is paid for each wave however few vertices it holds, so it falls when tiny draws are merged.
