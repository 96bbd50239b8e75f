# Written by ShippedDevicesTest from the real driver, with no GPU under it.
format: 1
device:
  vendor: AMD
  name: AMD Radeon RX Vega (radeonsi, vega10, ACO, DRM 3.49, 6.1.0)
  driver: 4.6 (Core Profile) Mesa 25.0.7-2~bpo12+1
  pciId: 0x687F
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches, TessEvaluationInvocations,
  GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations, ComputeShaderInvocations, ClippingInputPrimitives,
  ClippingOutputPrimitives, SamplesPassed]
lacks:
  QueuedTime: only an OpenCL queue reports it
  StartDelay: only an OpenCL queue reports it
family: gfx9
chip: vega10
constants:
  NUM_CUS: 64
  NUM_PRIM_PIPES: 4
  NUM_SHADER_ARRAYS: 4
  NUM_SHADER_ENGINES: 4
  NUM_SIMDS: 256
  SQ_MAX_COUNTERS: 8
  SU_CLOCKS_PRIM: 1
pools:
  SQ: 8
blocks:
  CB: {events: 438, slots: 4, copies: 16, readings: 4, wrapNanos: 2634949261}
  CPF: {events: 32, slots: 2, wrapNanos: 2634949261}
  DB: {events: 328, slots: 4, copies: 16, readings: 4, wrapNanos: 2634949261}
  GRBM: {events: 38, slots: 2, wrapNanos: 2634949261}
  GRBMSE: {events: 16, slots: 1, copies: 4, readings: 1, covers: 1, wrapNanos: 2634949261}
  PA_SU: {events: 292, slots: 4, copies: 4, readings: 1, wrapNanos: 2634949261}
  PA_SC: {events: 491, slots: 8, copies: 4, readings: 1, wrapNanos: 2634949261}
  SPI: {events: 196, slots: 6, copies: 4, readings: 1, wrapNanos: 2634949261}
  SQ: {events: 374, slots: 8, mode: all, pool: SQ, copies: 4, readings: 1, wrapNanos: 41171082}
  SQ_ES: {events: 374, slots: 8, mode: ES, pool: SQ, copies: 4, readings: 1, wrapNanos: 41171082}
  SQ_GS: {events: 374, slots: 8, mode: GS, pool: SQ, copies: 4, readings: 1, wrapNanos: 41171082}
  SQ_VS: {events: 374, slots: 8, mode: VS, pool: SQ, copies: 4, readings: 1, wrapNanos: 41171082}
  SQ_PS: {events: 374, slots: 8, mode: PS, pool: SQ, copies: 4, readings: 1, wrapNanos: 41171082}
  SQ_LS: {events: 374, slots: 8, mode: LS, pool: SQ, copies: 4, readings: 1, wrapNanos: 41171082}
  SQ_HS: {events: 374, slots: 8, mode: HS, pool: SQ, copies: 4, readings: 1, wrapNanos: 41171082}
  SQ_CS: {events: 374, slots: 8, mode: CS, pool: SQ, copies: 4, readings: 1, wrapNanos: 41171082}
  SX: {events: 208, slots: 4, copies: 4, readings: 1, wrapNanos: 2634949261}
  TA: {events: 119, slots: 2, mode: all, copies: 64, readings: 16, wrapNanos: 2634949261}
  TCA: {events: 35, slots: 4, mode: all, copies: 2, wrapNanos: 2634949261}
  TCC: {events: 256, slots: 4, mode: all, copies: 16, wrapNanos: 2634949261}
  TD: {events: 57, slots: 2, mode: all, copies: 64, readings: 16, wrapNanos: 2634949261}
  TCP: {events: 85, slots: 4, mode: all, copies: 64, readings: 16, wrapNanos: 2634949261}
  GDS: {events: 121, slots: 4, wrapNanos: 2634949261}
  VGT: {events: 148, slots: 4, copies: 4, readings: 1, wrapNanos: 2634949261}
  IA: {events: 32, slots: 4, copies: 2, readings: 1, wrapNanos: 2634949261}
  WD: {events: 58, slots: 4, wrapNanos: 2634949261}
  CPG: {events: 59, slots: 2, wrapNanos: 2634949261}
  CPC: {events: 35, slots: 2, wrapNanos: 2634949261}
