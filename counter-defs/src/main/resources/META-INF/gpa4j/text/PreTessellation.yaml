format: 1
counters:
  PreTessVerticesIn:
    summary: Control points that entered the shaders ahead of the tessellator. It is 0 without tessellation.
    reading: >-
      Each patch shades its own control points, so expect patches times patch size. Fewer, larger patches lower it.
  PreTessVALUInstCount:
    summary: >-
      Mean vector arithmetic instructions that a wave executed in the vertex and tessellation control shaders together.
      A wave is 32 or 64 threads that run in step.
    reading: >-
      Working out tessellation levels from screen size shows here. It pays for itself if it lowers PostTessPrimsOut.
  PreTessSALUInstCount:
    summary: >-
      Mean scalar instructions that a wave executed in the vertex and tessellation control shaders together. These run
      once for the whole wave.
    reading: >-
      Part of it is the driver's own code that joins the two shaders, so it never falls to 0; watch changes, not the
      level.
  PreTessVALUBusy:
    summary: >-
      Share of GPU busy time that the vector arithmetic units spent on the shaders ahead of the tessellator, averaged
      over the chip.
    reading: >-
      It should be well below PostTessVALUBusy. If not, the levels are too low for tessellation to be worth its cost.
  PreTessVALUBusyCycles:
    summary: Cycles that an average vector arithmetic unit spent on the shaders ahead of the tessellator.
    reading: Compare what a patch culling test adds here with what it takes from PostTessVALUBusyCycles.
  PreTessSALUBusy:
    summary: >-
      Share of GPU busy time that the scalar units spent on the shaders ahead of the tessellator, averaged over the
      chip.
    reading: More than a few percent suggests that the control shader loops over control points or frustum planes.
  PreTessSALUBusyCycles:
    summary: Cycles that an average scalar unit spent on the shaders ahead of the tessellator.
    reading: >-
      It follows the number of patches and not their levels, so only drawing fewer patches or simplifying the shader
      lowers it.
