# Counters of a game's own. Try them with:
#   ./gpa check examples/definitions/my-counters.yaml --device navi21
format: 1
counters:
  # Made of portable counters, so every GPU with pipeline statistics offers it.
  MyOverdraw:
    unit: ratio
    summary: Fragment shader runs for each pixel of a 1920 by 1080 screen.
    reading: Far above 1, draw opaque objects front to back, or add a depth pre-pass.
    formula: FragmentShaderInvocations / (1920 * 1080)

  # Made of a hardware event, so only the AMD chips that have that event offer it.
  MyPixelWaves:
    unit: items
    summary: Groups of pixels that the shader cores started on.
    formula: sum(SQ_PS.WAVES)
