# Every hardware counter, in the order they are listed. Their text is in text/GROUP.yaml, their formulas in families/.
# AMD's counters keep the names that GPUPerfAPI gives them.
# `busy` marks a unit's load as a share of its peak. A stage such as CSBusy has none: it is busy while its work waits.
format: 1
counters:
  GPUBusy: {unit: percentage, group: Timing}
  GPUBusyCycles: {unit: cycles, group: Timing}
  GPUCycles: {unit: cycles, group: Timing}
  GPUFrequency: {unit: ratio, group: Timing}
  VSBusy: {unit: percentage, group: Timing}
  VSBusyCycles: {unit: cycles, group: Timing}
  VSTime: {unit: nanoseconds, group: Timing}
  HSBusy: {unit: percentage, group: Timing}
  HSBusyCycles: {unit: cycles, group: Timing}
  HSTime: {unit: nanoseconds, group: Timing}
  DSBusy: {unit: percentage, group: Timing}
  DSBusyCycles: {unit: cycles, group: Timing}
  DSTime: {unit: nanoseconds, group: Timing}
  GSBusy: {unit: percentage, group: Timing}
  GSBusyCycles: {unit: cycles, group: Timing}
  GSTime: {unit: nanoseconds, group: Timing}
  VsGsBusy: {unit: percentage, group: Timing}
  VsGsBusyCycles: {unit: cycles, group: Timing}
  VsGsTime: {unit: nanoseconds, group: Timing}
  PreTessellationBusy: {unit: percentage, group: Timing}
  PreTessellationBusyCycles: {unit: cycles, group: Timing}
  PreTessellationTime: {unit: nanoseconds, group: Timing}
  PostTessellationBusy: {unit: percentage, group: Timing}
  PostTessellationBusyCycles: {unit: cycles, group: Timing}
  PostTessellationTime: {unit: nanoseconds, group: Timing}
  TessellatorBusy: {unit: percentage, group: Timing, busy: tessellator}
  TessellatorBusyCycles: {unit: cycles, group: Timing}
  PrimitiveAssemblyBusy: {unit: percentage, group: Timing, busy: primitive assembly}
  PrimitiveAssemblyBusyCycles: {unit: cycles, group: Timing}
  PSBusy: {unit: percentage, group: Timing}
  PSBusyCycles: {unit: cycles, group: Timing}
  PSTime: {unit: nanoseconds, group: Timing}
  CSBusy: {unit: percentage, group: Timing}
  CSBusyCycles: {unit: cycles, group: Timing}
  CSTime: {unit: nanoseconds, group: Timing}
  TexUnitBusy: {unit: percentage, group: Timing, busy: texture unit}
  TexUnitBusyCycles: {unit: cycles, group: Timing}
  TexUnitBottleneck: {unit: percentage, group: Timing}
  DepthStencilTestBusy: {unit: percentage, group: Timing, busy: depth and stencil unit}
  DepthStencilTestBusyCycles: {unit: cycles, group: Timing}
  DepthStencilTestBusyCount: {unit: cycles, group: Timing}
  ShaderBusy: {unit: percentage, group: Timing}
  ShaderActive: {unit: percentage, group: Timing, busy: shader cores}
  TextureBusy: {unit: percentage, group: Timing, busy: texture unit}

  VsGsVerticesIn: {unit: items, group: VertexGeometry}
  VsGsPrimsIn: {unit: items, group: VertexGeometry}
  VsGsVALUInstCount: {unit: items, group: VertexGeometry}
  VsGsSALUInstCount: {unit: items, group: VertexGeometry}
  VsGsVALUBusy: {unit: percentage, group: VertexGeometry, busy: vector ALUs in vertex and geometry shaders}
  VsGsVALUBusyCycles: {unit: cycles, group: VertexGeometry}
  VsGsSALUBusy: {unit: percentage, group: VertexGeometry, busy: scalar ALUs in vertex and geometry shaders}
  VsGsSALUBusyCycles: {unit: cycles, group: VertexGeometry}

  VSVerticesIn: {unit: items, group: VertexShader}
  VSWavefronts: {unit: items, group: VertexShader}
  VSVALUInstCount: {unit: items, group: VertexShader}
  VSSALUInstCount: {unit: items, group: VertexShader}
  VSVALUBusy: {unit: percentage, group: VertexShader, busy: vector ALUs in vertex shaders}
  VSVALUBusyCycles: {unit: cycles, group: VertexShader}
  VSSALUBusy: {unit: percentage, group: VertexShader, busy: scalar ALUs in vertex shaders}
  VSSALUBusyCycles: {unit: cycles, group: VertexShader}

  PreTessVerticesIn: {unit: items, group: PreTessellation}
  PreTessVALUInstCount: {unit: items, group: PreTessellation}
  PreTessSALUInstCount: {unit: items, group: PreTessellation}
  PreTessVALUBusy: {unit: percentage, group: PreTessellation, busy: vector ALUs in shaders before the tessellator}
  PreTessVALUBusyCycles: {unit: cycles, group: PreTessellation}
  PreTessSALUBusy: {unit: percentage, group: PreTessellation, busy: scalar ALUs in shaders before the tessellator}
  PreTessSALUBusyCycles: {unit: cycles, group: PreTessellation}

  HSPatches: {unit: items, group: HullShader}
  HSWavefronts: {unit: items, group: HullShader}
  HSVALUInstCount: {unit: items, group: HullShader}
  HSSALUInstCount: {unit: items, group: HullShader}
  HSVALUBusy: {unit: percentage, group: HullShader, busy: vector ALUs in tessellation control shaders}
  HSVALUBusyCycles: {unit: cycles, group: HullShader}
  HSSALUBusy: {unit: percentage, group: HullShader, busy: scalar ALUs in tessellation control shaders}
  HSSALUBusyCycles: {unit: cycles, group: HullShader}

  PostTessPrimsOut: {unit: items, group: PostTessellation}
  PostTessVALUInstCount: {unit: items, group: PostTessellation}
  PostTessSALUInstCount: {unit: items, group: PostTessellation}
  PostTessVALUBusy: {unit: percentage, group: PostTessellation, busy: vector ALUs in shaders after the tessellator}
  PostTessVALUBusyCycles: {unit: cycles, group: PostTessellation}
  PostTessSALUBusy: {unit: percentage, group: PostTessellation, busy: scalar ALUs in shaders after the tessellator}
  PostTessSALUBusyCycles: {unit: cycles, group: PostTessellation}

  DSVerticesIn: {unit: items, group: DomainShader}
  DSWavefronts: {unit: items, group: DomainShader}
  DSVALUInstCount: {unit: items, group: DomainShader}
  DSSALUInstCount: {unit: items, group: DomainShader}
  DSVALUBusy: {unit: percentage, group: DomainShader, busy: vector ALUs in tessellation evaluation shaders}
  DSVALUBusyCycles: {unit: cycles, group: DomainShader}
  DSSALUBusy: {unit: percentage, group: DomainShader, busy: scalar ALUs in tessellation evaluation shaders}
  DSSALUBusyCycles: {unit: cycles, group: DomainShader}

  GSPrimsIn: {unit: items, group: GeometryShader}
  GSWavefronts: {unit: items, group: GeometryShader}
  GSVerticesOut: {unit: items, group: GeometryShader}
  GSVALUInstCount: {unit: items, group: GeometryShader}
  GSSALUInstCount: {unit: items, group: GeometryShader}
  GSVALUBusy: {unit: percentage, group: GeometryShader, busy: vector ALUs in geometry shaders}
  GSVALUBusyCycles: {unit: cycles, group: GeometryShader}
  GSSALUBusy: {unit: percentage, group: GeometryShader, busy: scalar ALUs in geometry shaders}
  GSSALUBusyCycles: {unit: cycles, group: GeometryShader}

  PrimitivesIn: {unit: items, group: PrimitiveAssembly}
  CulledPrims: {unit: items, group: PrimitiveAssembly}
  ClippedPrims: {unit: items, group: PrimitiveAssembly}
  PAStalledOnRasterizer: {unit: percentage, group: PrimitiveAssembly}
  PAStalledOnRasterizerCycles: {unit: cycles, group: PrimitiveAssembly}
  InputPrimitives: {unit: items, group: PrimitiveAssembly}
  PrimitivesRejected: {unit: percentage, group: PrimitiveAssembly}
  PrimitivesClipped: {unit: percentage, group: PrimitiveAssembly}
  VerticesPerInputPrimitive: {unit: ratio, group: PrimitiveAssembly}
  ReusedVertices: {unit: items, group: PrimitiveAssembly}
  FragmentsPerVisiblePrimitive: {unit: ratio, group: PrimitiveAssembly}

  PSPixelsOut: {unit: items, group: PixelShader}
  PSWavefronts: {unit: items, group: PixelShader}
  PixelsRasterized: {unit: items, group: PixelShader}
  PixelsDiscarded: {unit: items, group: PixelShader}
  PSExportStalls: {unit: percentage, group: PixelShader}
  PSExportStallsCycles: {unit: cycles, group: PixelShader}
  PSVALUInstCount: {unit: items, group: PixelShader}
  PSSALUInstCount: {unit: items, group: PixelShader}
  PSVALUBusy: {unit: percentage, group: PixelShader, busy: vector ALUs in pixel shaders}
  PSVALUBusyCycles: {unit: cycles, group: PixelShader}
  PSSALUBusy: {unit: percentage, group: PixelShader, busy: scalar ALUs in pixel shaders}
  PSSALUBusyCycles: {unit: cycles, group: PixelShader}

  CSThreadGroupsLaunched: {unit: items, group: ComputeShader}
  CSWavefrontsLaunched: {unit: items, group: ComputeShader}
  CSThreadsLaunched: {unit: items, group: ComputeShader}
  CSThreadGroupSize: {unit: items, group: ComputeShader}
  CSVALUInsts: {unit: items, group: ComputeShader}
  CSVALUUtilization: {unit: percentage, group: ComputeShader}
  CSSALUInsts: {unit: items, group: ComputeShader}
  CSVFetchInsts: {unit: items, group: ComputeShader}
  CSSFetchInsts: {unit: items, group: ComputeShader}
  CSVWriteInsts: {unit: items, group: ComputeShader}
  CSFlatVMemInsts: {unit: items, group: ComputeShader}
  CSVALUBusy: {unit: percentage, group: ComputeShader, busy: vector ALUs in compute shaders}
  CSVALUBusyCycles: {unit: cycles, group: ComputeShader}
  CSSALUBusy: {unit: percentage, group: ComputeShader, busy: scalar ALUs in compute shaders}
  CSSALUBusyCycles: {unit: cycles, group: ComputeShader}
  CSGDSInsts: {unit: items, group: ComputeShader}
  CSLDSInsts: {unit: items, group: ComputeShader}
  CSFlatLDSInsts: {unit: items, group: ComputeShader}
  CSALUStalledByLDS: {unit: percentage, group: ComputeShader}
  CSALUStalledByLDSCycles: {unit: cycles, group: ComputeShader}
  CSLDSBankConflict: {unit: percentage, group: ComputeShader}
  CSLDSBankConflictCycles: {unit: cycles, group: ComputeShader}
  CSThreadGroups: {unit: items, group: ComputeShader}
  CSWavefronts: {unit: items, group: ComputeShader}
  CSThreads: {unit: items, group: ComputeShader}
  CSMemUnitBusy: {unit: percentage, group: ComputeShader, busy: memory unit}
  CSMemUnitBusyCycles: {unit: cycles, group: ComputeShader}
  CSMemUnitStalled: {unit: percentage, group: ComputeShader}
  CSMemUnitStalledCycles: {unit: cycles, group: ComputeShader}
  CSFetchSize: {unit: bytes, group: ComputeShader}
  CSWriteSize: {unit: bytes, group: ComputeShader}
  CSCacheHit: {unit: percentage, group: ComputeShader}
  CSCacheHitCount: {unit: items, group: ComputeShader}
  CSCacheMissCount: {unit: items, group: ComputeShader}
  CSWriteUnitStalled: {unit: percentage, group: ComputeShader}
  CSWriteUnitStalledCycles: {unit: cycles, group: ComputeShader}

  VertexInvocations: {unit: items, group: ShaderCore}
  FragmentInvocations: {unit: items, group: ShaderCore}
  VertexInstructions: {unit: items, group: ShaderCore}
  FragmentInstructions: {unit: items, group: ShaderCore}
  AluPerVertex: {unit: ratio, group: ShaderCore}
  AluPerFragment: {unit: ratio, group: ShaderCore}
  SpecialFunctionsPerVertex: {unit: ratio, group: ShaderCore}
  SpecialFunctionsPerFragment: {unit: ratio, group: ShaderCore}
  VertexShare: {unit: percentage, group: ShaderCore}
  FragmentShare: {unit: percentage, group: ShaderCore}
  ComputeShare: {unit: percentage, group: ShaderCore}
  AluBusy: {unit: percentage, group: ShaderCore, busy: ALUs while shaders run}
  AluUtilization: {unit: percentage, group: ShaderCore}
  SpecialFunctionBusy: {unit: percentage, group: ShaderCore, busy: special function unit while shaders run}
  ShaderStalled: {unit: percentage, group: ShaderCore}
  ShaderOccupancy: {unit: percentage, group: ShaderCore}
  ShaderMemoryAccesses: {unit: items, group: ShaderCore}
  ShaderAtomics: {unit: items, group: ShaderCore}
  ShaderBarriers: {unit: items, group: ShaderCore}

  Wavefronts: {unit: items, group: Kernel}
  VALUInsts: {unit: items, group: Kernel}
  SALUInsts: {unit: items, group: Kernel}
  VFetchInsts: {unit: items, group: Kernel}
  SFetchInsts: {unit: items, group: Kernel}
  VWriteInsts: {unit: items, group: Kernel}
  FlatVMemInsts: {unit: items, group: Kernel}
  GDSInsts: {unit: items, group: Kernel}
  VALUUtilization: {unit: percentage, group: Kernel}
  VALUBusy: {unit: percentage, group: Kernel, busy: vector ALUs}
  SALUBusy: {unit: percentage, group: Kernel, busy: scalar ALUs}

  LDSInsts: {unit: items, group: LocalMemory}
  FlatLDSInsts: {unit: items, group: LocalMemory}
  LDSBankConflict: {unit: percentage, group: LocalMemory}
  SharedMemoryBytesRead: {unit: bytes, group: LocalMemory}
  SharedMemoryBytesWritten: {unit: bytes, group: LocalMemory}

  TexTriFilteringPct: {unit: percentage, group: TextureUnit}
  TexTriFilteringCount: {unit: items, group: TextureUnit}
  NoTexTriFilteringCount: {unit: items, group: TextureUnit}
  TexVolFilteringPct: {unit: percentage, group: TextureUnit}
  TexVolFilteringCount: {unit: items, group: TextureUnit}
  NoTexVolFilteringCount: {unit: items, group: TextureUnit}
  TexAveAnisotropy: {unit: items, group: TextureUnit}
  TexelsRead: {unit: items, group: TextureUnit}
  TextureFetchStall: {unit: percentage, group: TextureUnit}
  TexturesPerVertex: {unit: ratio, group: TextureUnit}
  TexturesPerFragment: {unit: ratio, group: TextureUnit}
  NearestShare: {unit: percentage, group: TextureUnit}
  BilinearShare: {unit: percentage, group: TextureUnit}
  AnisotropicShare: {unit: percentage, group: TextureUnit}

  HiZTilesAccepted: {unit: percentage, group: DepthAndStencil}
  HiZTilesAcceptedCount: {unit: items, group: DepthAndStencil}
  HiZTilesRejectedCount: {unit: items, group: DepthAndStencil}
  PreZTilesDetailCulled: {unit: percentage, group: DepthAndStencil}
  PreZTilesDetailCulledCount: {unit: items, group: DepthAndStencil}
  PreZTilesDetailSurvivingCount: {unit: items, group: DepthAndStencil}
  HiZQuadsCulled: {unit: percentage, group: DepthAndStencil}
  HiZQuadsCulledCount: {unit: items, group: DepthAndStencil}
  HiZQuadsAcceptedCount: {unit: items, group: DepthAndStencil}
  PreZQuadsCulled: {unit: percentage, group: DepthAndStencil}
  PreZQuadsCulledCount: {unit: items, group: DepthAndStencil}
  PreZQuadsSurvivingCount: {unit: items, group: DepthAndStencil}
  PostZQuads: {unit: percentage, group: DepthAndStencil}
  PostZQuadCount: {unit: items, group: DepthAndStencil}
  PreZSamplesPassing: {unit: items, group: DepthAndStencil}
  PreZSamplesFailingS: {unit: items, group: DepthAndStencil}
  PreZSamplesFailingZ: {unit: items, group: DepthAndStencil}
  PostZSamplesPassing: {unit: items, group: DepthAndStencil}
  PostZSamplesFailingS: {unit: items, group: DepthAndStencil}
  PostZSamplesFailingZ: {unit: items, group: DepthAndStencil}
  ZUnitStalled: {unit: percentage, group: DepthAndStencil}
  ZUnitStalledCycles: {unit: cycles, group: DepthAndStencil}
  DBMemRead: {unit: bytes, group: DepthAndStencil}
  DBMemWritten: {unit: bytes, group: DepthAndStencil}
  PixelsKilledByLowResDepth: {unit: percentage, group: DepthAndStencil}

  CBMemRead: {unit: bytes, group: ColorBuffer}
  CBColorAndMaskRead: {unit: bytes, group: ColorBuffer}
  CBMemWritten: {unit: bytes, group: ColorBuffer}
  CBColorAndMaskWritten: {unit: bytes, group: ColorBuffer}
  CBSlowPixelPct: {unit: percentage, group: ColorBuffer}
  CBSlowPixelCount: {unit: items, group: ColorBuffer}
  PixelsBlended: {unit: items, group: ColorBuffer}

  L0CacheHit: {unit: percentage, group: MemoryCache}
  L0CacheRequestCount: {unit: items, group: MemoryCache}
  L0CacheHitCount: {unit: items, group: MemoryCache}
  L0CacheMissCount: {unit: items, group: MemoryCache}
  L0TagConflictReadStalledCycles: {unit: cycles, group: MemoryCache}
  L0TagConflictWriteStalledCycles: {unit: cycles, group: MemoryCache}
  L0TagConflictAtomicStalledCycles: {unit: cycles, group: MemoryCache}
  L1CacheHit: {unit: percentage, group: MemoryCache}
  L1CacheRequestCount: {unit: items, group: MemoryCache}
  L1CacheHitCount: {unit: items, group: MemoryCache}
  L1CacheMissCount: {unit: items, group: MemoryCache}
  L2CacheHit: {unit: percentage, group: MemoryCache}
  L2CacheMiss: {unit: percentage, group: MemoryCache}
  L2CacheRequestCount: {unit: items, group: MemoryCache}
  L2CacheHitCount: {unit: items, group: MemoryCache}
  L2CacheMissCount: {unit: items, group: MemoryCache}
  CacheHit: {unit: percentage, group: MemoryCache}
  CacheMiss: {unit: percentage, group: MemoryCache}
  CacheHitCount: {unit: items, group: MemoryCache}
  CacheMissCount: {unit: items, group: MemoryCache}
  ScalarCacheHit: {unit: percentage, group: MemoryCache}
  ScalarCacheRequestCount: {unit: items, group: MemoryCache}
  ScalarCacheHitCount: {unit: items, group: MemoryCache}
  ScalarCacheMissCount: {unit: items, group: MemoryCache}
  InstCacheHit: {unit: percentage, group: MemoryCache}
  InstCacheRequestCount: {unit: items, group: MemoryCache}
  InstCacheHitCount: {unit: items, group: MemoryCache}
  InstCacheMissCount: {unit: items, group: MemoryCache}
  TextureL1MissRate: {unit: percentage, group: MemoryCache}
  TextureL1MissesPerFragment: {unit: ratio, group: MemoryCache}
  TextureL2MissRate: {unit: percentage, group: MemoryCache}
  InstructionCacheMissRate: {unit: percentage, group: MemoryCache}
  ShaderCacheBytes: {unit: bytes, group: MemoryCache}

  FetchSize: {unit: bytes, group: GlobalMemory}
  WriteSize: {unit: bytes, group: GlobalMemory}
  MemUnitBusy: {unit: percentage, group: GlobalMemory, busy: memory unit}
  MemUnitBusyCycles: {unit: cycles, group: GlobalMemory}
  MemUnitStalled: {unit: percentage, group: GlobalMemory}
  MemUnitStalledCycles: {unit: cycles, group: GlobalMemory}
  WriteUnitStalled: {unit: percentage, group: GlobalMemory}
  WriteUnitStalledCycles: {unit: cycles, group: GlobalMemory}
  LocalVidMemBytes: {unit: bytes, group: GlobalMemory}
  PcieBytes: {unit: bytes, group: GlobalMemory}
  MemoryStall: {unit: percentage, group: GlobalMemory}
  VertexFetchStall: {unit: percentage, group: GlobalMemory}
  VertexBytesRead: {unit: bytes, group: GlobalMemory}
  BytesPerVertex: {unit: bytes, group: GlobalMemory}
  TextureBytesRead: {unit: bytes, group: GlobalMemory}
  TextureBytesPerFragment: {unit: bytes, group: GlobalMemory}
  ShaderBytesRead: {unit: bytes, group: GlobalMemory}
