format: 1
families:
  intel-gen:
    title: Intel HD, UHD, Iris and Iris Xe Graphics, from Haswell to Raptor Lake
    source: the metric sets of Mesa's crocus and iris drivers, run over a simulated GPU
    extends: intel-before-xe2
    terms:
      activeShare: sum(`*`.`EU Active`)
      stalledShare: sum(`*`.`EU Stall`)
    formulas:
      ShaderOccupancy: sum(`*`.`EU Thread Occupancy`)
      ShaderCacheBytes: sum(`*`.`L3 Shader Throughput`)
      SharedMemoryBytesRead:
        formula: sum(`*`.`SLM Bytes Read`)
        doubt: Mesa's iris sends dispatches to the GPU apart from its queries, which may then miss them.
      SharedMemoryBytesWritten:
        formula: sum(`*`.`SLM Bytes Written`)
        doubt: Mesa's iris sends dispatches to the GPU apart from its queries, which may then miss them.
