format: 1
counters:
  PostTessPrimsOut:
    summary: Primitives that tessellation produced. It is 0 without tessellation.
    reading: >-
      Compare it with the pixels that the object covers. At fewer than about 10 pixels a triangle, lower the levels.
    caveat: On gfx10 it is read at the input of the geometry stage, so plain draws in the same sample can add to it.
  PostTessVALUInstCount:
    summary: >-
      Mean vector arithmetic instructions that a wave executed in the tessellation evaluation shader and any geometry
      shader after it. A wave is 32 or 64 threads that run in step.
    reading: Every generated vertex pays this. Move whatever is constant over a patch into the control shader.
    caveat: Undefined without tessellation.
  PostTessSALUInstCount:
    summary: >-
      Mean scalar instructions that a wave executed in the shaders behind the tessellator. These run once for the whole
      wave.
    reading: Loops over noise octaves or terrain layers raise it; it matters only as it nears PostTessVALUInstCount.
    caveat: Undefined without tessellation.
  PostTessVALUBusy:
    summary: >-
      Share of GPU busy time that the vector arithmetic units spent on the shaders behind the tessellator, averaged over
      the chip.
    reading: >-
      High means that evaluating the surface is the cost. Low under a high PostTessellationBusy points to displacement
      lookups or the rasterizer.
  PostTessVALUBusyCycles:
    summary: Cycles that an average vector arithmetic unit spent on the shaders behind the tessellator.
    reading: Use it to compare computing a displacement with reading it from a texture.
  PostTessSALUBusy:
    summary: >-
      Share of GPU busy time that the scalar units spent on the shaders behind the tessellator, averaged over the chip.
    reading: If it rivals PostTessVALUBusy, give the evaluation shader's loops constant bounds so that they unroll.
  PostTessSALUBusyCycles:
    summary: Cycles that an average scalar unit spent on the shaders behind the tessellator.
    reading: It grows with the generated vertices, so compare shaders only at the same tessellation levels.
