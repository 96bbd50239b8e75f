format: 1
families: [gfx7, gfx8, gfx9, gfx10, gfx103, gfx11, gfx12, a6xx, a7xx, intel-gen, intel-xe-hpg, intel-xe2,
  compute-gfx7, compute-gfx8, compute-gfx9, compute-gfx10, compute-gfx103, compute-gfx11, radv-gfx103, radv-gfx11]
bases: [amd-pipeline, amd-memory-gfx7, amd-memory-gfx9, amd-memory-gfx10, amd-gcn, amd-separate-stages,
  amd-merged-stages, amd-rdna, amd-rdna2, adreno, intel, intel-before-xe2, radv]
