# What the values of counters say about a slow pass. docs/findings.md explains the keys.
# Of the rules for one finding, the first that applies to a pass gives it. The thresholds are rules of thumb.
format: 1
rules:
  # Any GPU.
  PixelsShadedManyTimes:
    finding: overdraw
    when: FragmentShaderInvocations / TargetPixels > 4
    # Drivers count whole blocks of fragments, so very small triangles would pass for layers.
    unless: FragmentShaderInvocations / ClippingOutputPrimitives < 20
    share: 1 - TargetPixels / FragmentShaderInvocations
    evidence: It shades {FragmentShaderInvocations / TargetPixels} fragments for each pixel of its target.
    advice: Draw opaque things front to back with the depth test on, and use fewer or smaller blended layers.
  # A pass that shades nothing writes only depth, or is hidden, so its count says nothing of its triangles' size.
  FewFragmentsForEachTriangle:
    finding: tiny-triangles
    when:
      - FragmentShaderInvocations / ClippingOutputPrimitives < 10
      - FragmentShaderInvocations > 0
    unless: ClippingOutputPrimitives < 1000
    evidence: >-
      {ClippingOutputPrimitives} primitives shade {FragmentShaderInvocations / ClippingOutputPrimitives} fragments each,
      and a GPU shades in blocks of four.
    advice: &coarser Switch to a coarser mesh sooner, or drop what is too small to see.
  # llvmpipe counts 16 fragments for the smallest triangle, so there only the target's size shows them.
  ManyTrianglesForTheTarget:
    finding: tiny-triangles
    when: TargetPixels / ClippingOutputPrimitives < 10
    unless:
      - ClippingOutputPrimitives < 1000
      - FragmentShaderInvocations / ClippingOutputPrimitives > 32
    evidence: "{ClippingOutputPrimitives} primitives are drawn into {TargetPixels} pixels."
    advice: *coarser
  LowFragmentsPerPrimitive:
    finding: tiny-triangles
    when: [FragmentsPerPrimitive < 10, FragmentsPerPrimitive > 0]
    unless: [ClippingOutputPrimitives < 1000, PrimitivesSubmitted < 1000]
    evidence: A primitive shades {FragmentsPerPrimitive} fragments, and a GPU shades in blocks of four.
    advice: *coarser

  # AMD. A unit that waits for a later one counts as busy, so a stall further on clears it.
  AmdMergedVertexStage:
    finding: vertex-bound
    when: [VsGsBusy > 80, PSBusy < 60]
    unless: PAStalledOnRasterizer > 30
    evidence: Vertex shaders run for {VsGsBusy} of the time, and pixel shaders for only {PSBusy}.
    advice: &fewerVertices Use coarser meshes, fewer attributes or a cheaper vertex shader, and cull more on the CPU.
  AmdVertexStage:
    finding: vertex-bound
    when: [VSBusy > 80, PSBusy < 60]
    unless: PAStalledOnRasterizer > 30
    evidence: Vertex shaders run for {VSBusy} of the time, and pixel shaders for only {PSBusy}.
    advice: *fewerVertices
  AmdPrimitiveAssembly:
    finding: vertex-bound
    when: PrimitiveAssemblyBusy > 80
    evidence: Clipping and culling keep the primitive assembler {PrimitiveAssemblyBusy} busy.
    advice: Send fewer triangles that never reach the screen, by culling on the CPU or with coarser meshes.
  AmdTessellator:
    finding: vertex-bound
    when: TessellatorBusy > 80
    unless: PAStalledOnRasterizer > 30
    evidence: The tessellator is {TessellatorBusy} busy.
    advice: Lower the tessellation levels, and set them to 0 for patches out of view.
  AmdPixelArithmetic:
    finding: fragment-bound
    when: PSVALUBusy > 70
    evidence: Pixel shaders keep the vector ALUs {PSVALUBusy} busy.
    advice: &cheaperShader Do less arithmetic in the fragment shader, or draw the pass at a lower resolution.
  # From gfx10 there is no PSVALUBusy, so arithmetic is what remains when textures and output are not the limit.
  AmdPixelStage:
    finding: fragment-bound
    when: [PSBusy > 80, TexUnitBusy < 60, PSExportStalls < 30]
    unless: PSVALUBusy < 60
    evidence: >-
      Pixel shaders run for {PSBusy} of the time, with the texture units {TexUnitBusy} busy and the output stalled for
      {PSExportStalls}.
    advice: *cheaperShader
  # This one serves Intel too.
  AmdTextureUnit:
    finding: texture-bound
    when: TexUnitBusy > 80
    unless: CSBusy > 50
    evidence: The busiest texture unit is {TexUnitBusy} busy.
    advice: &fewerLookups Take fewer lookups, lower the anisotropy, and use mipmaps and compressed formats.
  AmdPixelExport:
    finding: blend-bound
    when: PSExportStalls > 30
    evidence: Finished pixels wait for the color and depth units for {PSExportStalls} of the time.
    advice: &lessOutput Blend fewer layers, or use a narrower color format or fewer render targets.
  AmdColorUnit:
    finding: blend-bound
    when: ZUnitStalled > 30
    evidence: The depth unit waits for the color unit for {ZUnitStalled} of the time.
    advice: *lessOutput
  AmdL2Misses:
    finding: bandwidth-bound
    when: [MemUnitStalled > 30, L2CacheHit < 50]
    evidence: The L2 cache serves only {L2CacheHit} of requests, and the memory unit is stalled for {MemUnitStalled}.
    advice: &lessTraffic Move fewer bytes, with compressed textures, mipmaps, narrower formats or smaller targets.
  AmdCacheMisses:
    finding: bandwidth-bound
    when: [MemUnitStalled > 30, CacheHit < 50]
    evidence: The L2 cache serves only {CacheHit} of requests, and the memory unit is stalled for {MemUnitStalled}.
    advice: *lessTraffic

  # Intel. Its cores do not say which stage they ran, so the numbers of vertices and fragments decide.
  IntelPixelArithmetic:
    finding: fragment-bound
    when: [ShaderActive > 70, FragmentShaderInvocations > 10 * VertexShaderInvocations]
    unless: ComputeShaderInvocations > FragmentShaderInvocations / 10
    evidence: The shader cores execute instructions for {ShaderActive} of the time, nearly all runs being for fragments.
    advice: *cheaperShader
  IntelVertexArithmetic:
    finding: vertex-bound
    when: [ShaderActive > 70, VertexShaderInvocations > FragmentShaderInvocations]
    unless: ComputeShaderInvocations > VertexShaderInvocations / 10
    evidence: The shader cores execute instructions for {ShaderActive} of the time, on more vertices than fragments.
    advice: *fewerVertices
  IntelTextureUnit:
    finding: texture-bound
    when: TexUnitBottleneck > 20
    evidence: The texture units hold the shaders up for {TexUnitBottleneck} of the time.
    advice: *fewerLookups
  IntelLastCacheMisses:
    finding: bandwidth-bound
    when: [ShaderStalled > 50, L2CacheHit < 50]
    evidence: The last cache serves only {L2CacheHit} of requests, and the shader cores wait for {ShaderStalled}.
    advice: *lessTraffic

  # Adreno.
  AdrenoFragmentArithmetic:
    finding: fragment-bound
    when: [ShaderBusy > 80, AluBusy > 60, FragmentShare > 60]
    evidence: The shader cores are {ShaderBusy} busy, their ALUs {AluBusy}, and {FragmentShare} of it is for fragments.
    advice: Do less arithmetic in the fragment shader, use mediump, or draw the pass at a lower resolution.
  AdrenoVertexStage:
    finding: vertex-bound
    when: [ShaderBusy > 80, VertexShare > 60]
    evidence: The shader cores are {ShaderBusy} busy, and {VertexShare} of their work is for vertices.
    advice: *fewerVertices
  AdrenoVertexFetch:
    finding: vertex-bound
    when: VertexFetchStall > 30
    evidence: The geometry stages wait for vertex data for {VertexFetchStall} of the time.
    advice: Use fewer and narrower attributes, and keep positions in a buffer of their own.
  AdrenoTextureStall:
    finding: texture-bound
    when: TextureFetchStall > 30
    evidence: The shader cores wait for the texture units for {TextureFetchStall} of the time.
    advice: *fewerLookups
  AdrenoMemoryStall:
    finding: bandwidth-bound
    when: MemoryStall > 30
    evidence: The L2 cache waits for system memory for {MemoryStall} of the time.
    advice: *lessTraffic
