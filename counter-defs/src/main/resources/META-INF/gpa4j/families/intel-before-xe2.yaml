format: 1
families:
  intel-before-xe2:
    title: What Intel GPUs before Xe2 share
    extends: intel
    formulas:
      TexUnitBusy:
        formula: sum(`*`.`Samplers Busy`) / GPUBusy * 100
        doubt: From Tiger Lake on, the driver watches only some of the texture units, and counts every program's work.
      TexUnitBottleneck:
        formula: sum(`*`.`Samplers Bottleneck`) / GPUBusy * 100
        doubt: From Tiger Lake on, the driver watches only some of the texture units, and counts every program's work.
      TexelsRead: sum(`*`.`Sampler Texels`)
      TextureL1MissRate:
        formula: sum(`*`.`Sampler Texels Misses`) / TexelsRead * 100
        doubt: Intel counts the texels that missed, not the requests for cache lines.

      PixelsRasterized: sum(`*`.`Rasterized Pixels`)
      PixelsDiscarded: sum(`*`.`Samples Killed in FS`)
      PixelsBlended: sum(`*`.`Samples Blended`)
      PSPixelsOut:
        formula: sum(`*`.`Samples Written`)
        doubt: Intel counts at the render targets, once for each, and after the late depth test.
      HiZQuadsCulledCount:
        formula: sum(`*`.`Early Hi-Depth Test Fails`) / 4
        doubt: Intel gives pixels, which are taken to fill their quads.
      PreZSamplesFailingZ:
        formula: sum(`*`.`Early Depth Test Fails`)
        doubt: Intel counts pixels, not samples.
      PostZSamplesFailingZ:
        formula: sum(`*`.`Pixels Failing Tests`)
        doubt: Intel counts pixels, not samples, and those that fail the stencil test too.

      VSWavefronts: sum(`*`.`VS Threads Dispatched`)
      HSWavefronts: sum(`*`.`HS Threads Dispatched`)
      DSWavefronts: sum(`*`.`DS Threads Dispatched`)
      GSWavefronts: sum(`*`.`GS Threads Dispatched`)
      PSWavefronts: sum(`*`.`FS Threads Dispatched`)
      CSWavefrontsLaunched:
        formula: sum(`*`.`CS Threads Dispatched`)
        doubt: Mesa's iris sends dispatches to the GPU apart from its queries, which may then miss them.

      ShaderMemoryAccesses: sum(`*`.`Shader Memory Accesses`)
      ShaderAtomics: sum(`*`.`Shader Atomic Memory Accesses`)
      ShaderBarriers:
        formula: sum(`*`.`Shader Barrier Messages`)
        doubt: Mesa's iris sends dispatches to the GPU apart from its queries, which may then miss them.
      FetchSize: sum(`*`.`GTI Read Throughput`)
      WriteSize: sum(`*`.`GTI Write Throughput`)
