format: 1
counters:
  CBMemRead:
    summary: >-
      Bytes of color that the color unit read from beyond its own cache. Compression metadata and texture reads are not
      counted.
    reading: >-
      Reads come from blending and partial writes. In an opaque pass, a large value suggests that blending was left on.
  CBColorAndMaskRead:
    summary: Bytes that the color unit read, with the metadata for compression, fast clears and multisampling included.
    reading: Subtract CBMemRead for the metadata alone, which is small unless the target is multisampled.
  CBMemWritten:
    summary: >-
      Bytes of color that the color unit wrote out of its own cache. Compression metadata and image stores are not
      counted.
    reading: >-
      Compare it with width × height × pixel size: less shows compression at work, and a multiple shows overdraw.
  CBColorAndMaskWritten:
    summary: Bytes that the color unit wrote, with the metadata for compression, fast clears and multisampling included.
    reading: >-
      Use this one to compare render target formats or sample counts. A fast clear writes only metadata, so it shows
      here and not in CBMemWritten.
  CBSlowPixelPct:
    summary: Share of the color unit's work that arrived as four 32-bit channels, which it takes at a reduced rate.
    reading: Above 0, a target such as GL_RGBA32F is in use. GL_RGBA16F or GL_R11F_G11F_B10F is enough for most color.
  CBSlowPixelCount:
    summary: Quads of 2 by 2 pixels that reached the color unit as four 32-bit channels.
    reading: It finds the pass that writes most to full-precision targets, and so the format to narrow first.
    caveat: Despite its name it counts quads, not pixels.
  PixelsBlended:
    summary: Pixels that an Intel GPU blended with what was already in a render target.
    reading: >-
      Each reads the target as well as writing it. Close to PSPixelsOut in an opaque pass means that blending was left
      on.
    caveat: A pixel counts once for each render target.
