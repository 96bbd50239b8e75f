# Written by ShippedDevicesTest from the real driver, with no GPU under it.
format: 1
device:
  vendor: AMD
  name: AMD Radeon RX 550 / 550 Series (radeonsi, polaris12, ACO, DRM 3.49, 6.1.0)
  driver: 4.6 (Core Profile) Mesa 25.0.7-2~bpo12+1
  pciId: 0x699F
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches, TessEvaluationInvocations,
  GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations, ComputeShaderInvocations, ClippingInputPrimitives,
  ClippingOutputPrimitives, SamplesPassed]
lacks:
  QueuedTime: only an OpenCL queue reports it
  StartDelay: only an OpenCL queue reports it
family: gfx8
chip: polaris12
constants:
  NUM_CUS: 8
  NUM_PRIM_PIPES: 2
  NUM_SHADER_ARRAYS: 2
  NUM_SHADER_ENGINES: 2
  NUM_SIMDS: 32
  SQ_MAX_COUNTERS: 8
  SU_CLOCKS_PRIM: 1
pools:
  SQ: 8
blocks:
  CB: {events: 405, slots: 4, copies: 4, readings: 2, wrapNanos: 3630572524}
  CPF: {events: 19, slots: 2, wrapNanos: 3630572524}
  DB: {events: 257, slots: 4, copies: 4, readings: 2, wrapNanos: 3630572524}
  GRBM: {events: 34, slots: 2, wrapNanos: 3630572524}
  GRBMSE: {events: 15, slots: 1, copies: 2, readings: 1, covers: 1, wrapNanos: 3630572524}
  PA_SU: {events: 154, slots: 4, copies: 2, readings: 1, wrapNanos: 3630572524}
  PA_SC: {events: 397, slots: 8, copies: 2, readings: 1, wrapNanos: 3630572524}
  SPI: {events: 197, slots: 6, copies: 2, readings: 1, wrapNanos: 3630572524}
  SQ: {events: 273, slots: 8, mode: all, pool: SQ, copies: 2, readings: 1, wrapNanos: 226910782}
  SQ_ES: {events: 273, slots: 8, mode: ES, pool: SQ, copies: 2, readings: 1, wrapNanos: 226910782}
  SQ_GS: {events: 273, slots: 8, mode: GS, pool: SQ, copies: 2, readings: 1, wrapNanos: 226910782}
  SQ_VS: {events: 273, slots: 8, mode: VS, pool: SQ, copies: 2, readings: 1, wrapNanos: 226910782}
  SQ_PS: {events: 273, slots: 8, mode: PS, pool: SQ, copies: 2, readings: 1, wrapNanos: 226910782}
  SQ_LS: {events: 273, slots: 8, mode: LS, pool: SQ, copies: 2, readings: 1, wrapNanos: 226910782}
  SQ_HS: {events: 273, slots: 8, mode: HS, pool: SQ, copies: 2, readings: 1, wrapNanos: 226910782}
  SQ_CS: {events: 273, slots: 8, mode: CS, pool: SQ, copies: 2, readings: 1, wrapNanos: 226910782}
  SX: {events: 34, slots: 4, copies: 2, readings: 1, wrapNanos: 3630572524}
  TA: {events: 119, slots: 2, mode: all, copies: 8, readings: 3, covers: 2, guess: a disabled compute unit lies
      among those that the driver reads, wrapNanos: 3630572524}
  TCA: {events: 35, slots: 4, mode: all, copies: 2, wrapNanos: 3630572524}
  TCC: {events: 192, slots: 4, mode: all, copies: 4, wrapNanos: 3630572524}
  TD: {events: 55, slots: 2, mode: all, copies: 8, readings: 3, covers: 2, guess: a disabled compute unit lies among
      those that the driver reads, wrapNanos: 3630572524}
  TCP: {events: 180, slots: 4, mode: all, copies: 8, readings: 3, covers: 2, guess: a disabled compute unit lies
      among those that the driver reads, wrapNanos: 3630572524}
  GDS: {events: 121, slots: 4, wrapNanos: 3630572524}
  VGT: {events: 147, slots: 4, copies: 2, readings: 1, wrapNanos: 3630572524}
  IA: {events: 24, slots: 4, wrapNanos: 3630572524}
  WD: {events: 37, slots: 4, wrapNanos: 3630572524}
  CPG: {events: 48, slots: 2, wrapNanos: 3630572524}
  CPC: {events: 24, slots: 2, wrapNanos: 3630572524}
