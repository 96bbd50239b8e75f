format: 1
device:
  vendor: "AMD"
  name: "AMD Custom GPU 0405 (radeonsi, vangogh, LLVM 15.0.6, DRM 3.49, 6.1.0)"
  driver: "4.6 (Core Profile) Mesa 25.0.7-2~bpo12+1"
  pciId: 0x163F
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches,
  TessEvaluationInvocations, GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations,
  ComputeShaderInvocations, ClippingInputPrimitives, ClippingOutputPrimitives, SamplesPassed]
family: gfx103
chip: vangogh
constants: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 1, NUM_CUS: 8, NUM_SIMDS: 16, NUM_PRIM_PIPES: 1, SU_CLOCKS_PRIM: 1}
blocks:
  CB: {events: 461, slots: 4, copies: 2, readings: 1}
  CHA: {events: 45, slots: 4}
  CHCG: {events: 35, slots: 4}
  CHC: {events: 35, slots: 4}
  CPC: {events: 47, slots: 2}
  CPF: {events: 40, slots: 2}
  CPG: {events: 82, slots: 2}
  DB: {events: 370, slots: 4, copies: 2, readings: 1}
  GCR: {events: 94, slots: 2}
  GDS: {events: 123, slots: 4}
  GE: {events: 315, slots: 12}
  GL1A: {events: 36, slots: 4}
  GL1C: {events: 64, slots: 4}
  GL2A: {events: 91, slots: 4}
  GL2C: {events: 235, slots: 4, copies: 4, readings: 1}
  GRBM: {events: 47, slots: 2}
  GRBMSE: {events: 19, slots: 4}
  PA_PH: {events: 960, slots: 8}
  PA_SC: {events: 552, slots: 8}
  PA_SU: {events: 266, slots: 4}
  RLC: {events: 7, slots: 2}
  RMI: {events: 258, slots: 4, copies: 2, readings: 1}
  SPI: {events: 329, slots: 6}
  SQ: {events: 509, slots: 16, mode: all}
  SQ_ES: {events: 509, slots: 16, mode: ES}
  SQ_GS: {events: 509, slots: 16, mode: GS}
  SQ_VS: {events: 509, slots: 16, mode: VS}
  SQ_PS: {events: 509, slots: 16, mode: PS}
  SQ_LS: {events: 509, slots: 16, mode: LS}
  SQ_HS: {events: 509, slots: 16, mode: HS}
  SQ_CS: {events: 509, slots: 16, mode: CS}
  SX: {events: 225, slots: 4}
  TA: {events: 226, slots: 2, copies: 8, readings: 8, covers: 1, mode: all}
  TCP: {events: 77, slots: 4, copies: 8, readings: 8, covers: 1, mode: all}
  TD: {events: 61, slots: 2, copies: 8, readings: 8, covers: 1, mode: all}
  UTCL1: {events: 15, slots: 2}
