# The driver works every figure out itself, and offers them in metric sets, of which a pass reads one. A block of `*` is
# the first set that has the figure: the basic render set wherever that has it, so these formulas share a pass.
# Each pairing with one of our names is judged from the descriptions in Mesa's metric files (MIT), not measured.
format: 1
families:
  intel:
    title: What all Intel GPUs share
    combine:
      # These look like counts, but are a flag and Haswell's means.
      - {events: [XVE BUSY, "* per Thread"], by: none}
      - {events: ["* Frequency", "* Byte * Rate"], by: mean, weight: GPU Time Elapsed}
      - {events: ["* IPC Rate"], by: mean, weight: GPU Core Clocks}
      - {units: [percentage], by: mean, weight: GPU * Clocks}
      - {units: [items, bytes, cycles, nanoseconds], by: sum}
    terms:
      # The driver's percentages are shares of all clocks, and most of ours are shares of the busy ones.
      activeShare: sum(`*`.`XVE Active`)
      stalledShare: sum(`*`.`XVE Stall`)
    formulas:
      GPUCycles: sum(`*`.`GPU Core Clocks`)
      GPUFrequency: GPUCycles / sum(`*`.`GPU Time Elapsed`) * 1000
      GPUBusy: sum(`*`.`GPU Busy`)
      GPUBusyCycles: GPUBusy * GPUCycles / 100
      ShaderBusy: activeShare + stalledShare
      ShaderActive: activeShare / GPUBusy * 100
      ShaderStalled: stalledShare / GPUBusy * 100
