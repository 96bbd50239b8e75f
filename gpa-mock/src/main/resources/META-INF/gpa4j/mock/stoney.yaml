# Written by ShippedDevicesTest from the real driver, with no GPU under it.
format: 1
device:
  vendor: AMD
  name: AMD Radeon R3 Graphics (radeonsi, stoney, ACO, DRM 3.49, 6.1.0)
  driver: 4.5 (Core Profile) Mesa 25.0.7-2~bpo12+1
  pciId: 0x98E4
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches, TessEvaluationInvocations,
  GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations, ComputeShaderInvocations, ClippingInputPrimitives,
  ClippingOutputPrimitives, SamplesPassed]
lacks:
  QueuedTime: only an OpenCL queue reports it
  StartDelay: only an OpenCL queue reports it
family: gfx8
chip: stoney
constants:
  NUM_CUS: 3
  NUM_PRIM_PIPES: 1
  NUM_SHADER_ARRAYS: 1
  NUM_SHADER_ENGINES: 1
  NUM_SIMDS: 12
  SQ_MAX_COUNTERS: 8
  SU_CLOCKS_PRIM: 1
pools:
  SQ: 8
blocks:
  CB: {events: 405, slots: 4, wrapNanos: 1431655765}
  CPF: {events: 19, slots: 2, wrapNanos: 1431655765}
  DB: {events: 257, slots: 4, wrapNanos: 1431655765}
  GRBM: {events: 34, slots: 2, wrapNanos: 1431655765}
  GRBMSE: {events: 15, slots: 1, wrapNanos: 1431655765}
  PA_SU: {events: 154, slots: 4, wrapNanos: 1431655765}
  PA_SC: {events: 397, slots: 8, wrapNanos: 1431655765}
  SPI: {events: 197, slots: 6, wrapNanos: 1431655765}
  SQ: {events: 273, slots: 8, mode: all, pool: SQ, wrapNanos: 119304647}
  SQ_ES: {events: 273, slots: 8, mode: ES, pool: SQ, wrapNanos: 119304647}
  SQ_GS: {events: 273, slots: 8, mode: GS, pool: SQ, wrapNanos: 119304647}
  SQ_VS: {events: 273, slots: 8, mode: VS, pool: SQ, wrapNanos: 119304647}
  SQ_PS: {events: 273, slots: 8, mode: PS, pool: SQ, wrapNanos: 119304647}
  SQ_LS: {events: 273, slots: 8, mode: LS, pool: SQ, wrapNanos: 119304647}
  SQ_HS: {events: 273, slots: 8, mode: HS, pool: SQ, wrapNanos: 119304647}
  SQ_CS: {events: 273, slots: 8, mode: CS, pool: SQ, wrapNanos: 119304647}
  SX: {events: 34, slots: 4, wrapNanos: 1431655765}
  TA: {events: 119, slots: 2, mode: all, copies: 3, wrapNanos: 1431655765}
  TCA: {events: 35, slots: 4, mode: all, copies: 2, wrapNanos: 1431655765}
  TCC: {events: 192, slots: 4, mode: all, copies: 2, wrapNanos: 1431655765}
  TD: {events: 55, slots: 2, mode: all, copies: 3, wrapNanos: 1431655765}
  TCP: {events: 180, slots: 4, mode: all, copies: 3, wrapNanos: 1431655765}
  GDS: {events: 121, slots: 4, wrapNanos: 1431655765}
  VGT: {events: 147, slots: 4, wrapNanos: 1431655765}
  IA: {events: 24, slots: 4, wrapNanos: 1431655765}
  WD: {events: 37, slots: 4, wrapNanos: 1431655765}
  CPG: {events: 48, slots: 2, wrapNanos: 1431655765}
  CPC: {events: 24, slots: 2, wrapNanos: 1431655765}
