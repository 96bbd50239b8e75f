# Where the copies of each AMD block sit, for OpenGL and OpenCL, and for chips that no family describes.
# The facts follow GPUPerfAPI, Copyright (c) Advanced Micro Devices, Inc., and Mesa (both MIT).
#
# per        the part of the chip that has its own set of copies: chip (the default), engine or array
# count      how many copies such a part has (1 by default), or with `each`, how many for each unit, backend, slice
#            or engine
# mode       the shader stage that it counts. It is "all" for the blocks that the sequencer's stage mask also filters,
#            since beside one stage they would count that stage alone.
# sequencer  whether it counts the work of every SIMD below it
#
# A block that is not listed has one copy.
format: 1
# The constants in which a cut-down card can fall short of its chip.
sizes: [NUM_SHADER_ENGINES, NUM_SHADER_ARRAYS, NUM_CUS, NUM_SIMDS, NUM_PRIM_PIPES]
# Drivers report all 16 registers of a sequencer, and this constant says how many of them count.
sequencerSlots: SQ_MAX_COUNTERS
# The first that fits a chip applies.
architectures:
  rdna: {hasBlock: GL2C, family: [gfx10, compute-gfx10], simdsPerUnit: 2, blocks: {PA_SU: {per: array}}}
  rdna2: {hasBlock: GL2C, simdsPerUnit: 2}
  gcn: {simdsPerUnit: 4, blocks: {PA_SC: {per: engine}}}
blocks:
  CHC: {count: 4}
  GCEA: {each: slice}
  GL2A: {each: slice, count: 0.25}
  GL2C: {each: slice}
  IA: {each: engine, count: 0.5}
  PA_PH: {}
  TCA: {count: 2}
  TCC: {each: slice}

  GE_SE: {per: engine}
  GRBMSE: {per: engine}
  PA_SU: {per: engine}
  SPI: {per: engine}
  VGT: {per: engine}

  CB: {per: array, each: backend}
  DB: {per: array, each: backend}
  GL1A: {per: array, mode: all}
  GL1C: {per: array, count: 4, mode: all}
  GL1CG: {per: array, count: 4}
  PA_SC: {per: array, count: 2}
  RMI: {per: array, each: backend, count: 2}
  SX: {per: array}
  TA: {per: array, each: unit, mode: all}
  TCP: {per: array, each: unit, mode: all}
  TD: {per: array, each: unit, mode: all}
  UTCL1: {per: array, mode: all}

  SQ: {per: engine, mode: all, sequencer: true}
  SQ_ES: {like: SQ, mode: ES}
  SQ_GS: {like: SQ, mode: GS}
  SQ_VS: {like: SQ, mode: VS}
  SQ_PS: {like: SQ, mode: PS}
  SQ_LS: {like: SQ, mode: LS}
  SQ_HS: {like: SQ, mode: HS}
  SQ_CS: {like: SQ, mode: CS}
  SQG: {like: SQ, mode: all}
  SQG_GS: {like: SQG, mode: GS}
  SQG_PS: {like: SQG, mode: PS}
  SQG_HS: {like: SQG, mode: HS}
  SQG_CS: {like: SQG, mode: CS}
  SQWGP: {per: array, each: unit, count: 0.5, mode: all, sequencer: true}
  SQWGP_GS: {like: SQWGP, mode: GS}
  SQWGP_PS: {like: SQWGP, mode: PS}
  SQWGP_HS: {like: SQWGP, mode: HS}
  SQWGP_CS: {like: SQWGP, mode: CS}
