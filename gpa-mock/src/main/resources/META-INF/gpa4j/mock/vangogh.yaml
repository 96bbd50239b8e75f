# Written by ShippedDevicesTest from the real driver, with no GPU under it.
format: 1
device:
  vendor: AMD
  name: AMD Custom GPU 0405 (radeonsi, vangogh, LLVM 15.0.6, DRM 3.49, 6.1.0)
  driver: 4.6 (Core Profile) Mesa 25.0.7-2~bpo12+1
  pciId: 0x163F
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches, TessEvaluationInvocations,
  GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations, ComputeShaderInvocations, ClippingInputPrimitives,
  ClippingOutputPrimitives, SamplesPassed]
lacks:
  QueuedTime: only an OpenCL queue reports it
  StartDelay: only an OpenCL queue reports it
family: gfx103
chip: vangogh
constants:
  NUM_CUS: 8
  NUM_PRIM_PIPES: 1
  NUM_SHADER_ARRAYS: 1
  NUM_SHADER_ENGINES: 1
  NUM_SIMDS: 16
  SQ_MAX_COUNTERS: 16
  SU_CLOCKS_PRIM: 1
pools:
  SQ: 16
blocks:
  CB: {events: 461, slots: 4, copies: 2, readings: 1, covers: 1, wrapNanos: 1431655765}
  CHA: {events: 45, slots: 4, wrapNanos: 1431655765}
  CHCG: {events: 35, slots: 4, wrapNanos: 1431655765}
  CHC: {events: 35, slots: 4, copies: 4, readings: 1, covers: 1, wrapNanos: 1431655765}
  CPC: {events: 47, slots: 2, wrapNanos: 1431655765}
  CPF: {events: 40, slots: 2, wrapNanos: 1431655765}
  CPG: {events: 82, slots: 2, wrapNanos: 1431655765}
  DB: {events: 370, slots: 4, copies: 2, readings: 1, covers: 1, wrapNanos: 1431655765}
  GCR: {events: 94, slots: 2, wrapNanos: 1431655765}
  GDS: {events: 123, slots: 4, wrapNanos: 1431655765}
  GE: {events: 315, slots: 12, guess: 'before 26.1, Mesa reads GE on gfx10.3 at the registers of gfx10.1', wrapNanos: 1431655765}
  GL1A: {events: 36, slots: 4, mode: all, wrapNanos: 1431655765}
  GL1C: {events: 64, slots: 4, mode: all, copies: 4, readings: 1, wrapNanos: 1431655765}
  GL2A: {events: 91, slots: 4, guess: nothing tells how many GL2A blocks the chip has, wrapNanos: 1431655765}
  GL2C: {events: 235, slots: 4, copies: 4, readings: 1, wrapNanos: 1431655765}
  GRBM: {events: 47, slots: 2, wrapNanos: 1431655765}
  GRBMSE: {events: 19, slots: 1, wrapNanos: 1431655765}
  PA_PH: {events: 960, slots: 8, wrapNanos: 1431655765}
  PA_SC: {events: 552, slots: 8, copies: 2, readings: 1, covers: 1, wrapNanos: 1431655765}
  PA_SU: {events: 266, slots: 4, wrapNanos: 1431655765}
  RLC: {events: 7, slots: 2, wrapNanos: 1431655765}
  RMI: {events: 258, slots: 4, copies: 4, readings: 1, covers: 1, guess: nothing tells how many RMI blocks the chip
      has, wrapNanos: 1431655765}
  SPI: {events: 329, slots: 6, wrapNanos: 1431655765}
  SQ: {events: 509, slots: 16, mode: all, pool: SQ, wrapNanos: 89478485}
  SQ_ES: {events: 509, slots: 16, mode: ES, pool: SQ, wrapNanos: 89478485}
  SQ_GS: {events: 509, slots: 16, mode: GS, pool: SQ, wrapNanos: 89478485}
  SQ_VS: {events: 509, slots: 16, mode: VS, pool: SQ, wrapNanos: 89478485}
  SQ_PS: {events: 509, slots: 16, mode: PS, pool: SQ, wrapNanos: 89478485}
  SQ_LS: {events: 509, slots: 16, mode: LS, pool: SQ, wrapNanos: 89478485}
  SQ_HS: {events: 509, slots: 16, mode: HS, pool: SQ, wrapNanos: 89478485}
  SQ_CS: {events: 509, slots: 16, mode: CS, pool: SQ, wrapNanos: 89478485}
  SX: {events: 225, slots: 4, wrapNanos: 1431655765}
  TA: {events: 226, slots: 2, mode: all, copies: 8, wrapNanos: 1431655765}
  TCP: {events: 77, slots: 4, mode: all, copies: 8, wrapNanos: 1431655765}
  TD: {events: 61, slots: 2, mode: all, copies: 8, wrapNanos: 1431655765}
  UTCL1: {events: 15, slots: 2, mode: all, wrapNanos: 1431655765}
