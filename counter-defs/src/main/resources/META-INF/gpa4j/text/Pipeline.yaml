format: 1
counters:
  VerticesSubmitted:
    summary: >-
      Vertices that draw calls asked for, over all instances. An indexed draw counts every index, however often it names
      the same vertex.
    reading: >-
      This is the geometry that the application sent, before any culling on the GPU. If it stays level as the camera
      turns away from a scene, culling on the CPU is not working.
    caveat: Drivers may differ on primitive restart indices and on the spare vertices of an incomplete primitive.
  PrimitivesSubmitted:
    summary: >-
      Points, lines, triangles or patches that draw calls asked for, over all instances. Primitives that tessellation or
      a geometry shader creates are not counted.
    reading: >-
      Use it as the triangle budget of a pass, and to confirm that level-of-detail switching lowers it with distance.
  VertexShaderInvocations:
    summary: >-
      Runs of the vertex shader. A vertex whose result the GPU could reuse from a nearby primitive is not counted again.
    reading: >-
      Vertex shading cost grows with this, not with VerticesSubmitted. See VertexReuse for how well the two compare.
    caveat: A tiler may shade a vertex once to sort it into tiles and again for each tile that it touches.
  TessControlPatches:
    summary: >-
      Patches that the tessellation control shader processed, one for each patch whatever its number of control points.
    reading: >-
      It should follow the patches drawn. Culling patches on the CPU lowers it; setting their levels to zero in the
      shader does not.
  TessEvaluationInvocations:
    summary: Runs of the tessellation evaluation shader, about one for each vertex that the tessellator generates.
    reading: It grows with the square of the tessellation level, so halving the level removes some three quarters of it.
    caveat: Hardware may evaluate a vertex on a shared edge more than once.
  GeometryShaderInvocations:
    summary: >-
      Runs of the geometry shader: one for each input primitive, times the shader's invocations count.
    reading: >-
      Geometry shaders are slow on most GPUs. Where this is large, try instancing, or choosing the layer in the vertex
      shader.
    caveat: Some drivers count a primitive once however many invocations it has.
  GeometryShaderPrimitives:
    summary: Primitives that the geometry shader emitted, with strips counted as their separate lines or triangles.
    reading: >-
      Each is buffered before it is rasterized, so large outputs cost memory traffic. See GeometryAmplification for the
      number per run.
  FragmentShaderInvocations:
    summary: >-
      Runs of the fragment shader. Fragments that an early depth or stencil test rejects are not counted on most
      drivers.
    reading: >-
      Divide by the target's pixels to get overdraw. Well above 1 in an opaque pass, draw front to back or add a depth
      pre-pass.
    caveat: >-
      Drivers differ on helper invocations at triangle edges and on discarded fragments, so compare values from one
      driver only.
  ComputeShaderInvocations:
    summary: >-
      Runs of the compute shader: work groups dispatched times the local size. Invocations that return at once count in
      full.
    reading: >-
      Compare it with the number of items to process. A large excess means that the dispatch is rounded up too far, or
      is in threads where it should be in groups.
  ClippingInputPrimitives:
    summary: Primitives that reached the clipper, after tessellation and the geometry shader.
    reading: >-
      This is the load on the fixed geometry stages. Above PrimitivesSubmitted, the difference was generated on the GPU.
    caveat: It may be 0 while rasterizer discard is on.
  ClippingOutputPrimitives:
    summary: >-
      Primitives that left the clipper. One outside the view is dropped, and one that crosses its edge may come out as
      several.
    reading: >-
      These go on to be rasterized. Far fewer than ClippingInputPrimitives means that vertices were shaded for nothing.
    caveat: Drivers differ on whether back faces have been removed by this point.
  SamplesPassed:
    summary: >-
      Samples that passed the depth and stencil tests, as an occlusion query counts them. A pixel of a multisampled
      target counts once for each covered sample.
    reading: >-
      It is how much a draw really changed on screen. Near 0 for an expensive draw, that draw is a candidate for
      occlusion culling.
    caveat: >-
      OpenGL allows one occlusion query at a time, so one that the application begins inside a sample fails while this
      is enabled. Patterns therefore never match it; enable it by name.
  VerticesPerPrimitive:
    summary: Mean vertices sent for each primitive, indices counted as vertices.
    reading: >-
      Triangle lists give 3, long strips nearly 1, and patches their number of control points. An unexpected value
      points to the wrong primitive mode.
  ShadedVerticesPerPrimitive:
    summary: Mean vertex shader runs for each primitive drawn, which mesh optimizers call the average cache miss ratio.
    reading: >-
      A well ordered triangle mesh gives 0.6 to 0.8, and 3 means that no vertex was reused. Index the mesh and reorder
      it for the vertex cache.
    caveat: Hard edges and texture seams split vertices, which no ordering can mend.
  VertexReuse:
    summary: Mean number of submitted vertices that one run of the vertex shader served.
    reading: 1 means no reuse, as in a draw without indices. A smooth, well ordered triangle list reaches 4 to 5.
    caveat: Strips send each vertex about once to begin with, so they read low though they waste nothing.
  TessVerticesPerPatch:
    summary: Mean runs of the tessellation evaluation shader for each patch.
    reading: >-
      A quad patch at level n gives about n + 1 squared. It should fall as the camera moves away, if the levels adapt to
      distance.
    caveat: Patches that the control shader culls lower the mean.
  GeometryAmplification:
    summary: Mean primitives that one run of the geometry shader emitted.
    reading: >-
      Below 1 the shader culls, and near 1 it passes primitives through. A steady value above 1 is usually cheaper as an
      instanced draw.
  ClippingSurvival:
    summary: Primitives that left the clipper for each one that entered it.
    reading: >-
      A low value means that most geometry was shaded and then found to be out of view, so cull by bounding volume
      first.
    caveat: Clipping splits large triangles, which can lift it above 1. Some drivers also drop back faces here.
  FragmentsPerPrimitive:
    summary: Mean fragment shader runs for each primitive that left the clipper.
    reading: >-
      GPUs shade in blocks of 2 by 2 pixels, so below about 10 much of the work falls outside the triangles. Switch to a
      coarser mesh sooner.
    caveat: >-
      Early depth rejection and back-face culling lower it too, and a depth-only pass may run no fragment shader at all.
  SamplesPerFragment:
    summary: Samples that passed the depth and stencil tests for each run of the fragment shader.
    reading: >-
      Without multisampling, a value well below 1 means that fragments were shaded and then thrown away, by discard or
      by a depth test that ran late.
    caveat: >-
      It uses SamplesPassed, and so clashes with the application's occlusion queries and is never matched by a pattern.
      Multisampling multiplies it.
