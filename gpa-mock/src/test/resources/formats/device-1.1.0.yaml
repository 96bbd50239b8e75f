format: 1
device:
  vendor: Example
  name: Example GPU (rev 2)
  driver: 4.6 Example 1.0
  pciId: 0x73BF
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted]
lacks:
  VertexShaderInvocations: its device file does not list that query
  TessControlPatches: its device file does not list that query
  TessEvaluationInvocations: its device file does not list that query
  GeometryShaderInvocations: its device file does not list that query
  GeometryShaderPrimitives: its device file does not list that query
  FragmentShaderInvocations: its device file does not list that query
  ComputeShaderInvocations: its device file does not list that query
  ClippingInputPrimitives: its device file does not list that query
  ClippingOutputPrimitives: its device file does not list that query
  SamplesPassed: the driver has no occlusion queries
  QueuedTime: its device file does not list that query
  StartDelay: its device file does not list that query
family: gfx103
chip: navi21
constants:
  NUM_CUS: 8
  NUM_SIMDS: {value: 16, guess: taken from a table}
pools:
  SQ: 3
blocks:
  CPF: {events: 40, slots: 2}
  TA: {events: 226, slots: 2, mode: all, copies: 8, readings: 2, covers: 2, wrapNanos: 1700000000}
  CB:
    events: 461
    slots: 4
    copies: 3
    covers: [2, 1]
    guess: the back ends were not counted
  GL2C: {events: 235, slots: 4, copies: 4, readings: 1}
  PA_PH: {events: 960, slots: 8, readings: 1, covers: 2}
  SQ: {events: 509, slots: 2, mode: all, pool: SQ, copies: 2}
  SQG: {events: 32, slots: 2, mode: all, pool: SQ}
  SQ_PS: {events: 509, slots: 2, mode: PS, pool: SQ, copies: 2}
  Metrics:
    slots: 2
    unit: percentage
    derived: true
    listed: true
    names: [Occupancy, {name: Warps, unit: items, derived: false, listed: false}]
