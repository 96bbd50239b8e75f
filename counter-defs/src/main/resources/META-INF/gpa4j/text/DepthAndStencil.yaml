format: 1
counters:
  HiZTilesAccepted:
    summary: >-
      Share of screen tiles of 8 by 8 pixels that the coarse depth test (hierarchical Z) let through. That test rejects
      a hidden tile without reading its pixels' depths.
    reading: >-
      Lower is better in a scene with much hidden geometry. Near 100 there, draw front to back, and do not write
      gl_FragDepth.
    caveat: 100 is right for a pass in which nothing is hidden.
  HiZTilesAcceptedCount:
    summary: Tiles that the coarse depth test let through, counted once for each primitive that touches them.
    reading: Far more than the target's pixels over 64 means overdraw, or many small triangles in each tile.
  HiZTilesRejectedCount:
    summary: Tiles that the coarse depth test found to be wholly hidden.
    reading: >-
      This is the cheapest rejection after rasterization. It should rise when opaque objects are sorted front to back.
  PreZTilesDetailCulled:
    summary: Share of tiles dropped because, on a closer look, the primitive covered none of their samples.
    reading: >-
      A high share comes from long thin triangles, or from ones smaller than a pixel. Use better shaped or coarser
      meshes.
  PreZTilesDetailCulledCount:
    summary: Tiles dropped because the primitive covered none of their samples.
    reading: >-
      Each took rasterizer time and drew nothing, so it measures what slivers cost when two triangulations are compared.
  PreZTilesDetailSurvivingCount:
    summary: >-
      Tiles that reached the depth unit and were not dropped for lack of covered samples. Those that the coarse depth
      test rejected are still counted.
    reading: >-
      It approximates the screen area that was rasterized, in tiles. Compare it with HiZTilesRejectedCount for how much
      of that was hidden.
  HiZQuadsCulled:
    summary: >-
      Share of rasterized quads, which are blocks of 2 by 2 pixels, that the coarse depth test (hierarchical Z) removed.
    reading: >-
      This, PreZQuadsCulled and PostZQuads divide all quads among them. Hidden work is cheapest when it ends here.
    caveat: On gfx12 AMD's formula counts the quads entering four pipes and those leaving one, so it may read too high.
  HiZQuadsCulledCount:
    summary: Quads of 2 by 2 pixels that the coarse depth test removed.
    reading: >-
      Times 4, it is about the number of pixel shader runs that sorting or a depth pre-pass avoided at almost no cost.
    caveat: On gfx12 it may read too high, as HiZQuadsCulled does.
  HiZQuadsAcceptedCount:
    summary: Quads of 2 by 2 pixels that passed the coarse depth test and went on to the exact one.
    reading: It is the load on the per-sample depth test, so DepthStencilTestBusyCycles follows it.
  PreZQuadsCulled:
    summary: >-
      Share of rasterized quads of 2 by 2 pixels that passed the coarse depth test but failed the exact one before
      shading.
    reading: >-
      These were never shaded, which is good. If it far exceeds HiZQuadsCulled, the occluders are full of holes, like
      foliage, or lie very close to what they hide.
  PreZQuadsCulledCount:
    summary: Quads of 2 by 2 pixels that the exact depth and stencil test removed before shading.
    reading: >-
      If it drops to 0 after a shader change, that change, often a depth write or an image store, turned early testing
      off.
  PreZQuadsSurvivingCount:
    summary: Quads of 2 by 2 pixels that came through every test ahead of the pixel shader.
    reading: >-
      Times 4, it is the pixel shader threads launched. Far above PSPixelsOut, many of them only pad out the edges of
      small triangles.
  PostZQuads:
    summary: Share of rasterized quads of 2 by 2 pixels that no early depth test removed, and that went on to be shaded.
    reading: >-
      Near 100 in a scene with much hidden geometry means that early depth testing is off or that drawing runs back to
      front.
  PostZQuadCount:
    summary: Quads of 2 by 2 pixels that went on to be shaded. It is the same count as PreZQuadsSurvivingCount.
    reading: >-
      Multiply by 4 and divide by the target's pixels for shading overdraw that includes the waste at triangle edges.
  PreZSamplesPassing:
    summary: Samples that passed the depth and stencil tests before the pixel shader ran.
    reading: In an opaque pass nearly all passing samples should be here and not in PostZSamplesPassing.
  PreZSamplesFailingS:
    summary: Samples that failed the stencil test before the pixel shader ran.
    reading: It is the shading that a stencil mask saved, as for light volumes or portals.
    caveat: Tiles that the coarse test rejected whole are not counted.
  PreZSamplesFailingZ:
    summary: Samples that failed the depth test before the pixel shader ran.
    reading: They cost a depth read but no shading. Failures belong here and not in PostZSamplesFailingZ.
    caveat: Tiles that the coarse test rejected whole are not counted.
  PostZSamplesPassing:
    summary: Samples that passed the depth and stencil tests after the pixel shader ran.
    reading: >-
      Above 0, some shader makes the test run late, by discarding, writing depth or storing to memory. Draw those
      objects after the plain opaque ones.
  PostZSamplesFailingS:
    summary: Samples that were shaded and then failed the stencil test.
    reading: >-
      Their shading was wasted. If the shader neither discards nor writes depth, declare layout(early_fragment_tests).
  PostZSamplesFailingZ:
    summary: Samples that were shaded and then failed the depth test.
    reading: >-
      This is overdraw paid in full. Lay down depth in a pre-pass and shade with GL_EQUAL, or declare a conservative
      depth layout.
  ZUnitStalled:
    summary: Share of GPU busy time in which the worst-hit depth unit waited for the color unit to take its pixels.
    reading: >-
      High means that color writes or blending are the limit, not depth. Use a narrower color format or fewer
      transparent layers.
  ZUnitStalledCycles:
    summary: Cycles in which the worst-hit depth unit waited for the color unit.
    reading: >-
      Measure with blending on and off: the difference is the delay that blending causes.
  DBMemRead:
    summary: >-
      Bytes that the depth unit read from beyond its own cache: depth, stencil and their per-tile summaries. Sampling a
      depth texture is not counted.
    reading: >-
      Depth is compressed, so it can be well under the buffer's size. A jump suggests a missing clear or a shader that
      writes depth.
  DBMemWritten:
    summary: >-
      Bytes that the depth unit wrote out of its own cache: depth, stencil and their per-tile summaries.
    reading: It should be near 0 in passes that only test depth. If not, turn glDepthMask off after the pre-pass.
  PixelsKilledByLowResDepth:
    summary: >-
      Share of pixels that an Adreno's low-resolution depth test removed before shading. That test uses a coarse depth
      buffer built during binning.
    reading: >-
      It removes hidden pixels whatever the draw order. Near 0 in a scene with overdraw, it was turned off, for instance
      by a change of depth function or a shader that writes depth.
