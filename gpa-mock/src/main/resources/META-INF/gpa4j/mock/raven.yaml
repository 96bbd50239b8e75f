# Written by ShippedDevicesTest from the real driver, with no GPU under it.
format: 1
device:
  vendor: AMD
  name: AMD Radeon Vega 10 Graphics (radeonsi, raven, ACO, DRM 3.49, 6.1.0)
  driver: 4.6 (Core Profile) Mesa 25.0.7-2~bpo12+1
  pciId: 0x15D8
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches, TessEvaluationInvocations,
  GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations, ComputeShaderInvocations, ClippingInputPrimitives,
  ClippingOutputPrimitives, SamplesPassed]
lacks:
  QueuedTime: only an OpenCL queue reports it
  StartDelay: only an OpenCL queue reports it
family: gfx9
chip: raven
constants:
  NUM_CUS: 10
  NUM_PRIM_PIPES: 1
  NUM_SHADER_ARRAYS: 1
  NUM_SHADER_ENGINES: 1
  NUM_SIMDS: 40
  SQ_MAX_COUNTERS: 8
  SU_CLOCKS_PRIM: 1
pools:
  SQ: 8
blocks:
  CB: {events: 438, slots: 4, copies: 2, readings: 1, covers: 1, wrapNanos: 1431655765}
  CPF: {events: 32, slots: 2, wrapNanos: 1431655765}
  DB: {events: 328, slots: 4, copies: 2, readings: 1, covers: 1, wrapNanos: 1431655765}
  GRBM: {events: 38, slots: 2, wrapNanos: 1431655765}
  GRBMSE: {events: 16, slots: 1, wrapNanos: 1431655765}
  PA_SU: {events: 292, slots: 4, wrapNanos: 1431655765}
  PA_SC: {events: 491, slots: 8, wrapNanos: 1431655765}
  SPI: {events: 196, slots: 6, wrapNanos: 1431655765}
  SQ: {events: 374, slots: 8, mode: all, pool: SQ, wrapNanos: 35791394}
  SQ_ES: {events: 374, slots: 8, mode: ES, pool: SQ, wrapNanos: 35791394}
  SQ_GS: {events: 374, slots: 8, mode: GS, pool: SQ, wrapNanos: 35791394}
  SQ_VS: {events: 374, slots: 8, mode: VS, pool: SQ, wrapNanos: 35791394}
  SQ_PS: {events: 374, slots: 8, mode: PS, pool: SQ, wrapNanos: 35791394}
  SQ_LS: {events: 374, slots: 8, mode: LS, pool: SQ, wrapNanos: 35791394}
  SQ_HS: {events: 374, slots: 8, mode: HS, pool: SQ, wrapNanos: 35791394}
  SQ_CS: {events: 374, slots: 8, mode: CS, pool: SQ, wrapNanos: 35791394}
  SX: {events: 208, slots: 4, wrapNanos: 1431655765}
  TA: {events: 119, slots: 2, mode: all, copies: 10, wrapNanos: 1431655765}
  TCA: {events: 35, slots: 4, mode: all, copies: 2, wrapNanos: 1431655765}
  TCC: {events: 256, slots: 4, mode: all, copies: 4, wrapNanos: 1431655765}
  TD: {events: 57, slots: 2, mode: all, copies: 10, wrapNanos: 1431655765}
  TCP: {events: 85, slots: 4, mode: all, copies: 10, wrapNanos: 1431655765}
  GDS: {events: 121, slots: 4, wrapNanos: 1431655765}
  VGT: {events: 148, slots: 4, wrapNanos: 1431655765}
  IA: {events: 32, slots: 4, wrapNanos: 1431655765}
  WD: {events: 58, slots: 4, wrapNanos: 1431655765}
  CPG: {events: 59, slots: 2, wrapNanos: 1431655765}
  CPC: {events: 35, slots: 2, wrapNanos: 1431655765}
