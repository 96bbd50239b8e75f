# Formulas follow GPUPerfAPI, Copyright (c) Advanced Micro Devices, Inc. (MIT).
format: 1
families:
  amd-rdna2:
    title: The texture units of gfx10.3 and later, which count quads of four pixels
    extends: amd-rdna
    without: [CSVALUBusy, CSSALUBusy]
    formulas:
      TexTriFilteringCount:
        formula: 4 * sum(TA.MIP_2_CYCLE_QUADS)
        differs: On gfx10.3 AMD reads only the first 64 texture units, and the largest chip has 80.
      NoTexTriFilteringCount:
        formula: 4 * sum(TA.MIP_1_CYCLE_QUADS)
        differs: On gfx10.3 AMD reads only the first 64 texture units, and the largest chip has 80.
      TexVolFilteringCount:
        formula: 4 * sum(TA.VOL_2_CYCLE_QUADS)
        differs: On gfx10.3 AMD reads only the first 64 texture units, and the largest chip has 80.
      NoTexVolFilteringCount:
        formula: 4 * sum(TA.VOL_1_CYCLE_QUADS)
        differs: On gfx10.3 AMD reads only the first 64 texture units, and the largest chip has 80.
