# Written by ShippedDevicesTest from the real driver, with no GPU under it.
format: 1
device:
  vendor: Intel
  name: Mesa Intel(R) HD Graphics 530 (SKL GT2)
  driver: 4.6 (Core Profile) Mesa 22.3.6
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches, TessEvaluationInvocations,
  GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations, ComputeShaderInvocations, ClippingInputPrimitives,
  ClippingOutputPrimitives, SamplesPassed]
lacks:
  QueuedTime: only an OpenCL queue reports it
  StartDelay: only an OpenCL queue reports it
family: intel-gen
blocks:
  Render Metrics Basic set:
    slots: 52
    mode: Render Metrics Basic set
    wrapNanos: 4294967296
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, DS Threads Dispatched, {name: EU
          Active, unit: percentage}, {name: EU Both FPU Pipes Active, unit: percentage}, {name: EU Stall, unit: percentage},
      Early Depth Test Fails, Early Hi-Depth Test Fails, {name: FS Both FPU Active, unit: percentage}, FS Threads
        Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed,
        unit: nanoseconds}, GS Threads Dispatched, {name: GTI Depth Throughput, unit: bytes}, {name: GTI Fixed Pipe
          Throughput, unit: bytes}, {name: GTI HDC TLB Lookup Throughput, unit: bytes}, {name: GTI L3 Throughput,
        unit: bytes}, {name: GTI RCC Throughput, unit: bytes}, {name: GTI Read Throughput, unit: bytes}, {name: GTI
          Write Throughput, unit: bytes}, HS Threads Dispatched, L3 Lookup Accesses w/o IC, L3 Misses, {name: L3
          Sampler Throughput, unit: bytes}, {name: L3 Shader Throughput, unit: bytes}, {name: PS FPU0 Pipe Active,
        unit: percentage}, {name: PS FPU1 Pipe Active, unit: percentage}, {name: PS Send Pipeline Active, unit: percentage},
      Pixels Failing Tests, Rasterized Pixels, {name: SLM Bytes Read, unit: bytes}, {name: SLM Bytes Written, unit: bytes},
      {name: Sampler 0 Bottleneck, unit: percentage}, {name: Sampler 0 Busy, unit: percentage}, {name: Sampler 1
          Bottleneck, unit: percentage}, {name: Sampler 1 Busy, unit: percentage}, Sampler Cache Misses, Sampler
        Texels, Sampler Texels Misses, {name: Samplers Bottleneck, unit: percentage}, {name: Samplers Busy, unit: percentage},
      Samples Blended, Samples Killed in FS, Samples Written, Shader Atomic Memory Accesses, Shader Barrier Messages,
      Shader Memory Accesses, {name: VS FPU0 Pipe Active, unit: percentage}, {name: VS FPU1 Pipe Active, unit: percentage},
      {name: VS Send Pipe Active, unit: percentage}, VS Threads Dispatched]
  AsyncCompute:
    slots: 21
    mode: AsyncCompute
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, {name: CS FPU0 Pipe Active, listed: true}, {name: CS FPU1
          Pipe Active, listed: true}, {name: CS Threads Dispatched, unit: items}, {name: DS Threads Dispatched,
        unit: items}, EU Active, {name: EU FPU0 Pipe Active, listed: true}, {name: EU FPU1 Pipe Active, listed: true},
      EU Stall, {name: EU Thread Occupancy, listed: true}, {name: FS Threads Dispatched, unit: items}, GPU Busy,
      {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed, unit: nanoseconds}, {name: GS Threads Dispatched,
        unit: items}, {name: HS Threads Dispatched, unit: items}, PS FPU0 Pipe Active, PS FPU1 Pipe Active, VS FPU0
        Pipe Active, VS FPU1 Pipe Active, {name: VS Threads Dispatched, unit: items}]
  Compute Metrics Basic set:
    slots: 39
    mode: Compute Metrics Basic set
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, DS Threads Dispatched, {name: EU
          AVG IPC Rate, unit: ratio, listed: true}, {name: EU Active, unit: percentage}, {name: EU Both FPU Pipes
          Active, unit: percentage}, {name: EU FPU0 Pipe Active, unit: percentage}, {name: EU FPU1 Pipe Active,
        unit: percentage}, {name: EU Send Pipe Active, unit: percentage, listed: true}, {name: EU Stall, unit: percentage},
      {name: EU Thread Occupancy, unit: percentage}, Early Depth Test Fails, Early Hi-Depth Test Fails, FS Threads
        Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed,
        unit: nanoseconds}, GS Threads Dispatched, {name: GTI Read Throughput, unit: bytes}, {name: GTI Write Throughput,
        unit: bytes}, HS Threads Dispatched, {name: L3 Shader Throughput, unit: bytes}, Pixels Failing Tests, Rasterized
        Pixels, {name: SLM Bytes Read, unit: bytes}, {name: SLM Bytes Written, unit: bytes}, Sampler Texels, Sampler
        Texels Misses, Samples Blended, Samples Killed in FS, Samples Written, Shader Atomic Memory Accesses, Shader
        Barrier Messages, Shader Memory Accesses, {name: Typed Bytes Read, unit: bytes, listed: true}, {name: Typed
          Bytes Written, unit: bytes, listed: true}, {name: Untyped Bytes Read, unit: bytes, listed: true}, {name: Untyped
          Writes, unit: bytes, listed: true}, VS Threads Dispatched]
  Compute Metrics Extended metrics set:
    slots: 38
    mode: Compute Metrics Extended metrics set
    wrapNanos: 4294967296
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: CS Threads Dispatched, listed: false},
      {name: EU AVG IPC Rate, unit: ratio, listed: false}, {name: EU Active, unit: percentage, listed: false}, {
        name: EU Both FPU Pipes Active, unit: percentage, listed: false}, {name: EU FPU0 Pipe Active, unit: percentage,
        listed: false}, {name: EU FPU1 Pipe Active, unit: percentage, listed: false}, {name: EU Send Pipe Active,
        unit: percentage, listed: false}, {name: EU Stall, unit: percentage, listed: false}, {name: EU Thread Occupancy,
        unit: percentage, listed: false}, EuA64UntypedReads0, EuA64UntypedWrites0, EuTypedAtomics0, EuTypedReads0,
      EuTypedWrites0, EuUntypedAtomics0, EuUntypedReads0, EuUntypedWrites0, {name: GPU Core Clocks, unit: cycles,
        listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false}, {name: L3 Shader Throughput,
        unit: bytes, listed: false}, {name: SLM Bytes Read, unit: bytes, listed: false}, {name: SLM Bytes Written,
        unit: bytes, listed: false}, {name: Sampler Texels, listed: false}, {name: Sampler Texels Misses, listed: false},
      {name: Shader Atomic Memory Accesses, listed: false}, {name: Shader Barrier Messages, listed: false}, {name: Shader
          Memory Accesses, listed: false}, Typed Atomics 0, Typed Reads 0, Typed Writes 0, {name: TypedAtomicsPerCacheLine,
        unit: ratio}, {name: TypedReadsPerCacheLine, unit: ratio}, {name: TypedWritesPerCacheLine, unit: ratio},
      Untyped Reads 0, Untyped Writes 0, {name: UntypedReadsPerCacheLine, unit: ratio}, {name: UntypedWritesPerCacheLine,
        unit: ratio}]
  Compute Metrics Extra set:
    slots: 5
    mode: Compute Metrics Extra set
    wrapNanos: 4294967296
    unit: ratio
    derived: true
    names: [AVG GPU Core Frequency, {name: EU FPU1 Pipe Active, unit: percentage}, {name: EU FPU1 Pipe Active including
          Ext Math, unit: percentage, listed: true}, {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed,
        unit: nanoseconds}]
  Compute Metrics L3 Cache metrics set:
    slots: 54
    mode: Compute Metrics L3 Cache metrics set
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, DS Threads Dispatched, {name: EU
          AVG IPC Rate, unit: ratio}, {name: EU Active, unit: percentage}, {name: EU Both FPU Pipes Active, unit: percentage},
      {name: EU FPU0 Binary Instruction, unit: percentage, listed: true}, {name: EU FPU0 Hybrid Instruction, unit: percentage,
        listed: true}, {name: EU FPU0 Move Instruction, unit: percentage, listed: true}, {name: EU FPU0 Pipe Active,
        unit: percentage}, {name: EU FPU0 Ternary Instruction, unit: percentage, listed: true}, {name: EU FPU1 Binary
          Instruction, unit: percentage, listed: true}, {name: EU FPU1 Hybrid Instruction, unit: percentage, listed: true},
      {name: EU FPU1 Move Instruction, unit: percentage, listed: true}, {name: EU FPU1 Pipe Active, unit: percentage},
      {name: EU FPU1 Ternary Instruction, unit: percentage, listed: true}, {name: EU Send Pipe Active, unit: percentage},
      {name: EU Stall, unit: percentage}, Early Depth Test Fails, Early Hi-Depth Test Fails, FS Threads Dispatched,
      {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed, unit: nanoseconds},
      GS Threads Dispatched, {name: GTI L3 Throughput, unit: bytes}, {name: GTI Read Throughput, unit: bytes}, {
        name: GTI Write Throughput, unit: bytes}, HS Threads Dispatched, {name: L3 Accesses, listed: true}, {name: L3
          Bank 00 Accesses, listed: true}, {name: L3 Bank 00 IC Accesses, listed: true}, {name: L3 Bank 00 IC Hits,
        listed: true}, {name: L3 Bank 01 Accesses, listed: true}, {name: L3 Bank 02 Accesses, listed: true}, {name: L3
          Bank 03 Accesses, listed: true}, L3 Misses, {name: L3 Sampler Throughput, unit: bytes}, {name: L3 Shader
          Throughput, unit: bytes}, {name: L3 Total Throughput, unit: bytes, listed: true}, Pixels Failing Tests,
      Rasterized Pixels, {name: SLM Bytes Read, unit: bytes}, {name: SLM Bytes Written, unit: bytes}, {name: Sampler
          Accesses, listed: true}, Sampler Texels, Sampler Texels Misses, Samples Blended, Samples Killed in FS,
      Samples Written, Shader Atomic Memory Accesses, Shader Barrier Messages, Shader Memory Accesses, VS Threads
        Dispatched]
  FF Bottlenecks:
    slots: 30
    mode: FF Bottlenecks
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, {name: DS Bottleneck, unit: percentage,
        listed: true}, DS Threads Dispatched, {name: EU Active, unit: percentage}, {name: EU Both FPU Pipes Active,
        unit: percentage}, {name: EU Stall, unit: percentage}, {name: EU Thread Occupancy, unit: percentage}, Early
        Depth Test Fails, Early Hi-Depth Test Fails, FS Threads Dispatched, {name: GPU Busy, unit: percentage},
      {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed, unit: nanoseconds}, {name: GS Bottleneck,
        unit: percentage, listed: true}, GS Threads Dispatched, {name: HS Bottleneck, unit: percentage, listed: true},
      HS Threads Dispatched, {name: PS FPU0 Pipe Active, unit: percentage}, {name: PS FPU1 Pipe Active, unit: percentage},
      Pixels Failing Tests, Rasterized Pixels, Samples Blended, Samples Killed in FS, Samples Written, {name: TE
          Bottleneck, unit: percentage, listed: true}, {name: VS FPU0 Pipe Active, unit: percentage}, {name: VS
          FPU1 Pipe Active, unit: percentage}, VS Threads Dispatched, {name: VS is sending vertices to CL, unit: percentage,
        listed: true}]
  Gpu Rings Busyness:
    slots: 8
    mode: Gpu Rings Busyness
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, AnyRingBusy, Blitter Ring Busy, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Render Ring Busy, Vdbox0 Ring Busy, Vebox Ring Busy]
  Media Vme Pipe metrics set:
    slots: 10
    mode: Media Vme Pipe metrics set
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, {name: CS Threads Dispatched, unit: items}, EU Active,
      EU Both FPU Pipes Active, EU Stall, EU Thread Occupancy, GPU Busy, {name: GPU Core Clocks, unit: cycles},
      {name: GPU Time Elapsed, unit: nanoseconds}, {name: VME Busy, listed: true}]
  Memory Reads Distribution metrics set:
    slots: 41
    mode: Memory Reads Distribution metrics set
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, DS Threads Dispatched, {name: EU
          Active, unit: percentage}, {name: EU Stall, unit: percentage}, Early Depth Test Fails, Early Hi-Depth
        Test Fails, FS Threads Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles},
      {name: GPU Time Elapsed, unit: nanoseconds}, GS Threads Dispatched, {name: GtiCmdStreamerMemoryReads, listed: true},
      {name: GtiHizMemoryReads, listed: true}, {name: GtiL3Bank0Reads, listed: true}, {name: GtiL3Bank1Reads, listed: true},
      {name: GtiL3Bank2Reads, listed: true}, {name: GtiL3Bank3Reads, listed: true}, {name: GtiL3Reads, listed: true},
      {name: GtiMemoryReads, listed: true}, {name: GtiMscMemoryReads, listed: true}, {name: GtiRccMemoryReads, listed: true},
      {name: GtiRczMemoryReads, listed: true}, {name: GtiRingAccesses, listed: true}, {name: GtiRsMemoryReads, listed: true},
      {name: GtiStcMemoryReads, listed: true}, {name: GtiVfMemoryReads, listed: true}, HS Threads Dispatched, Pixels
        Failing Tests, Rasterized Pixels, {name: SLM Bytes Read, unit: bytes}, {name: SLM Bytes Written, unit: bytes},
      Sampler Texels, Sampler Texels Misses, Samples Blended, Samples Killed in FS, Samples Written, Shader Atomic
        Memory Accesses, Shader Barrier Messages, Shader Memory Accesses, VS Threads Dispatched]
  Memory Writes Distribution metrics set:
    slots: 41
    mode: Memory Writes Distribution metrics set
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, DS Threads Dispatched, {name: EU
          Active, unit: percentage}, {name: EU Stall, unit: percentage}, Early Depth Test Fails, Early Hi-Depth
        Test Fails, FS Threads Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles},
      {name: GPU Time Elapsed, unit: nanoseconds}, GS Threads Dispatched, {name: GtiCmdStreamerMemoryWrites, listed: true},
      {name: GtiHizMemoryWrites, listed: true}, {name: GtiL3Bank0Writes, listed: true}, {name: GtiL3Bank1Writes,
        listed: true}, {name: GtiL3Bank2Writes, listed: true}, {name: GtiL3Bank3Writes, listed: true}, {name: GtiL3Writes,
        listed: true}, {name: GtiMemoryWrites, listed: true}, {name: GtiMscMemoryWrites, listed: true}, {name: GtiRccMemoryWrites,
        listed: true}, {name: GtiRczMemoryWrites, listed: true}, GtiRingAccesses, {name: GtiSoMemoryWrites, listed: true},
      {name: GtiStcMemoryWrites, listed: true}, HS Threads Dispatched, {name: L3 Shader Throughput, unit: bytes},
      Pixels Failing Tests, Rasterized Pixels, {name: SLM Bytes Read, unit: bytes}, {name: SLM Bytes Written, unit: bytes},
      Sampler Texels, Sampler Texels Misses, Samples Blended, Samples Killed in FS, Samples Written, Shader Atomic
        Memory Accesses, Shader Barrier Messages, Shader Memory Accesses, VS Threads Dispatched]
  Metric set HDCAndSF:
    slots: 40
    mode: Metric set HDCAndSF
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, DS Threads Dispatched, {name: EU
          Active, unit: percentage}, {name: EU Both FPU Pipes Active, unit: percentage}, {name: EU Stall, unit: percentage},
      Early Depth Test Fails, Early Hi-Depth Test Fails, {name: FS Both FPU Active, unit: percentage}, FS Threads
        Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed,
        unit: nanoseconds}, GS Threads Dispatched, {name: HDC stalled by L3 (s0.ss0), unit: percentage, listed: true},
      {name: HDC stalled by L3 (s0.ss1), unit: percentage, listed: true}, {name: HDC stalled by L3 (s0.ss2), unit: percentage,
        listed: true}, HS Threads Dispatched, {name: L3 Shader Throughput, unit: bytes}, {name: PS FPU0 Pipe Active,
        unit: percentage}, {name: PS FPU1 Pipe Active, unit: percentage}, {name: PS Send Pipeline Active, unit: percentage},
      Pixels Failing Tests, {name: Polygon Data Ready, unit: percentage, listed: true}, Rasterized Pixels, {name: SLM
          Bytes Read, unit: bytes}, {name: SLM Bytes Written, unit: bytes}, {name: SQ is full, unit: percentage,
        listed: true}, Sampler Texels, Sampler Texels Misses, Samples Blended, Samples Killed in FS, Samples Written,
      Shader Atomic Memory Accesses, Shader Barrier Messages, Shader Memory Accesses, {name: VS FPU0 Pipe Active,
        unit: percentage}, {name: VS FPU1 Pipe Active, unit: percentage}, {name: VS Send Pipe Active, unit: percentage},
      VS Threads Dispatched]
  Metric set L3_1:
    slots: 40
    mode: Metric set L3_1
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, DS Threads Dispatched, {name: EU
          Active, unit: percentage}, {name: EU Both FPU Pipes Active, unit: percentage}, {name: EU Stall, unit: percentage},
      Early Depth Test Fails, Early Hi-Depth Test Fails, {name: FS Both FPU Active, unit: percentage}, FS Threads
        Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed,
        unit: nanoseconds}, GS Threads Dispatched, HS Threads Dispatched, {name: L3 Shader Throughput, unit: bytes},
      {name: PS FPU0 Pipe Active, unit: percentage}, {name: PS FPU1 Pipe Active, unit: percentage}, {name: PS Send
          Pipeline Active, unit: percentage}, Pixels Failing Tests, Rasterized Pixels, {name: SLM Bytes Read, unit: bytes},
      {name: SLM Bytes Written, unit: bytes}, {name: SQ is full, unit: percentage}, Sampler Texels, Sampler Texels
        Misses, Samples Blended, Samples Killed in FS, Samples Written, Shader Atomic Memory Accesses, Shader Barrier
        Messages, Shader Memory Accesses, {name: Slice0 L3 Bank0 Active, unit: percentage, listed: true}, {name: Slice0
          L3 Bank0 Stalled, unit: percentage, listed: true}, {name: Slice0 L3 Bank1 Active, unit: percentage, listed: true},
      {name: Slice0 L3 Bank1 Stalled, unit: percentage, listed: true}, {name: VS FPU0 Pipe Active, unit: percentage},
      {name: VS FPU1 Pipe Active, unit: percentage}, {name: VS Send Pipe Active, unit: percentage}, VS Threads Dispatched]
  Metric set L3_2:
    slots: 38
    mode: Metric set L3_2
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, DS Threads Dispatched, {name: EU
          Active, unit: percentage}, {name: EU Both FPU Pipes Active, unit: percentage}, {name: EU Stall, unit: percentage},
      Early Depth Test Fails, Early Hi-Depth Test Fails, {name: FS Both FPU Active, unit: percentage}, FS Threads
        Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed,
        unit: nanoseconds}, GS Threads Dispatched, HS Threads Dispatched, {name: L3 Shader Throughput, unit: bytes},
      {name: PS FPU0 Pipe Active, unit: percentage}, {name: PS FPU1 Pipe Active, unit: percentage}, {name: PS Send
          Pipeline Active, unit: percentage}, Pixels Failing Tests, Rasterized Pixels, {name: SLM Bytes Read, unit: bytes},
      {name: SLM Bytes Written, unit: bytes}, {name: SQ is full, unit: percentage}, Sampler Texels, Sampler Texels
        Misses, Samples Blended, Samples Killed in FS, Samples Written, Shader Atomic Memory Accesses, Shader Barrier
        Messages, Shader Memory Accesses, {name: Slice0 L3 Bank2 Active, unit: percentage, listed: true}, {name: Slice0
          L3 Bank2 Stalled, unit: percentage, listed: true}, {name: VS FPU0 Pipe Active, unit: percentage}, {name: VS
          FPU1 Pipe Active, unit: percentage}, {name: VS Send Pipe Active, unit: percentage}, VS Threads Dispatched]
  Metric set L3_3:
    slots: 38
    mode: Metric set L3_3
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, DS Threads Dispatched, {name: EU
          Active, unit: percentage}, {name: EU Both FPU Pipes Active, unit: percentage}, {name: EU Stall, unit: percentage},
      Early Depth Test Fails, Early Hi-Depth Test Fails, {name: FS Both FPU Active, unit: percentage}, FS Threads
        Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed,
        unit: nanoseconds}, GS Threads Dispatched, HS Threads Dispatched, {name: L3 Shader Throughput, unit: bytes},
      {name: PS FPU0 Pipe Active, unit: percentage}, {name: PS FPU1 Pipe Active, unit: percentage}, {name: PS Send
          Pipeline Active, unit: percentage}, Pixels Failing Tests, Rasterized Pixels, {name: SLM Bytes Read, unit: bytes},
      {name: SLM Bytes Written, unit: bytes}, {name: SQ is full, unit: percentage}, Sampler Texels, Sampler Texels
        Misses, Samples Blended, Samples Killed in FS, Samples Written, Shader Atomic Memory Accesses, Shader Barrier
        Messages, Shader Memory Accesses, {name: Slice0 L3 Bank3 Active, unit: percentage, listed: true}, {name: Slice0
          L3 Bank3 Stalled, unit: percentage, listed: true}, {name: VS FPU0 Pipe Active, unit: percentage}, {name: VS
          FPU1 Pipe Active, unit: percentage}, {name: VS Send Pipe Active, unit: percentage}, VS Threads Dispatched]
  Metric set PMA Stall:
    slots: 4
    mode: Metric set PMA Stall
    wrapNanos: 4294967296
    unit: ratio
    derived: true
    names: [AVG GPU Core Frequency, {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed, unit: nanoseconds},
      {name: STC PMA stall, unit: percentage, listed: true}]
  Metric set RasterizerAndPixelBackend:
    slots: 41
    mode: Metric set RasterizerAndPixelBackend
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, DS Threads Dispatched, {name: EU
          Active, unit: percentage}, {name: EU Both FPU Pipes Active, unit: percentage}, {name: EU Stall, unit: percentage},
      Early Depth Test Fails, Early Hi-Depth Test Fails, {name: FS Both FPU Active, unit: percentage}, FS Threads
        Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed,
        unit: nanoseconds}, GS Threads Dispatched, HS Threads Dispatched, {name: L3 Shader Throughput, unit: bytes},
      {name: PS FPU0 Pipe Active, unit: percentage}, {name: PS FPU1 Pipe Active, unit: percentage}, {name: PS Send
          Pipeline Active, unit: percentage}, Pixels Failing Tests, Rasterized Pixels, {name: SLM Bytes Read, unit: bytes},
      {name: SLM Bytes Written, unit: bytes}, {name: SQ is full, unit: percentage}, Sampler Texels, Sampler Texels
        Misses, Samples Blended, Samples Killed in FS, Samples Written, Shader Atomic Memory Accesses, Shader Barrier
        Messages, Shader Memory Accesses, {name: Slice0 PS Output Available, unit: percentage, listed: true}, {
        name: Slice0 Pixel Values Ready, unit: percentage, listed: true}, {name: Slice0 Post-EarlyZ Pixel Data Ready,
        unit: percentage, listed: true}, {name: Slice0 Rasterizer Input Available, unit: percentage, listed: true},
      {name: Slice0 Rasterizer Output Ready, unit: percentage, listed: true}, {name: VS FPU0 Pipe Active, unit: percentage},
      {name: VS FPU1 Pipe Active, unit: percentage}, {name: VS Send Pipe Active, unit: percentage}, VS Threads Dispatched]
  Metric set Sampler:
    slots: 42
    mode: Metric set Sampler
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, DS Threads Dispatched, {name: EU
          Active, unit: percentage}, {name: EU Both FPU Pipes Active, unit: percentage}, {name: EU Stall, unit: percentage},
      Early Depth Test Fails, Early Hi-Depth Test Fails, {name: FS Both FPU Active, unit: percentage}, FS Threads
        Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed,
        unit: nanoseconds}, GS Threads Dispatched, HS Threads Dispatched, {name: L3 Shader Throughput, unit: bytes},
      {name: PS FPU0 Pipe Active, unit: percentage}, {name: PS FPU1 Pipe Active, unit: percentage}, {name: PS Send
          Pipeline Active, unit: percentage}, Pixels Failing Tests, Rasterized Pixels, {name: SLM Bytes Read, unit: bytes},
      {name: SLM Bytes Written, unit: bytes}, {name: SQ is full, unit: percentage}, Sampler Texels, Sampler Texels
        Misses, Samples Blended, Samples Killed in FS, Samples Written, Shader Atomic Memory Accesses, Shader Barrier
        Messages, Shader Memory Accesses, {name: Slice0 Subslice0 Input Available, unit: percentage, listed: true},
      {name: Slice0 Subslice0 Sampler Output Ready, unit: percentage, listed: true}, {name: Slice0 Subslice1 Input
          Available, unit: percentage, listed: true}, {name: Slice0 Subslice1 Sampler Output Ready, unit: percentage,
        listed: true}, {name: Slice0 Subslice2 Input Available, unit: percentage, listed: true}, {name: Slice0 Subslice2
          Sampler Output Ready, unit: percentage, listed: true}, {name: VS FPU0 Pipe Active, unit: percentage},
      {name: VS FPU1 Pipe Active, unit: percentage}, {name: VS Send Pipe Active, unit: percentage}, VS Threads Dispatched]
  Metric set TDL_1:
    slots: 42
    mode: Metric set TDL_1
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, DS Threads Dispatched, {name: EU
          Active, unit: percentage}, {name: EU Both FPU Pipes Active, unit: percentage}, {name: EU Stall, unit: percentage},
      Early Depth Test Fails, Early Hi-Depth Test Fails, {name: FS Both FPU Active, unit: percentage}, FS Threads
        Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed,
        unit: nanoseconds}, GS Threads Dispatched, HS Threads Dispatched, {name: L3 Shader Throughput, unit: bytes},
      {name: NonPS Thread Ready For Dispatch on Slice0 Subslice0, unit: percentage, listed: true}, {name: NonPS
          Thread Ready For Dispatch on Slice0 Subslice1, unit: percentage, listed: true}, {name: NonPS Thread Ready
          For Dispatch on Slice0 Subslice2, unit: percentage, listed: true}, {name: PS FPU0 Pipe Active, unit: percentage},
      {name: PS FPU1 Pipe Active, unit: percentage}, {name: PS Send Pipeline Active, unit: percentage}, {name: PS
          Thread Ready For Dispatch on Slice0 Subslice0, unit: percentage, listed: true}, {name: PS Thread Ready
          For Dispatch on Slice0 Subslice1, unit: percentage, listed: true}, {name: PS Thread Ready For Dispatch
          on Slice0 Subslice2, unit: percentage, listed: true}, Pixels Failing Tests, Rasterized Pixels, {name: SLM
          Bytes Read, unit: bytes}, {name: SLM Bytes Written, unit: bytes}, {name: SQ is full, unit: percentage},
      Sampler Texels, Sampler Texels Misses, Samples Blended, Samples Killed in FS, Samples Written, Shader Atomic
        Memory Accesses, Shader Barrier Messages, Shader Memory Accesses, {name: VS FPU0 Pipe Active, unit: percentage},
      {name: VS FPU1 Pipe Active, unit: percentage}, {name: VS Send Pipe Active, unit: percentage}, VS Threads Dispatched]
  Metric set TDL_2:
    slots: 42
    mode: Metric set TDL_2
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, DS Threads Dispatched, {name: EU
          Active, unit: percentage}, {name: EU Both FPU Pipes Active, unit: percentage}, {name: EU Stall, unit: percentage},
      Early Depth Test Fails, Early Hi-Depth Test Fails, {name: FS Both FPU Active, unit: percentage}, FS Threads
        Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed,
        unit: nanoseconds}, GS Threads Dispatched, HS Threads Dispatched, {name: L3 Shader Throughput, unit: bytes},
      {name: PS FPU0 Pipe Active, unit: percentage}, {name: PS FPU1 Pipe Active, unit: percentage}, {name: PS Send
          Pipeline Active, unit: percentage}, Pixels Failing Tests, Rasterized Pixels, {name: SLM Bytes Read, unit: bytes},
      {name: SLM Bytes Written, unit: bytes}, {name: SQ is full, unit: percentage}, Sampler Texels, Sampler Texels
        Misses, Samples Blended, Samples Killed in FS, Samples Written, Shader Atomic Memory Accesses, Shader Barrier
        Messages, Shader Memory Accesses, {name: Thread Header Ready on Slice0 Subslice0 Port 0, unit: percentage,
        listed: true}, {name: Thread Header Ready on Slice0 Subslice0 Port 1, unit: percentage, listed: true}, {
        name: Thread Header Ready on Slice0 Subslice1 Port 0, unit: percentage, listed: true}, {name: Thread Header
          Ready on Slice0 Subslice1 Port 1, unit: percentage, listed: true}, {name: Thread Header Ready on Slice0
          Subslice2 Port 0, unit: percentage, listed: true}, {name: Thread Header Ready on Slice0 Subslice2 Port
          1, unit: percentage, listed: true}, {name: VS FPU0 Pipe Active, unit: percentage}, {name: VS FPU1 Pipe
          Active, unit: percentage}, {name: VS Send Pipe Active, unit: percentage}, VS Threads Dispatched]
  Pipeline Statistics Registers:
    slots: 20
    mode: Pipeline Statistics Registers
    listed: true
    names: [N TCS shader invocations, N TES shader invocations, N compute shader invocations, N fragment shader
        invocations, N geometry shader invocations, N geometry shader primitives emitted, N primitives entering
        clipping, N primitives leaving clipping, N primitives submitted, N vertex shader invocations, N vertices
        submitted, N z-pass fragments, SO_NUM_PRIMS_WRITTEN (Stream 0), SO_NUM_PRIMS_WRITTEN (Stream 1), SO_NUM_PRIMS_WRITTEN
        (Stream 2), SO_NUM_PRIMS_WRITTEN (Stream 3), SO_PRIM_STORAGE_NEEDED (Stream 0), SO_PRIM_STORAGE_NEEDED (Stream
        1), SO_PRIM_STORAGE_NEEDED (Stream 2), SO_PRIM_STORAGE_NEEDED (Stream 3)]
  Render Metrics set for 3D Pipeline Profile:
    slots: 43
    mode: Render Metrics set for 3D Pipeline Profile
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, {name: BC Bottleneck, unit: percentage, listed: true},
      {name: CL Stall, unit: percentage, listed: true}, CS Threads Dispatched, {name: Clipper Bottleneck, unit: percentage,
        listed: true}, {name: DS Bottleneck, unit: percentage}, {name: DS Stall, unit: percentage, listed: true},
      DS Threads Dispatched, {name: EU Active, unit: percentage}, {name: EU Stall, unit: percentage}, {name: Early
          Depth Bottleneck, unit: percentage, listed: true}, Early Depth Test Fails, Early Hi-Depth Test Fails,
      FS Threads Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU
          Time Elapsed, unit: nanoseconds}, {name: GS Bottleneck, unit: percentage}, GS Threads Dispatched, {name: HS
          Bottleneck, unit: percentage}, {name: HS Stall, unit: percentage, listed: true}, HS Threads Dispatched,
      {name: Hi-Depth Bottleneck, unit: percentage, listed: true}, {name: L3 Shader Throughput, unit: bytes}, Pixels
        Failing Tests, Rasterized Pixels, {name: SF Stall, unit: percentage, listed: true}, {name: SLM Bytes Read,
        unit: bytes}, {name: SLM Bytes Written, unit: bytes}, {name: SO Bottleneck, unit: percentage, listed: true},
      {name: SO Stall, unit: percentage, listed: true}, Sampler Texels, Sampler Texels Misses, Samples Blended,
      Samples Killed in FS, Samples Written, Shader Atomic Memory Accesses, Shader Barrier Messages, Shader Memory
        Accesses, {name: Strip-Fans Bottleneck, unit: percentage, listed: true}, {name: VF Bottleneck, unit: percentage,
        listed: true}, {name: VS Bottleneck, unit: percentage, listed: true}, VS Threads Dispatched]
