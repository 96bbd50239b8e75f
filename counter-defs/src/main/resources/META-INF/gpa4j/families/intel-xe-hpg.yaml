# The driver's "SLM Bytes Read" counts messages on these chips, so they have no SharedMemoryBytesRead.
format: 1
families:
  intel-xe-hpg:
    title: Intel Arc A-series, Meteor Lake and Arrow Lake
    source: the metric sets of Mesa's iris driver, run over a simulated GPU
    extends: intel-before-xe2
    formulas:
      ShaderOccupancy: sum(`*`.`XVE Thread Occupancy`)
