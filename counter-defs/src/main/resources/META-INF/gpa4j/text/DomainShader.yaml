format: 1
counters:
  DSVerticesIn:
    summary: Vertices that the tessellator generated for the evaluation (domain) shader. It is 0 without tessellation.
    reading: Aim for no more than one for every few pixels that the object covers; more adds no visible detail.
    caveat: In a sample that mixes tessellated and plain draws, the plain draws' vertices are counted here.
  DSVALUInstCount:
    summary: Mean vector arithmetic instructions that a wave of 64 tessellation evaluation threads executed.
    reading: Higher-order surfaces and rebuilt normals show here. Precompute their coefficients once for each patch.
    caveat: Undefined without tessellation.
  DSSALUInstCount:
    summary: >-
      Mean scalar instructions that a wave of 64 tessellation evaluation threads executed. These run once for the whole
      wave.
    reading: A jump after a small edit usually means that a loop over control points is no longer unrolled.
    caveat: Undefined without tessellation.
  DSVALUBusy:
    summary: >-
      Share of GPU busy time that the vector arithmetic units spent on tessellation evaluation shaders, averaged over
      the chip.
    reading: >-
      If it is low while DSBusy is high, the shader waits for its displacement map, so sample a smaller mip level.
  DSVALUBusyCycles:
    summary: Cycles that an average vector arithmetic unit spent on tessellation evaluation shaders.
    reading: >-
      Compare it with the VSVALUBusyCycles of a mesh subdivided in advance to see what tessellating costs in arithmetic.
  DSSALUBusy:
    summary: >-
      Share of GPU busy time that the scalar units spent on tessellation evaluation shaders, averaged over the chip.
    reading: Expect a small fraction of DSVALUBusy. More means branches on uniforms that a shader variant could remove.
  DSSALUBusyCycles:
    summary: Cycles that an average scalar unit spent on tessellation evaluation shaders.
    reading: It scales with DSVerticesIn; a rise beyond that comes from the shader's control flow.
  DSWavefronts:
    summary: >-
      Waves started for tessellation evaluation shaders. On Intel a wave is one hardware thread, of 8, 16 or 32 lanes.
    reading: It follows the tessellation levels, and should fall as the camera moves away.
