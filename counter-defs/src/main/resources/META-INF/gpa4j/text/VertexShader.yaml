format: 1
counters:
  VSVerticesIn:
    summary: Vertices that entered the vertex shader. Reused vertices are not counted again.
    reading: >-
      Compare it with PrimitivesIn: about 0.7 for each triangle is a well ordered mesh, and 3 is one without reuse.
    caveat: >-
      In a sample that mixes kinds of draw, only the tessellated ones are counted, or else only those with a geometry
      shader.
  VSVALUInstCount:
    summary: Mean vector arithmetic instructions that a wave of 64 vertex shader threads executed.
    reading: Skinning and per-vertex lighting show here. Multiply by VSVerticesIn to rank passes by vertex arithmetic.
    caveat: Where the threads of a wave branch differently, both sides are counted.
  VSSALUInstCount:
    summary: >-
      Mean scalar instructions that a wave of 64 vertex shader threads executed. These run once for the whole wave, on
      uniform values and branches.
    reading: Scalar work overlaps vector work, so it is nearly free while it stays below VSVALUInstCount.
  VSVALUBusy:
    summary: Share of GPU busy time that the vector arithmetic units spent on vertex shaders, averaged over the chip.
    reading: >-
      If it is small while VSBusy is large, shrink the vertex format or the shader's outputs, and leave its math alone.
  VSVALUBusyCycles:
    summary: Cycles that an average vector arithmetic unit spent on vertex shaders.
    reading: If it repeats in the shadow, depth and color passes, skinning once into a buffer saves all but one.
  VSSALUBusy:
    summary: Share of GPU busy time that the scalar units spent on vertex shaders, averaged over the chip.
    reading: It seldom limits a pass. If it exceeds VSVALUBusy, replace branches on uniforms with shader variants.
  VSSALUBusyCycles:
    summary: Cycles that an average scalar unit spent on vertex shaders.
    reading: Use it to check that specializing a general-purpose vertex shader really removed its uniform branches.
  VSWavefronts:
    summary: Waves started for vertex shaders. On Intel a wave is one hardware thread, of 8, 16 or 32 lanes.
    reading: >-
      Set it beside PSWavefronts: as many waves for vertices as for pixels means meshes too fine for their size on
      screen.
