# Written by ShippedDevicesTest from the real driver, with no GPU under it.
format: 1
device:
  vendor: AMD
  name: AMD Radeon RX 6800 (navi21, LLVM 15.0.6, DRM 3.49, 6.1.0)
  driver: 4.6 (Core Profile) Mesa 22.3.6
  pciId: 0x73BF
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches, TessEvaluationInvocations,
  GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations, ComputeShaderInvocations, ClippingInputPrimitives,
  ClippingOutputPrimitives, SamplesPassed]
lacks:
  QueuedTime: only an OpenCL queue reports it
  StartDelay: only an OpenCL queue reports it
family: gfx103
chip: navi21
constants:
  NUM_CUS: 60
  NUM_PRIM_PIPES: 3
  NUM_SHADER_ARRAYS: 6
  NUM_SHADER_ENGINES: 3
  NUM_SIMDS: 120
  SQ_MAX_COUNTERS: 16
  SU_CLOCKS_PRIM: 1
pools:
  SQ: 16
blocks:
  CB: {events: 461, slots: 4, copies: 12, readings: 2, covers: 3, wrapNanos: 1735340321}
  CHA: {events: 45, slots: 4, wrapNanos: 1735340321}
  CHCG: {events: 35, slots: 4, wrapNanos: 1735340321}
  CHC: {events: 35, slots: 4, copies: 4, readings: 1, covers: 1, wrapNanos: 1735340321}
  CPC: {events: 47, slots: 2, wrapNanos: 1735340321}
  CPF: {events: 40, slots: 2, wrapNanos: 1735340321}
  CPG: {events: 82, slots: 2, wrapNanos: 1735340321}
  DB: {events: 370, slots: 4, copies: 12, readings: 2, covers: 3, wrapNanos: 1735340321}
  GCR: {events: 94, slots: 2, wrapNanos: 1735340321}
  GDS: {events: 123, slots: 4, wrapNanos: 1735340321}
  GE: {events: 315, slots: 12, guess: 'before 26.1, Mesa reads GE on gfx10.3 at the registers of gfx10.1', wrapNanos: 1735340321}
  GL1A: {events: 36, slots: 4, mode: all, copies: 6, readings: 1, covers: 3, wrapNanos: 1735340321}
  GL1C: {events: 64, slots: 4, mode: all, copies: 24, readings: 1, covers: 3, wrapNanos: 1735340321}
  GL2A: {events: 91, slots: 4, copies: 4, readings: 1, covers: 1, guess: nothing tells how many GL2A blocks the
      chip has, wrapNanos: 1735340321}
  GL2C: {events: 235, slots: 4, copies: 16, readings: 1, covers: 1, wrapNanos: 1735340321}
  GRBM: {events: 47, slots: 2, wrapNanos: 1735340321}
  GRBMSE: {events: 19, slots: 1, copies: 3, readings: 1, covers: 1, wrapNanos: 1735340321}
  PA_PH: {events: 960, slots: 8, readings: 1, covers: 4, wrapNanos: 1735340321}
  PA_SC: {events: 552, slots: 8, copies: 12, readings: 1, covers: 3, wrapNanos: 1735340321}
  PA_SU: {events: 266, slots: 4, copies: 3, readings: 1, wrapNanos: 1735340321}
  RLC: {events: 7, slots: 2, wrapNanos: 1735340321}
  RMI: {events: 258, slots: 4, copies: 24, readings: 4, covers: 3, guess: nothing tells how many RMI blocks the
      chip has, wrapNanos: 1735340321}
  SPI: {events: 329, slots: 6, copies: 3, readings: 1, wrapNanos: 1735340321}
  SQ: {events: 509, slots: 16, mode: all, pool: SQ, copies: 3, readings: 1, wrapNanos: 43383508}
  SQ_ES: {events: 509, slots: 16, mode: ES, pool: SQ, copies: 3, readings: 1, wrapNanos: 43383508}
  SQ_GS: {events: 509, slots: 16, mode: GS, pool: SQ, copies: 3, readings: 1, wrapNanos: 43383508}
  SQ_VS: {events: 509, slots: 16, mode: VS, pool: SQ, copies: 3, readings: 1, wrapNanos: 43383508}
  SQ_PS: {events: 509, slots: 16, mode: PS, pool: SQ, copies: 3, readings: 1, wrapNanos: 43383508}
  SQ_LS: {events: 509, slots: 16, mode: LS, pool: SQ, copies: 3, readings: 1, wrapNanos: 43383508}
  SQ_HS: {events: 509, slots: 16, mode: HS, pool: SQ, copies: 3, readings: 1, wrapNanos: 43383508}
  SQ_CS: {events: 509, slots: 16, mode: CS, pool: SQ, copies: 3, readings: 1, wrapNanos: 43383508}
  SX: {events: 225, slots: 4, copies: 6, readings: 1, covers: 3, wrapNanos: 1735340321}
  TA: {events: 226, slots: 2, mode: all, copies: 60, readings: 10, covers: 3, wrapNanos: 1735340321}
  TCP: {events: 77, slots: 4, mode: all, copies: 60, readings: 10, covers: 3, wrapNanos: 1735340321}
  TD: {events: 61, slots: 2, mode: all, copies: 60, readings: 10, covers: 3, wrapNanos: 1735340321}
  UTCL1: {events: 15, slots: 2, mode: all, copies: 6, readings: 1, covers: 3, wrapNanos: 1735340321}
