# Written by ShippedDevicesTest from the real driver, with no GPU under it.
format: 1
device:
  vendor: AMD
  name: AMD Radeon HD 7800 Series (radeonsi, pitcairn, ACO, DRM 3.49, 6.1.0)
  driver: 4.6 (Core Profile) Mesa 25.0.7-2~bpo12+1
  pciId: 0x6818
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches, TessEvaluationInvocations,
  GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations, ComputeShaderInvocations, ClippingInputPrimitives,
  ClippingOutputPrimitives, SamplesPassed]
lacks:
  QueuedTime: only an OpenCL queue reports it
  StartDelay: only an OpenCL queue reports it
family: gfx6
chip: pitcairn
constants:
  NUM_CUS: {value: 20, guess: 'NUM_CUS is this chip''s usual figure, and a card can have less'}
  NUM_PRIM_PIPES: {value: 2, guess: 'NUM_PRIM_PIPES is this chip''s usual figure, and a card can have less'}
  NUM_SHADER_ARRAYS: {value: 4, guess: 'NUM_SHADER_ARRAYS is this chip''s usual figure, and a card can have less'}
  NUM_SHADER_ENGINES: {value: 2, guess: 'NUM_SHADER_ENGINES is this chip''s usual figure, and a card can have less'}
  NUM_SIMDS: {value: 80, guess: 'NUM_SIMDS is this chip''s usual figure, and a card can have less'}
  SQ_MAX_COUNTERS: 8
  SU_CLOCKS_PRIM: 1
absence: Mesa exposes no hardware counters on this chip; it has them from gfx7 (GCN 2) to gfx10.3 (RDNA 2)
