format: 1
counters:
  TexTriFilteringPct:
    summary: Share of texture lookups that blended two mipmap levels, which is trilinear filtering.
    reading: >-
      Such a lookup takes the texture unit twice as long. If TexUnitBusy is high, try GL_LINEAR_MIPMAP_NEAREST where the
      seam does not show.
    caveat: >-
      The hardware reads one level when the other's weight is tiny, so it stays below 100 with trilinear filtering on.
  TexTriFilteringCount:
    summary: Texture lookups that blended two mipmap levels, counted in pixels.
    reading: It is the number of lookups whose cost dropping trilinear filtering would halve.
  NoTexTriFilteringCount:
    summary: Texture lookups that needed only one mipmap level, counted in pixels.
    reading: >-
      Add TexTriFilteringCount and divide by the pixels shaded for lookups per pixel. If distant surfaces count only
      here, their textures may lack mipmaps.
  TexVolFilteringPct:
    summary: Share of texture lookups that blended two slices of a 3D texture.
    reading: These cost twice a 2D lookup. It is high in fog, cloud and color grading passes, and should be 0 elsewhere.
  TexVolFilteringCount:
    summary: Texture lookups that blended two slices of a 3D texture, counted in pixels.
    reading: In a ray-marching pass, divide by the pixels shaded to get the mean number of steps.
  NoTexVolFilteringCount:
    summary: Texture lookups that needed only one slice, as every 2D lookup does, counted in pixels.
    reading: In a pass without 3D textures this is simply the number of filtered lookups.
  TexAveAnisotropy:
    summary: Mean number of probes, from 1 to 16, that anisotropic filtering took for a texture lookup.
    reading: >-
      The hardware takes only as many as a surface's slant needs, so this is the real cost of the setting. Near 1,
      lowering the maximum gains nothing.
  TextureFetchStall:
    summary: >-
      Share of the time in which an Adreno's shader cores were held up by the texture units, averaged over the cores.
    reading: >-
      If it is high along with TextureL1MissRate, add mipmaps and compress textures. With few misses, take fewer or
      simpler lookups.
    caveat: On 6xx Mesa has not confirmed the formula, so the value is an estimate.
  TexturesPerVertex:
    summary: Mean texture instructions for each vertex shader run. Adreno 7xx does not offer it.
    reading: >-
      A lookup that moves the position is repeated for binning and for each tile, so baking displacement into the mesh
      saves more than on a desktop GPU.
    caveat: Mesa scales the same event by 4 on 7xx, so trust changes more than the level.
  TexturesPerFragment:
    summary: Mean results that an Adreno's texture units returned for each fragment shaded.
    reading: Each costs bandwidth and power. Pack single-channel maps into one texture to lower it.
    caveat: Lookups by vertex and compute shaders are counted too.
  NearestShare:
    summary: Share of an Adreno's texture lookups that took one texel without filtering. Adreno 7xx does not offer it.
    reading: >-
      It should be high only in passes that read render targets or tables. Elsewhere it suggests a sampler left at
      GL_NEAREST.
  BilinearShare:
    summary: Share of an Adreno's texture lookups that blended four neighboring texels. Adreno 7xx does not offer it.
    reading: >-
      Bilinear filtering runs at full speed for 8-bit formats, so a high share is no fault. Let it do the averaging in
      blurs.
  AnisotropicShare:
    summary: Share of an Adreno's texture lookups that used anisotropic filtering. Adreno 7xx does not offer it.
    reading: Each may take many probes. If TextureFetchStall is high, keep anisotropy for floors and roads only.
  TexelsRead:
    summary: Texels that shaders asked an Intel GPU's texture units for, in whole blocks of 2 by 2.
    reading: >-
      Divide by FragmentShaderInvocations for the lookups of one fragment, and lower that first where TexUnitBusy is
      high.
