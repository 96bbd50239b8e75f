format: 1
counters:
  HSPatches:
    summary: Work items that entered the tessellation control (hull) stage, which AMD reports as patches.
    reading: It is 0 when nothing is tessellated, and rises in step with the patches drawn.
    caveat: >-
      The event behind it is named for control points. Check it against TessControlPatches before relying on its scale.
  HSVALUInstCount:
    summary: Mean vector arithmetic instructions that a wave of 64 tessellation control threads executed.
    reading: There is a thread for each output control point, so per-patch math that every thread repeats shows in full.
  HSSALUInstCount:
    summary: >-
      Mean scalar instructions that a wave of 64 tessellation control threads executed. These run once for the whole
      wave.
    reading: Each branch on gl_InvocationID adds to it. Gather per-patch work under one such branch.
  HSVALUBusy:
    summary: >-
      Share of GPU busy time that the vector arithmetic units spent on tessellation control shaders, averaged over the
      chip.
    reading: It is usually tiny, which leaves room for culling patches in the control shader.
  HSVALUBusyCycles:
    summary: Cycles that an average vector arithmetic unit spent on tessellation control shaders.
    reading: A smarter choice of levels is worth having if it adds less here than it removes from DSVALUBusyCycles.
  HSSALUBusy:
    summary: Share of GPU busy time that the scalar units spent on tessellation control shaders, averaged over the chip.
    reading: If it is noticeable, unroll the control shader's loops over edges or planes.
  HSSALUBusyCycles:
    summary: Cycles that an average scalar unit spent on tessellation control shaders.
    reading: Next to HSBusyCycles, it shows how little or how much of the stage's time is control flow.
  HSWavefronts:
    summary: >-
      Waves started for tessellation control shaders. On Intel a wave is one hardware thread, of 8, 16 or 32 lanes.
    reading: It follows the number of patches, so cull patches before drawing them to lower it.
