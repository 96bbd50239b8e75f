format: 1
device:
  vendor: "AMD"
  name: "AMD Radeon R7 200 Series (radeonsi, bonaire, ACO, DRM 3.49, 6.1.0)"
  driver: "4.6 (Core Profile) Mesa 25.0.7-2~bpo12+1"
  pciId: 0x6658
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches,
  TessEvaluationInvocations, GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations,
  ComputeShaderInvocations, ClippingInputPrimitives, ClippingOutputPrimitives, SamplesPassed]
family: gfx7
chip: bonaire
constants: {NUM_SHADER_ENGINES: 2, NUM_SHADER_ARRAYS: 2, NUM_CUS: 14, NUM_SIMDS: 56, NUM_PRIM_PIPES: 2, SU_CLOCKS_PRIM: 1}
blocks:
  CB: {events: 226, slots: 4, copies: 4, readings: 2}
  CPF: {events: 17, slots: 2}
  DB: {events: 257, slots: 4, copies: 4, readings: 2}
  GRBM: {events: 34, slots: 2}
  GRBMSE: {events: 15, slots: 4}
  PA_SU: {events: 153, slots: 4, copies: 2, readings: 1}
  PA_SC: {events: 395, slots: 8, copies: 2, readings: 1}
  SPI: {events: 186, slots: 6, copies: 2, readings: 1}
  SQ: {events: 252, slots: 16, copies: 2, readings: 1, mode: all}
  SQ_ES: {events: 252, slots: 16, copies: 2, readings: 1, mode: ES}
  SQ_GS: {events: 252, slots: 16, copies: 2, readings: 1, mode: GS}
  SQ_VS: {events: 252, slots: 16, copies: 2, readings: 1, mode: VS}
  SQ_PS: {events: 252, slots: 16, copies: 2, readings: 1, mode: PS}
  SQ_LS: {events: 252, slots: 16, copies: 2, readings: 1, mode: LS}
  SQ_HS: {events: 252, slots: 16, copies: 2, readings: 1, mode: HS}
  SQ_CS: {events: 252, slots: 16, copies: 2, readings: 1, mode: CS}
  SX: {events: 32, slots: 4, copies: 2, readings: 1}
  TA: {events: 111, slots: 2, copies: 14, readings: 7, covers: 2, mode: all}
  TCA: {events: 39, slots: 4, copies: 2}
  TCC: {events: 160, slots: 4, copies: 4}
  TD: {events: 55, slots: 2, copies: 14, readings: 7, covers: 2, mode: all}
  TCP: {events: 154, slots: 4, copies: 14, readings: 7, covers: 2, mode: all}
  GDS: {events: 121, slots: 4}
  VGT: {events: 140, slots: 4, copies: 2, readings: 1}
  IA: {events: 22, slots: 4}
  MC: {events: 22, slots: 4}
  SRBM: {events: 19, slots: 2}
  WD: {events: 22, slots: 4}
  CPG: {events: 46, slots: 2}
  CPC: {events: 22, slots: 2}
