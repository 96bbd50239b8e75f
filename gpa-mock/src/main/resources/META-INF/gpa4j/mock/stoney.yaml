format: 1
device:
  vendor: "AMD"
  name: "AMD Radeon R3 Graphics (radeonsi, stoney, ACO, DRM 3.49, 6.1.0)"
  driver: "4.5 (Core Profile) Mesa 25.0.7-2~bpo12+1"
  pciId: 0x98E4
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches,
  TessEvaluationInvocations, GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations,
  ComputeShaderInvocations, ClippingInputPrimitives, ClippingOutputPrimitives, SamplesPassed]
family: gfx8
chip: stoney
constants: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 1, NUM_CUS: 3, NUM_SIMDS: 12, NUM_PRIM_PIPES: 1, SU_CLOCKS_PRIM: 1}
blocks:
  CB: {events: 405, slots: 4, copies: 1, readings: 1}
  CPF: {events: 19, slots: 2}
  DB: {events: 257, slots: 4, copies: 1, readings: 1}
  GRBM: {events: 34, slots: 2}
  GRBMSE: {events: 15, slots: 4}
  PA_SU: {events: 154, slots: 4}
  PA_SC: {events: 397, slots: 8}
  SPI: {events: 197, slots: 6}
  SQ: {events: 273, slots: 16, mode: all}
  SQ_ES: {events: 273, slots: 16, mode: ES}
  SQ_GS: {events: 273, slots: 16, mode: GS}
  SQ_VS: {events: 273, slots: 16, mode: VS}
  SQ_PS: {events: 273, slots: 16, mode: PS}
  SQ_LS: {events: 273, slots: 16, mode: LS}
  SQ_HS: {events: 273, slots: 16, mode: HS}
  SQ_CS: {events: 273, slots: 16, mode: CS}
  SX: {events: 34, slots: 4}
  TA: {events: 119, slots: 2, copies: 3, readings: 3, covers: 1, mode: all}
  TCA: {events: 35, slots: 4, copies: 2}
  TCC: {events: 192, slots: 4, copies: 2}
  TD: {events: 55, slots: 2, copies: 3, readings: 3, covers: 1, mode: all}
  TCP: {events: 180, slots: 4, copies: 3, readings: 3, covers: 1, mode: all}
  GDS: {events: 121, slots: 4}
  VGT: {events: 147, slots: 4}
  IA: {events: 24, slots: 4}
  MC: {events: 22, slots: 4}
  SRBM: {events: 27, slots: 2}
  WD: {events: 37, slots: 4}
  CPG: {events: 48, slots: 2}
  CPC: {events: 24, slots: 2}
