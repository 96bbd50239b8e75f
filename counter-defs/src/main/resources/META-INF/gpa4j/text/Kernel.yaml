format: 1
counters:
  Wavefronts:
    summary: >-
      Waves that OpenCL kernels started, or under Vulkan all shaders. A wave is 32 or 64 work-items of one group that
      run in step.
    reading: >-
      A kernel needs several for each SIMD, so thousands on a large card, to hide memory waits. More than work-items
      over wave size means partly empty waves.
  VALUInsts:
    summary: >-
      Mean vector arithmetic instructions that a wave of the kernel executed, which is the count for one work-item when
      none diverge.
    reading: >-
      Divide by VFetchInsts for the kernel's arithmetic intensity. A low result means that memory will be the limit.
    caveat: Both sides of a branch count when a wave's work-items disagree.
  SALUInsts:
    summary: >-
      Mean scalar instructions that a wave of the kernel executed. These run once for the whole wave, on values that all
      its work-items share.
    reading: Loop counters and branches land here. If it nears VALUInsts, unroll the inner loop.
  VFetchInsts:
    summary: >-
      Mean loads from global memory or images that a wave of the kernel issued with an address for each work-item.
    reading: >-
      Tiling through local memory should divide it by about the tile's width, and vector types such as float4 by their
      length.
    caveat: On gfx8 and gfx9, flat loads are left to FlatVMemInsts.
  SFetchInsts:
    summary: >-
      Mean loads that a wave of the kernel issued with one address for all its work-items, such as arguments and
      constant memory.
    reading: >-
      These are cheap. Marking read-only tables constant, or const and restrict, lets the compiler move their reads
      here.
  VWriteInsts:
    summary: Mean stores to global memory or images that a wave of the kernel issued.
    reading: >-
      More than one for each result suggests a sum kept in global memory inside a loop. Keep it in a private variable.
    caveat: On gfx8 and gfx9, flat stores are left to FlatVMemInsts.
  FlatVMemInsts:
    summary: >-
      Mean flat instructions of a kernel's wave that reached global memory. A flat instruction takes a plain 64-bit
      pointer.
    reading: >-
      Compilers for these chips often use them for all global accesses, so look here when VFetchInsts and VWriteInsts
      are near 0.
  GDSInsts:
    summary: >-
      Mean instructions of a kernel's wave that used the global data share, a small on-chip memory that all work groups
      see.
    reading: >-
      It is 0 for ordinary kernels. Above 0, the kernel uses hardware counters or a barrier across groups, which make
      waves take turns.
  VALUUtilization:
    summary: Share of a wave's lanes that were active during the kernel's vector instructions.
    reading: >-
      Under about 80, neighboring work-items take different branches, or each group ends in a partly filled wave. The
      last steps of a reduction lower it by nature.
    caveat: From gfx10 on, a sample that mixes waves of 32 and 64 work-items reads too high.
  VALUBusy:
    summary: Share of GPU busy time in which the vector arithmetic units worked on kernels, averaged over the chip.
    reading: >-
      Near 100, the kernel is compute-bound and fewer instructions should help, though it can be short of bandwidth as
      well. Otherwise compare it with MemUnitBusy.
    caveat: Inactive lanes count as busy; multiply by VALUUtilization for the useful share.
  SALUBusy:
    summary: Share of GPU busy time in which the scalar units worked on kernels, averaged over the chip.
    reading: >-
      Above VALUBusy, control flow limits the kernel. Pass loop bounds as build options so that the compiler can unroll.
