format: 1
device:
  vendor: "Mesa"
  name: "AMD CYPRESS (DRM 2.50.0 / 6.1.0, LLVM 15.0.6)"
  driver: "4.5 (Core Profile) Mesa 25.0.7-2~bpo12+1"
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches,
  TessEvaluationInvocations, GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations,
  ComputeShaderInvocations, ClippingInputPrimitives, ClippingOutputPrimitives, SamplesPassed]
absence: "the driver exposes no hardware counters on this chip"
