# A device in the manner of Intel's iris driver, which has not been run: each group is a whole metric set, a pass keeps
# to one set, and the driver works the values out itself. The sets are a short illustration, not a capture.
format: 1
device:
  vendor: Intel
  name: "Mesa Intel(R) Xe Graphics (TGL GT2)"
  driver: "4.6 (Core Profile) Mesa 25.0.7"
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches,
  TessEvaluationInvocations, GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations,
  ComputeShaderInvocations, ClippingInputPrimitives, ClippingOutputPrimitives, SamplesPassed]
blocks:
  Render Metrics Basic set:
    slots: 7
    mode: render
    unit: percentage
    derived: true
    listed: true
    names:
      - GPU Busy
      - EU Active
      - EU Stall
      - Samplers Busy
      - {name: GPU Core Clocks, unit: cycles}
      - {name: Rasterized Pixels, unit: items}
      - {name: Sampler Texels, unit: items}
  Compute Metrics Basic set:
    slots: 3
    mode: compute
    unit: items
    derived: true
    listed: true
    names:
      - CS Threads Dispatched
      - {name: Typed Bytes Read, unit: bytes}
      - {name: EU Thread Occupancy, unit: percentage}
