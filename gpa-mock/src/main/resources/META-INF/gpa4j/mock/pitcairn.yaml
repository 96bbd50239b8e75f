format: 1
device:
  vendor: "AMD"
  name: "AMD Radeon HD 7800 Series (radeonsi, pitcairn, ACO, DRM 3.49, 6.1.0)"
  driver: "4.6 (Core Profile) Mesa 25.0.7-2~bpo12+1"
  pciId: 0x6818
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches,
  TessEvaluationInvocations, GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations,
  ComputeShaderInvocations, ClippingInputPrimitives, ClippingOutputPrimitives, SamplesPassed]
family: gfx6
chip: pitcairn
absence: "the driver exposes no hardware counters on this chip"
