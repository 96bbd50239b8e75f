format: 1
device:
  vendor: "AMD"
  name: "AMD Radeon Graphics (radeonsi, raven2, ACO, DRM 3.49, 6.1.0)"
  driver: "4.6 (Core Profile) Mesa 25.0.7-2~bpo12+1"
  pciId: 0x15D8
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches,
  TessEvaluationInvocations, GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations,
  ComputeShaderInvocations, ClippingInputPrimitives, ClippingOutputPrimitives, SamplesPassed]
family: gfx9
chip: raven2
constants: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 1, NUM_CUS: 3, NUM_SIMDS: 12, NUM_PRIM_PIPES: 1, SU_CLOCKS_PRIM: 1}
blocks:
  CB: {events: 438, slots: 4, copies: 1, readings: 1}
  CPF: {events: 32, slots: 2}
  DB: {events: 328, slots: 4, copies: 1, readings: 1}
  GRBM: {events: 38, slots: 2}
  GRBMSE: {events: 16, slots: 4}
  PA_SU: {events: 292, slots: 4}
  PA_SC: {events: 491, slots: 8}
  SPI: {events: 196, slots: 6}
  SQ: {events: 374, slots: 16, mode: all}
  SQ_ES: {events: 374, slots: 16, mode: ES}
  SQ_GS: {events: 374, slots: 16, mode: GS}
  SQ_VS: {events: 374, slots: 16, mode: VS}
  SQ_PS: {events: 374, slots: 16, mode: PS}
  SQ_LS: {events: 374, slots: 16, mode: LS}
  SQ_HS: {events: 374, slots: 16, mode: HS}
  SQ_CS: {events: 374, slots: 16, mode: CS}
  SX: {events: 208, slots: 4}
  TA: {events: 119, slots: 2, copies: 3, readings: 3, covers: 1, mode: all}
  TCA: {events: 35, slots: 4, copies: 2}
  TCC: {events: 256, slots: 4, copies: 2}
  TD: {events: 57, slots: 2, copies: 3, readings: 3, covers: 1, mode: all}
  TCP: {events: 85, slots: 4, copies: 3, readings: 3, covers: 1, mode: all}
  GDS: {events: 121, slots: 4}
  VGT: {events: 148, slots: 4}
  IA: {events: 32, slots: 4}
  WD: {events: 58, slots: 4}
  CPG: {events: 59, slots: 2}
  CPC: {events: 35, slots: 2}
