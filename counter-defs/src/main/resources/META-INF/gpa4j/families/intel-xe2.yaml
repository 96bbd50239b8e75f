format: 1
families:
  intel-xe2:
    title: Intel Lunar Lake, Arc B-series and Panther Lake
    source: the metric sets of Mesa's iris driver, run over a simulated GPU
    extends: intel
    formulas:
      ShaderOccupancy: sum(`*`.`XVE Threads Occupancy All`)
      TexUnitBusy:
        formula: sum(`RenderPipe*`.`Sampler Active`) / sum(`RenderPipe*`.`GPU Busy`) * 100
        doubt: Intel gives the mean over the texture units, not the busiest.
      TexelsRead: 4 * sum(`*`.`Sampler 2x2 Read`)
      TextureL1MissRate: sum(`*`.`Sampler Texture Cache Miss`) / sum(`*`.`Sampler Texture Cache Access`) * 100

      PixelsRasterized:
        formula: sum(`*`.`Rasterizer Sample Output`)
        doubt: Xe2 counts samples, so multisampling multiplies it.
      PixelsDiscarded: sum(`*`.`Shader Pix Kill`)
      PixelsBlended: sum(`*`.`Pixel Blend`)
      PSPixelsOut:
        formula: sum(`*`.`Pixel Write`)
        doubt: Intel counts at the render targets, once for each, and after the late depth test.
      HiZQuadsCulledCount:
        formula: sum(`*`.`HiZ Depth Test Fail P`) + sum(`*`.`HiZ Depth Test Fail Np`)
        doubt: Xe2 counts two kinds of quad apart, which are taken to be all of them.
      PreZSamplesFailingZ:
        formula: 4 * (sum(`*`.`Early Depth Stencil Test Fail P`) + sum(`*`.`Early Depth Stencil Test Fail Np`))
        doubt: Xe2 counts quads, not samples, and those that fail the stencil test too.
      PostZSamplesFailingZ:
        formula: 4 * sum(`*`.`PostPS Depth Stencil Test Fail`)
        doubt: Xe2 counts quads, not samples, and those that fail the stencil test too.

      CSThreadGroupsLaunched:
        formula: sum(`*`.`GpGpu Threadgroup Count`)
        doubt: Mesa's iris sends dispatches to the GPU apart from its queries, which may then miss them.
      ShaderMemoryAccesses: sum(`*`.`Load Store Cache Access`)
      ShaderAtomics: sum(`*`.`L3 Atomic Access`)
      ShaderBarriers:
        formula: sum(`*`.`XVE Inst Executed Barrier`)
        doubt: Mesa's iris sends dispatches to the GPU apart from its queries, which may then miss them.
      SharedMemoryBytesRead:
        formula: sum(`*`.`SLM Byte Read`)
        doubt: Mesa's iris sends dispatches to the GPU apart from its queries, which may then miss them.
      SharedMemoryBytesWritten:
        formula: sum(`*`.`SLM Byte Write`)
        doubt: Mesa's iris sends dispatches to the GPU apart from its queries, which may then miss them.

      InstCacheHitCount: sum(`*`.`ICache Hit`)
      InstCacheMissCount: sum(`*`.`ICache Miss`)
      InstCacheHit: InstCacheHitCount / (InstCacheHitCount + InstCacheMissCount) * 100
      L2CacheHitCount:
        formula: sum(`*`.`L3 Hit`)
        doubt: Intel calls the last cache before memory L3, and not every client goes through it.
      L2CacheMissCount:
        formula: sum(`*`.`L3 Miss`)
        doubt: Intel calls the last cache before memory L3, and not every client goes through it.
      L2CacheHit: L2CacheHitCount / (L2CacheHitCount + L2CacheMissCount) * 100
      FetchSize: sum(`*`.`GPU Memory Byte Read`)
      WriteSize: sum(`*`.`GPU Memory Byte Write`)
