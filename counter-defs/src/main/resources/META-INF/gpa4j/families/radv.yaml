# RADV works its figures out itself, over all shader stages together. The events are the driver's counters, by name.
# Each pairing with one of our names follows the formulas in Mesa's source (MIT).
format: 1
families:
  radv:
    title: What AMD's GPUs share under RADV
    combine:
      # A hit ratio comes without its requests, so there is nothing to weight it by.
      - {events: ["* hit ratio"], by: none}
      - {units: [percentage], by: mean, weight: GPU active cycles}
    terms:
      # What a figure of the shader sequencers is multiplied by, to cover the whole chip.
      arraysPerRead: 1
    formulas:
      GPUBusyCycles:
        formula: sum(`*`.`GPU active cycles`)
        differs: RADV counts the cycles in which the graphics engine was active, not the command processor.
      Wavefronts:
        formula: sum(`*`.Waves)
        differs: Under RADV this, and each figure for a wave or for the arithmetic units, covers every shader stage.
      VALUInsts: arraysPerRead * sum(`*`.`VALU Instructions`) / Wavefronts
      SALUInsts: arraysPerRead * sum(`*`.`SALU Instructions`) / Wavefronts
      VFetchInsts: arraysPerRead * sum(`*`.`VMEM Load Instructions`) / Wavefronts
      SFetchInsts: arraysPerRead * sum(`*`.`SMEM Load Instructions`) / Wavefronts
      VWriteInsts: arraysPerRead * sum(`*`.`VMEM Store Instructions`) / Wavefronts
      LDSInsts: arraysPerRead * sum(`*`.`LDS Instructions`) / Wavefronts
      GDSInsts: arraysPerRead * sum(`*`.`GDS Instructions`) / Wavefronts
      VALUBusy: arraysPerRead * sum(`*`.`VALU Busy`)
      SALUBusy: arraysPerRead * sum(`*`.`SALU Busy`)
      FetchSize: sum(`*`.`VRAM read size`)
      L0CacheHit: sum(`*`.`L0 cache hit ratio`)
      L1CacheHit: sum(`*`.`L1 cache hit ratio`)
      L2CacheHit: sum(`*`.`L2 cache hit ratio`)
      L2CacheMiss: 100 - L2CacheHit
