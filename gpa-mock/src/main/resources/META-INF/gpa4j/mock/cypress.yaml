# Written by ShippedDevicesTest from the real driver, with no GPU under it.
format: 1
device:
  vendor: Mesa
  name: AMD CYPRESS (DRM 2.50.0 / 6.1.0, LLVM 15.0.6)
  driver: 4.5 (Core Profile) Mesa 25.0.7-2~bpo12+1
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches, TessEvaluationInvocations,
  GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations, ComputeShaderInvocations, ClippingInputPrimitives,
  ClippingOutputPrimitives, SamplesPassed]
lacks:
  QueuedTime: only an OpenCL queue reports it
  StartDelay: only an OpenCL queue reports it
constants:
  SU_CLOCKS_PRIM: 1
absence: Mesa exposes no hardware counters on this chip; it has them from gfx7 (GCN 2) to gfx10.3 (RDNA 2)
