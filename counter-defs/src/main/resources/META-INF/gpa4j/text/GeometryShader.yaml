format: 1
counters:
  GSPrimsIn:
    summary: Primitives that entered the geometry shader. It is 0 when no draw has one.
    reading: If it equals all that a pass draws, check that a pass-through geometry shader has not been left attached.
  GSVerticesOut:
    summary: Vertices that geometry shaders emitted. It is 0 when no draw has one.
    reading: Each is stored and read back before it is rasterized, so cost follows this times the size of the outputs.
    caveat: >-
      From gfx9 on it is 0 in a sample that tessellates. On gfx10 and gfx10.3 it may miss draws that the driver runs as
      primitive shaders.
  GSVALUInstCount:
    summary: Mean vector arithmetic instructions that a wave of 64 geometry shader threads executed.
    reading: >-
      One thread makes all the vertices of its primitive in turn. Spreading them with layout(invocations = n) shortens
      it.
  GSSALUInstCount:
    summary: >-
      Mean scalar instructions that a wave of 64 geometry shader threads executed. These run once for the whole wave.
    reading: Every EmitVertex and loop step adds some, so it mostly reflects the longest output in the wave.
  GSVALUBusy:
    summary: Share of GPU busy time that the vector arithmetic units spent on geometry shaders, averaged over the chip.
    reading: It is usually far below GSBusy, which shows that moving the output, not computing it, is the cost.
  GSVALUBusyCycles:
    summary: Cycles that an average vector arithmetic unit spent on geometry shaders.
    reading: >-
      A vertex is transformed again for each primitive that uses it, so moving transforms to the vertex shader lowers
      this.
  GSSALUBusy:
    summary: Share of GPU busy time that the scalar units spent on geometry shaders, averaged over the chip.
    reading: It rises with loops over cube faces or shadow cascades, which instanced draws can replace.
  GSSALUBusyCycles:
    summary: Cycles that an average scalar unit spent on geometry shaders.
    reading: Divide by GSPrimsIn to compare the control flow cost of two ways to emit the same primitives.
  GSWavefronts:
    summary: Waves started for geometry shaders. On Intel a wave is one hardware thread, of 8, 16 or 32 lanes.
    reading: A large number is a reason to do the same work by instancing, or in the vertex shader.
