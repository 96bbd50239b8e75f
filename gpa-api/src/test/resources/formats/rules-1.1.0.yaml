# Every key of a rule, as release 1.1.0 has them. Later releases must still read this file as it stands.
format: 1
rules:
  SampleManyVertices:
    finding: vertex-bound
    when:
      - VerticesSubmitted > 20
      - PrimitivesSubmitted < VerticesSubmitted
    unless: [FragmentShaderInvocations / TargetPixels > 4]
    share: 1 / 4
    evidence: It sends {VerticesSubmitted} vertices, which is {VerticesSubmitted / 8} draws' worth.
    advice: Use a coarser mesh.
