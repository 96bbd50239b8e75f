format: 1
families:
  radv-gfx103:
    title: AMD RDNA 2 under Vulkan
    source: the counters of Mesa's RADV driver, run over a simulated GPU
    extends: radv
