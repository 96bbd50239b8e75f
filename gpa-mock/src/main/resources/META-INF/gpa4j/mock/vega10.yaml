format: 1
device:
  vendor: "AMD"
  name: "AMD Radeon RX Vega (radeonsi, vega10, ACO, DRM 3.49, 6.1.0)"
  driver: "4.6 (Core Profile) Mesa 25.0.7-2~bpo12+1"
  pciId: 0x687F
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches,
  TessEvaluationInvocations, GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations,
  ComputeShaderInvocations, ClippingInputPrimitives, ClippingOutputPrimitives, SamplesPassed]
family: gfx9
chip: vega10
constants: {NUM_SHADER_ENGINES: 4, NUM_SHADER_ARRAYS: 4, NUM_CUS: 64, NUM_SIMDS: 256, NUM_PRIM_PIPES: 4, SU_CLOCKS_PRIM: 1}
blocks:
  CB: {events: 438, slots: 4, copies: 16, readings: 4}
  CPF: {events: 32, slots: 2}
  DB: {events: 328, slots: 4, copies: 16, readings: 4}
  GRBM: {events: 38, slots: 2}
  GRBMSE: {events: 16, slots: 4}
  PA_SU: {events: 292, slots: 4, copies: 4, readings: 1}
  PA_SC: {events: 491, slots: 8, copies: 4, readings: 1}
  SPI: {events: 196, slots: 6, copies: 4, readings: 1}
  SQ: {events: 374, slots: 16, copies: 4, readings: 1, mode: all}
  SQ_ES: {events: 374, slots: 16, copies: 4, readings: 1, mode: ES}
  SQ_GS: {events: 374, slots: 16, copies: 4, readings: 1, mode: GS}
  SQ_VS: {events: 374, slots: 16, copies: 4, readings: 1, mode: VS}
  SQ_PS: {events: 374, slots: 16, copies: 4, readings: 1, mode: PS}
  SQ_LS: {events: 374, slots: 16, copies: 4, readings: 1, mode: LS}
  SQ_HS: {events: 374, slots: 16, copies: 4, readings: 1, mode: HS}
  SQ_CS: {events: 374, slots: 16, copies: 4, readings: 1, mode: CS}
  SX: {events: 208, slots: 4, copies: 4, readings: 1}
  TA: {events: 119, slots: 2, copies: 64, readings: 16, covers: 4, mode: all}
  TCA: {events: 35, slots: 4, copies: 2}
  TCC: {events: 256, slots: 4, copies: 16}
  TD: {events: 57, slots: 2, copies: 64, readings: 16, covers: 4, mode: all}
  TCP: {events: 85, slots: 4, copies: 64, readings: 16, covers: 4, mode: all}
  GDS: {events: 121, slots: 4}
  VGT: {events: 148, slots: 4, copies: 4, readings: 1}
  IA: {events: 32, slots: 4}
  WD: {events: 58, slots: 4}
  CPG: {events: 59, slots: 2}
  CPC: {events: 35, slots: 2}
