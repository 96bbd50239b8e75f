format: 1
counters:
  PSPixelsOut:
    summary: Pixels that pixel shaders sent on to the color and depth units. Discarded pixels are not counted.
    reading: Divide by the target's size for the overdraw that was really paid for.
    caveat: A pixel written to several render targets may count once for each.
  PSExportStalls:
    summary: Share of GPU busy time in which finished pixels waited for the worst-hit color and depth unit to take them.
    reading: >-
      High means that output limits the pass, not shading. Use narrower formats, fewer render targets or less blending.
  PSExportStallsCycles:
    summary: Cycles in which finished pixels waited for the worst-hit color and depth unit.
    reading: It is a rough ceiling on what a smaller G-buffer or half-resolution particles could save.
  PSVALUInstCount:
    summary: Mean vector arithmetic instructions that a wave of 64 pixel shader threads executed.
    reading: It is the shader's length as it really ran, so it shows whether an early exit is being taken.
    caveat: A branch is skipped only when all 64 pixels skip it.
  PSSALUInstCount:
    summary: >-
      Mean scalar instructions that a wave of 64 pixel shader threads executed. These run once for the whole wave, on
      uniform values and branches.
    reading: Light loops with uniform bounds show here. Work moved here from PSVALUInstCount is usually a gain.
  PSVALUBusy:
    summary: Share of GPU busy time that the vector arithmetic units spent on pixel shaders, averaged over the chip.
    reading: >-
      Above about 70, the pass is limited by shader math. If both this and TexUnitBusy are low, the shader may use too
      many registers to hide its waits.
  PSVALUBusyCycles:
    summary: Cycles that an average vector arithmetic unit spent on pixel shaders.
    reading: The pass cannot take fewer cycles than this, however fast its textures are.
  PSSALUBusy:
    summary: Share of GPU busy time that the scalar units spent on pixel shaders, averaged over the chip.
    reading: >-
      One scalar unit serves four vector units, so a shader full of branches can be limited here. Compile variants in
      place of one general shader.
  PSSALUBusyCycles:
    summary: Cycles that an average scalar unit spent on pixel shaders.
    reading: It shows what a material's feature switches cost, when compared with a variant that has them compiled out.
  PSWavefronts:
    summary: Waves started for pixel shaders. On Intel a wave is one hardware thread, of 8, 16 or 32 lanes.
    reading: >-
      Divide FragmentShaderInvocations by it. Far fewer than 16 fragments to a wave means lanes left idle by tiny
      triangles.
  PixelsRasterized:
    summary: Pixels that an Intel GPU's rasterizer produced, before any depth test.
    reading: >-
      Divide by the target's size for the depth complexity. Little of it should reach PSPixelsOut twice in an opaque
      pass.
    caveat: >-
      Before Lunar Lake it counts whole quads of 2 by 2, so the edges of triangles add pixels that they do not cover.
  PixelsDiscarded:
    summary: Pixels that pixel shaders on an Intel GPU ran for and then discarded.
    reading: >-
      They are shaded for nothing, and delay depth writes. Cut the geometry of foliage and particles closer to the
      visible shape.
