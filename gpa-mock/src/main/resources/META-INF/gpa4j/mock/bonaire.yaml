# Written by ShippedDevicesTest from the real driver, with no GPU under it.
format: 1
device:
  vendor: AMD
  name: AMD Radeon R7 200 Series (radeonsi, bonaire, ACO, DRM 3.49, 6.1.0)
  driver: 4.6 (Core Profile) Mesa 25.0.7-2~bpo12+1
  pciId: 0x6658
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches, TessEvaluationInvocations,
  GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations, ComputeShaderInvocations, ClippingInputPrimitives,
  ClippingOutputPrimitives, SamplesPassed]
lacks:
  QueuedTime: only an OpenCL queue reports it
  StartDelay: only an OpenCL queue reports it
family: gfx7
chip: bonaire
constants:
  NUM_CUS: 14
  NUM_PRIM_PIPES: 2
  NUM_SHADER_ARRAYS: 2
  NUM_SHADER_ENGINES: 2
  NUM_SIMDS: 56
  SQ_MAX_COUNTERS: 8
  SU_CLOCKS_PRIM: 1
pools:
  SQ: 8
blocks:
  CB: {events: 226, slots: 4, copies: 4, readings: 2, wrapNanos: 3995318414}
  CPF: {events: 17, slots: 2, wrapNanos: 3995318414}
  DB: {events: 257, slots: 4, copies: 4, readings: 2, wrapNanos: 3995318414}
  GRBM: {events: 34, slots: 2, wrapNanos: 3995318414}
  GRBMSE: {events: 15, slots: 1, copies: 2, readings: 1, covers: 1, wrapNanos: 3995318414}
  PA_SU: {events: 153, slots: 4, copies: 2, readings: 1, wrapNanos: 3995318414}
  PA_SC: {events: 395, slots: 8, copies: 2, readings: 1, wrapNanos: 3995318414}
  SPI: {events: 186, slots: 6, copies: 2, readings: 1, wrapNanos: 3995318414}
  SQ: {events: 252, slots: 8, mode: all, pool: SQ, copies: 2, readings: 1, wrapNanos: 142689943}
  SQ_ES: {events: 252, slots: 8, mode: ES, pool: SQ, copies: 2, readings: 1, wrapNanos: 142689943}
  SQ_GS: {events: 252, slots: 8, mode: GS, pool: SQ, copies: 2, readings: 1, wrapNanos: 142689943}
  SQ_VS: {events: 252, slots: 8, mode: VS, pool: SQ, copies: 2, readings: 1, wrapNanos: 142689943}
  SQ_PS: {events: 252, slots: 8, mode: PS, pool: SQ, copies: 2, readings: 1, wrapNanos: 142689943}
  SQ_LS: {events: 252, slots: 8, mode: LS, pool: SQ, copies: 2, readings: 1, wrapNanos: 142689943}
  SQ_HS: {events: 252, slots: 8, mode: HS, pool: SQ, copies: 2, readings: 1, wrapNanos: 142689943}
  SQ_CS: {events: 252, slots: 8, mode: CS, pool: SQ, copies: 2, readings: 1, wrapNanos: 142689943}
  SX: {events: 32, slots: 4, copies: 2, readings: 1, wrapNanos: 3995318414}
  TA: {events: 111, slots: 2, mode: all, copies: 14, readings: 7, wrapNanos: 3995318414}
  TCA: {events: 39, slots: 4, mode: all, copies: 2, wrapNanos: 3995318414}
  TCC: {events: 160, slots: 4, mode: all, copies: 4, wrapNanos: 3995318414}
  TD: {events: 55, slots: 2, mode: all, copies: 14, readings: 7, wrapNanos: 3995318414}
  TCP: {events: 154, slots: 4, mode: all, copies: 14, readings: 7, wrapNanos: 3995318414}
  GDS: {events: 121, slots: 4, wrapNanos: 3995318414}
  VGT: {events: 140, slots: 4, copies: 2, readings: 1, wrapNanos: 3995318414}
  IA: {events: 22, slots: 4, wrapNanos: 3995318414}
  WD: {events: 22, slots: 4, wrapNanos: 3995318414}
  CPG: {events: 46, slots: 2, wrapNanos: 3995318414}
  CPC: {events: 22, slots: 2, wrapNanos: 3995318414}
