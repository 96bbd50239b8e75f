format: 1
families:
  radv-gfx11:
    title: AMD RDNA 3 and 3.5 under Vulkan
    source: the counters of Mesa's RADV driver from 26.2, run over a simulated GPU
    extends: radv
    ideal: {NUM_SHADER_ENGINES: 6, NUM_SHADER_ARRAYS: 12}
    terms:
      arraysPerRead:
        formula: NUM_SHADER_ARRAYS / NUM_SHADER_ENGINES
        doubt: RADV reads one shader array of each engine, and the others are taken to do the same work.
