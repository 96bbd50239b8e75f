# Written by ShippedDevicesTest from the real driver, with no GPU under it.
format: 1
device:
  vendor: AMD
  name: AMD Radeon RX 5700 XT (radeonsi, navi10, LLVM 15.0.6, DRM 3.49, 6.1.0)
  driver: 4.6 (Core Profile) Mesa 25.0.7-2~bpo12+1
  pciId: 0x731F
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches, TessEvaluationInvocations,
  GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations, ComputeShaderInvocations, ClippingInputPrimitives,
  ClippingOutputPrimitives, SamplesPassed]
lacks:
  QueuedTime: only an OpenCL queue reports it
  StartDelay: only an OpenCL queue reports it
family: gfx10
chip: navi10
constants:
  NUM_CUS: 40
  NUM_PRIM_PIPES: 4
  NUM_SHADER_ARRAYS: 4
  NUM_SHADER_ENGINES: 2
  NUM_SIMDS: 80
  SQ_MAX_COUNTERS: 16
  SU_CLOCKS_PRIM: 1
pools:
  SQ: 16
blocks:
  CB: {events: 461, slots: 4, copies: 16, readings: 2, covers: 2, wrapNanos: 2045222521}
  CHA: {events: 45, slots: 4, wrapNanos: 2045222521}
  CHCG: {events: 35, slots: 4, wrapNanos: 2045222521}
  CHC: {events: 35, slots: 4, copies: 4, readings: 1, covers: 1, wrapNanos: 2045222521}
  CPC: {events: 47, slots: 2, wrapNanos: 2045222521}
  CPF: {events: 40, slots: 2, wrapNanos: 2045222521}
  CPG: {events: 82, slots: 2, wrapNanos: 2045222521}
  DB: {events: 370, slots: 4, copies: 16, readings: 2, covers: 2, wrapNanos: 2045222521}
  GCR: {events: 94, slots: 2, wrapNanos: 2045222521}
  GDS: {events: 123, slots: 4, wrapNanos: 2045222521}
  GE: {events: 315, slots: 12, wrapNanos: 2045222521}
  GL1A: {events: 36, slots: 4, mode: all, copies: 4, readings: 1, covers: 2, wrapNanos: 2045222521}
  GL1C: {events: 64, slots: 4, mode: all, copies: 16, readings: 1, covers: 8, wrapNanos: 2045222521}
  GL2A: {events: 91, slots: 4, copies: 4, readings: 1, covers: 1, guess: nothing tells how many GL2A blocks the
      chip has, wrapNanos: 2045222521}
  GL2C: {events: 235, slots: 4, copies: 16, readings: 1, wrapNanos: 2045222521}
  GRBM: {events: 47, slots: 2, wrapNanos: 2045222521}
  GRBMSE: {events: 19, slots: 1, copies: 2, readings: 1, covers: 1, wrapNanos: 2045222521}
  PA_PH: {events: 960, slots: 8, readings: 1, covers: 2, wrapNanos: 2045222521}
  PA_SC: {events: 552, slots: 8, copies: 8, readings: 1, covers: 2, wrapNanos: 2045222521}
  PA_SU: {events: 266, slots: 4, copies: 4, readings: 1, covers: 2, wrapNanos: 2045222521}
  RLC: {events: 7, slots: 2, wrapNanos: 2045222521}
  RMI: {events: 258, slots: 4, copies: 32, readings: 2, covers: 2, guess: nothing tells how many RMI blocks the
      chip has, wrapNanos: 2045222521}
  SPI: {events: 329, slots: 6, copies: 2, readings: 1, wrapNanos: 2045222521}
  SQ: {events: 509, slots: 16, mode: all, pool: SQ, copies: 2, readings: 1, wrapNanos: 51130563}
  SQ_ES: {events: 509, slots: 16, mode: ES, pool: SQ, copies: 2, readings: 1, wrapNanos: 51130563}
  SQ_GS: {events: 509, slots: 16, mode: GS, pool: SQ, copies: 2, readings: 1, wrapNanos: 51130563}
  SQ_VS: {events: 509, slots: 16, mode: VS, pool: SQ, copies: 2, readings: 1, wrapNanos: 51130563}
  SQ_PS: {events: 509, slots: 16, mode: PS, pool: SQ, copies: 2, readings: 1, wrapNanos: 51130563}
  SQ_LS: {events: 509, slots: 16, mode: LS, pool: SQ, copies: 2, readings: 1, wrapNanos: 51130563}
  SQ_HS: {events: 509, slots: 16, mode: HS, pool: SQ, copies: 2, readings: 1, wrapNanos: 51130563}
  SQ_CS: {events: 509, slots: 16, mode: CS, pool: SQ, copies: 2, readings: 1, wrapNanos: 51130563}
  SX: {events: 225, slots: 4, copies: 4, readings: 1, covers: 2, wrapNanos: 2045222521}
  TA: {events: 226, slots: 2, mode: all, copies: 40, readings: 10, covers: 2, wrapNanos: 2045222521}
  TCP: {events: 77, slots: 4, mode: all, copies: 40, readings: 10, covers: 2, wrapNanos: 2045222521}
  TD: {events: 61, slots: 2, mode: all, copies: 40, readings: 10, covers: 2, wrapNanos: 2045222521}
  UTCL1: {events: 15, slots: 2, mode: all, copies: 4, readings: 1, covers: 2, wrapNanos: 2045222521}
