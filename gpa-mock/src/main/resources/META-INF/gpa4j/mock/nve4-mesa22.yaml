format: 1
device: {vendor: nouveau, name: NVE4, driver: "4.3 (Core Profile) Mesa 22.3.6"}
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches,
  TessEvaluationInvocations, GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations,
  ComputeShaderInvocations, ClippingInputPrimitives, ClippingOutputPrimitives, SamplesPassed]
blocks:
  MP counters: {slots: 8, listed: true, names: [active_cycles, inst_executed]}
