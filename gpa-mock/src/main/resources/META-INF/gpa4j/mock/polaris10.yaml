# Written by ShippedDevicesTest from the real driver, with no GPU under it.
format: 1
device:
  vendor: AMD
  name: AMD Radeon RX 580 Series (radeonsi, polaris10, ACO, DRM 3.49, 6.1.0)
  driver: 4.6 (Core Profile) Mesa 25.0.7-2~bpo12+1
  pciId: 0x67DF
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches, TessEvaluationInvocations,
  GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations, ComputeShaderInvocations, ClippingInputPrimitives,
  ClippingOutputPrimitives, SamplesPassed]
lacks:
  QueuedTime: only an OpenCL queue reports it
  StartDelay: only an OpenCL queue reports it
family: gfx8
chip: polaris10
constants:
  NUM_CUS: 36
  NUM_PRIM_PIPES: 4
  NUM_SHADER_ARRAYS: 4
  NUM_SHADER_ENGINES: 4
  NUM_SIMDS: 144
  SQ_MAX_COUNTERS: 8
  SU_CLOCKS_PRIM: 1
pools:
  SQ: 8
blocks:
  CB: {events: 405, slots: 4, copies: 8, readings: 2, wrapNanos: 3158064188}
  CPF: {events: 19, slots: 2, wrapNanos: 3158064188}
  DB: {events: 257, slots: 4, copies: 8, readings: 2, wrapNanos: 3158064188}
  GRBM: {events: 34, slots: 2, wrapNanos: 3158064188}
  GRBMSE: {events: 15, slots: 1, copies: 4, readings: 1, covers: 1, wrapNanos: 3158064188}
  PA_SU: {events: 154, slots: 4, copies: 4, readings: 1, wrapNanos: 3158064188}
  PA_SC: {events: 397, slots: 8, copies: 4, readings: 1, wrapNanos: 3158064188}
  SPI: {events: 197, slots: 6, copies: 4, readings: 1, wrapNanos: 3158064188}
  SQ: {events: 273, slots: 8, mode: all, pool: SQ, copies: 4, readings: 1, wrapNanos: 87724005}
  SQ_ES: {events: 273, slots: 8, mode: ES, pool: SQ, copies: 4, readings: 1, wrapNanos: 87724005}
  SQ_GS: {events: 273, slots: 8, mode: GS, pool: SQ, copies: 4, readings: 1, wrapNanos: 87724005}
  SQ_VS: {events: 273, slots: 8, mode: VS, pool: SQ, copies: 4, readings: 1, wrapNanos: 87724005}
  SQ_PS: {events: 273, slots: 8, mode: PS, pool: SQ, copies: 4, readings: 1, wrapNanos: 87724005}
  SQ_LS: {events: 273, slots: 8, mode: LS, pool: SQ, copies: 4, readings: 1, wrapNanos: 87724005}
  SQ_HS: {events: 273, slots: 8, mode: HS, pool: SQ, copies: 4, readings: 1, wrapNanos: 87724005}
  SQ_CS: {events: 273, slots: 8, mode: CS, pool: SQ, copies: 4, readings: 1, wrapNanos: 87724005}
  SX: {events: 34, slots: 4, copies: 4, readings: 1, wrapNanos: 3158064188}
  TA: {events: 119, slots: 2, mode: all, copies: 36, readings: 9, wrapNanos: 3158064188}
  TCA: {events: 35, slots: 4, mode: all, copies: 2, wrapNanos: 3158064188}
  TCC: {events: 192, slots: 4, mode: all, copies: 8, wrapNanos: 3158064188}
  TD: {events: 55, slots: 2, mode: all, copies: 36, readings: 9, wrapNanos: 3158064188}
  TCP: {events: 180, slots: 4, mode: all, copies: 36, readings: 9, wrapNanos: 3158064188}
  GDS: {events: 121, slots: 4, wrapNanos: 3158064188}
  VGT: {events: 147, slots: 4, copies: 4, readings: 1, wrapNanos: 3158064188}
  IA: {events: 24, slots: 4, copies: 2, readings: 1, wrapNanos: 3158064188}
  WD: {events: 37, slots: 4, wrapNanos: 3158064188}
  CPG: {events: 48, slots: 2, wrapNanos: 3158064188}
  CPC: {events: 24, slots: 2, wrapNanos: 3158064188}
