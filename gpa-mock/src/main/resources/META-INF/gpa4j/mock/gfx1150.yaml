# Written by ShippedDevicesTest from the real driver, with no GPU under it.
format: 1
device:
  vendor: AMD
  name: AMD Radeon Graphics (radeonsi, gfx1150, ACO, DRM 3.49, 6.1.0)
  driver: 4.6 (Core Profile) Mesa 25.0.7-2~bpo12+1
  pciId: 0x150E
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches, TessEvaluationInvocations,
  GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations, ComputeShaderInvocations, ClippingInputPrimitives,
  ClippingOutputPrimitives, SamplesPassed]
lacks:
  QueuedTime: only an OpenCL queue reports it
  StartDelay: only an OpenCL queue reports it
family: gfx11
chip: gfx1150
constants:
  NUM_CUS: {value: 16, guess: 'NUM_CUS is this chip''s usual figure, and a card can have less'}
  NUM_PRIM_PIPES: {value: 1, guess: 'NUM_PRIM_PIPES is this chip''s usual figure, and a card can have less'}
  NUM_SHADER_ARRAYS: {value: 2, guess: 'NUM_SHADER_ARRAYS is this chip''s usual figure, and a card can have less'}
  NUM_SHADER_ENGINES: {value: 1, guess: 'NUM_SHADER_ENGINES is this chip''s usual figure, and a card can have less'}
  NUM_SIMDS: {value: 32, guess: 'NUM_SIMDS is this chip''s usual figure, and a card can have less'}
  SQ_MAX_COUNTERS: 8
  SU_CLOCKS_PRIM: 1
absence: Mesa does not expose the hardware counters of gfx11 chips to OpenGL; AMD's own driver does
