format: 1
device:
  vendor: "AMD"
  name: "AMD Radeon Graphics (radeonsi, gfx1150, ACO, DRM 3.49, 6.1.0)"
  driver: "4.6 (Core Profile) Mesa 25.0.7-2~bpo12+1"
  pciId: 0x150E
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches,
  TessEvaluationInvocations, GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations,
  ComputeShaderInvocations, ClippingInputPrimitives, ClippingOutputPrimitives, SamplesPassed]
family: gfx11
chip: gfx1150
absence: "the driver exposes no hardware counters on this chip"
