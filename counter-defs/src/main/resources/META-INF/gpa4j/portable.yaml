# The counters that need no knowledge of the chip: the back ends' own queries, and ratios of them.
format: 1
counters:
  GPUTime: {unit: nanoseconds, group: Timing}
  QueuedTime: {unit: nanoseconds, group: Timing}
  StartDelay: {unit: nanoseconds, group: Timing}

  VerticesSubmitted: {unit: items, group: Pipeline}
  PrimitivesSubmitted: {unit: items, group: Pipeline}
  VertexShaderInvocations: {unit: items, group: Pipeline}
  TessControlPatches: {unit: items, group: Pipeline}
  TessEvaluationInvocations: {unit: items, group: Pipeline}
  GeometryShaderInvocations: {unit: items, group: Pipeline}
  GeometryShaderPrimitives: {unit: items, group: Pipeline}
  FragmentShaderInvocations: {unit: items, group: Pipeline}
  ComputeShaderInvocations: {unit: items, group: Pipeline}
  ClippingInputPrimitives: {unit: items, group: Pipeline}
  ClippingOutputPrimitives: {unit: items, group: Pipeline}
  SamplesPassed: {unit: items, group: Pipeline}

  VerticesPerPrimitive: {unit: ratio, group: Pipeline, formula: VerticesSubmitted / PrimitivesSubmitted}
  ShadedVerticesPerPrimitive: {unit: ratio, group: Pipeline, formula: VertexShaderInvocations / PrimitivesSubmitted}
  VertexReuse: {unit: ratio, group: Pipeline, formula: VerticesSubmitted / VertexShaderInvocations}
  TessVerticesPerPatch: {unit: ratio, group: Pipeline, formula: TessEvaluationInvocations / TessControlPatches}
  GeometryAmplification: {unit: ratio, group: Pipeline, formula: GeometryShaderPrimitives / GeometryShaderInvocations}
  ClippingSurvival: {unit: ratio, group: Pipeline, formula: ClippingOutputPrimitives / ClippingInputPrimitives}
  FragmentsPerPrimitive: {unit: ratio, group: Pipeline, formula: FragmentShaderInvocations / ClippingOutputPrimitives}
  SamplesPerFragment: {unit: ratio, group: Pipeline, formula: SamplesPassed / FragmentShaderInvocations}
