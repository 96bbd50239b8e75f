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
