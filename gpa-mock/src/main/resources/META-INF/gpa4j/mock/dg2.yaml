# Written by ShippedDevicesTest from the real driver, with no GPU under it.
format: 1
device:
  vendor: Intel
  name: Mesa Intel(R) Arc(tm) A770 Graphics (DG2)
  driver: 4.6 (Core Profile) Mesa 25.0.7-2~bpo12+1
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches, TessEvaluationInvocations,
  GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations, ComputeShaderInvocations, ClippingInputPrimitives,
  ClippingOutputPrimitives, SamplesPassed]
lacks:
  QueuedTime: only an OpenCL queue reports it
  StartDelay: only an OpenCL queue reports it
family: intel-xe-hpg
blocks:
  Render Metrics Basic:
    slots: 40
    mode: Render Metrics Basic
    wrapNanos: 4294967296
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, DS Threads Dispatched, {name: EM
          And FPU Pipes Active, unit: percentage}, Early Depth Test Fails, Early Hi-Depth Test Fails, {name: FS
          EM Pipe Active, unit: percentage}, {name: FS FPU Pipe Active, unit: percentage}, {name: FS Send Pipe Active,
        unit: percentage}, FS Threads Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles},
      {name: GPU Time Elapsed, unit: nanoseconds}, GS Threads Dispatched, {name: GTI Read Throughput, unit: bytes},
      {name: GTI Write Throughput, unit: bytes}, HS Threads Dispatched, Pixels Failing Tests, Rasterized Pixels,
      SLM Bytes Read, SLM Writes, {name: Sampler Slice0 Xe Core0 is busy, unit: percentage}, Sampler Texels, Sampler
        Texels Misses, {name: Sampler00 Bottleneck, unit: percentage}, {name: Samplers Bottleneck, unit: percentage},
      {name: Samplers Busy, unit: percentage}, Samples Blended, Samples Killed in FS, Samples Written, Shader Atomic
        Memory Accesses, Shader Barrier Messages, Shader Memory Accesses, {name: VS EM Pipe Active, unit: percentage},
      {name: VS FPU Pipe Active, unit: percentage}, {name: VS Send Pipe Active, unit: percentage}, VS Threads Dispatched,
      {name: XVE Active, unit: percentage}, {name: XVE Stall, unit: percentage}, {name: XVE Thread Occupancy, unit: percentage}]
  AsyncCompute:
    slots: 23
    mode: AsyncCompute
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    names: [{name: ASYNC CS EM Pipe Active, listed: true}, {name: ASYNC CS FPU Pipe Active, listed: true}, {name: AVG
          GPU Core Frequency, unit: ratio}, {name: CS EM Pipe Active, listed: true}, {name: CS FPU Pipe Active,
        listed: true}, {name: CS Threads Dispatched, unit: items}, {name: DS Threads Dispatched, unit: items}, {
        name: EM Pipe Active, listed: true}, FS EM Pipe Active, FS FPU Pipe Active, {name: FS Threads Dispatched,
        unit: items}, GPU Busy, {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed, unit: nanoseconds},
      {name: GS Threads Dispatched, unit: items}, {name: HS Threads Dispatched, unit: items}, VS EM Pipe Active,
      VS FPU Pipe Active, {name: VS Threads Dispatched, unit: items}, XVE Active, {name: XVE FPU Pipe Active, listed: true},
      XVE Stall, XVE Thread Occupancy]
  Compute Metrics Basic:
    slots: 27
    mode: Compute Metrics Basic
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, {name: EM And FPU Pipes Active,
        unit: percentage}, {name: EM Pipe Active, unit: percentage}, {name: FPU FLT16 Instruction, unit: percentage,
        listed: true}, {name: FPU FLT32 Instruction, unit: percentage, listed: true}, {name: FPU FLT64 Instruction,
        unit: percentage, listed: true}, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles},
      {name: GPU Time Elapsed, unit: nanoseconds}, {name: GTI Read Throughput, unit: bytes}, {name: GTI Write Throughput,
        unit: bytes}, SLM Bytes Read, SLM Writes, Sampler Texels, Sampler Texels Misses, {name: Send Pipe Active,
        unit: percentage, listed: true}, Shader Atomic Memory Accesses, Shader Barrier Messages, Shader Memory Accesses,
      {name: XMX And FPU Pipes Active, unit: percentage, listed: true}, {name: XMX Pipe Active, unit: percentage,
        listed: true}, {name: XVE AVG IPC Rate, unit: ratio, listed: true}, {name: XVE Active, unit: percentage},
      {name: XVE FPU Pipe Active, unit: percentage}, {name: XVE Stall, unit: percentage}, {name: XVE Thread Occupancy,
        unit: percentage}]
  ComputeOverview:
    slots: 26
    mode: ComputeOverview
    wrapNanos: 4294967296
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Core Clocks, unit: cycles, listed: false},
      {name: GPU MEMORY BYTE READ, unit: bytes}, {name: GPU MEMORY BYTE WRITE, unit: bytes}, {name: GPU Time Elapsed,
        unit: nanoseconds, listed: false}, {name: L3 BYTE READ, unit: bytes}, {name: L3 BYTE WRITE, unit: bytes},
      {name: XVE ACTIVE, unit: percentage, listed: false}, XVE ATOMIC ACCESS COUNT, XVE BARRIER MESSAGE COUNT, XVE
        BUSY, XVE COMPUTE THREAD COUNT, XVE INST EXECUTED ALU0 ALL, {name: XVE INST EXECUTED ALU0 ALL UTILIZATION,
        unit: percentage}, XVE INST EXECUTED ALU1 ALL, {name: XVE INST EXECUTED ALU1 ALL UTILIZATION, unit: percentage},
      XVE INST EXECUTED CONTROL ALL, {name: XVE INST EXECUTED CONTROL ALL UTILIZATION, unit: percentage}, XVE INST
        EXECUTED SEND ALL, {name: XVE INST EXECUTED SEND ALL UTILIZATION, unit: percentage}, XVE INST EXECUTED XMX
        ALL, {name: XVE INST EXECUTED XMX ALL UTILIZATION, unit: percentage}, {name: XVE PIPE ALU0 AND ALU1 ACTIVE,
        unit: percentage}, {name: XVE PIPE ALU0 AND XMX ACTIVE, unit: percentage}, {name: XVE STALL, unit: percentage,
        listed: false}, {name: XVE THREADS OCCUPANCY ALL, unit: percentage}]
  DataportReads:
    slots: 13
    mode: DataportReads
    wrapNanos: 4294967296
    unit: bytes
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, DATAPORT BYTE READ, {name: GPU Core Clocks,
        unit: cycles, listed: false}, {name: GPU MEMORY BYTE READ, listed: false}, {name: GPU MEMORY BYTE WRITE,
        listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false}, HOST TO GPUMEM BYTE READ, HOST
        TO GPUMEM BYTE WRITE, {name: XVE ACTIVE, unit: percentage, listed: false}, {name: XVE BUSY, unit: items,
        listed: false}, {name: XVE COMPUTE THREAD COUNT, unit: items, listed: false}, {name: XVE STALL, unit: percentage,
        listed: false}, {name: XVE THREADS OCCUPANCY ALL, unit: percentage, listed: false}]
  DataportWrites:
    slots: 14
    mode: DataportWrites
    wrapNanos: 4294967296
    unit: bytes
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, DATAPORT BYTE WRITE, {name: GPU Core Clocks,
        unit: cycles, listed: false}, {name: GPU MEMORY BYTE READ, listed: false}, {name: GPU MEMORY BYTE WRITE,
        listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false}, {name: SAMPLER L3 READ, unit: items},
      SYSMEM BYTE READ, SYSMEM BYTE WRITE, {name: XVE ACTIVE, unit: percentage, listed: false}, {name: XVE BUSY,
        unit: items, listed: false}, {name: XVE COMPUTE THREAD COUNT, unit: items, listed: false}, {name: XVE STALL,
        unit: percentage, listed: false}, {name: XVE THREADS OCCUPANCY ALL, unit: percentage, listed: false}]
  GpuBusyness:
    slots: 25
    mode: GpuBusyness
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, Any compute engine busy, Blitter Ring Busy,
      {name: CS Threads Dispatched, unit: items, listed: false}, ComputeEngine0 Ring Busy, ComputeEngine1 Ring Busy,
      ComputeEngine2 Ring Busy, ComputeEngine3 Ring Busy, {name: DS Threads Dispatched, unit: items, listed: false},
      {name: FS Threads Dispatched, unit: items, listed: false}, {name: GPU Busy, listed: false}, {name: GPU Core
          Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false}, {name: GS
          Threads Dispatched, unit: items, listed: false}, {name: HS Threads Dispatched, unit: items, listed: false},
      Render Ring Busy, Render and any compute engines are simultaneously busy, {name: VS Threads Dispatched, unit: items,
        listed: false}, Vdbox00 Ring Busy, Vdbox10 Ring Busy, Vebox0 Ring Busy, Vebox1 Ring Busy, {name: XVE Active,
        listed: false}, {name: XVE Stall, listed: false}, {name: XVE Thread Occupancy, listed: false}]
  L1ProfileReads:
    slots: 11
    mode: L1ProfileReads
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, {name: GPU Core Clocks, unit: cycles}, {name: GPU MEMORY
          BYTE READ, unit: bytes}, {name: GPU MEMORY BYTE WRITE, unit: bytes}, {name: GPU Time Elapsed, unit: nanoseconds},
      {name: LOAD STORE CACHE BYTE READ, unit: bytes, listed: true}, {name: SLM BYTE READ, unit: bytes, listed: true},
      XVE ACTIVE, {name: XVE BUSY, unit: items}, XVE STALL, XVE THREADS OCCUPANCY ALL]
  L1ProfileReads_8:
    slots: 11
    mode: L1ProfileReads_8
    wrapNanos: 4294967296
    unit: bytes
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, {name: GPU Core Clocks, unit: cycles}, GPU MEMORY BYTE
        READ, GPU MEMORY BYTE WRITE, {name: GPU Time Elapsed, unit: nanoseconds}, LOAD STORE CACHE BYTE READ, SLM
        BYTE READ, {name: XVE ACTIVE, unit: percentage}, {name: XVE BUSY, unit: items}, {name: XVE STALL, unit: percentage},
      {name: XVE THREADS OCCUPANCY ALL, unit: percentage}]
  L1ProfileSlmBankConflicts:
    slots: 10
    mode: L1ProfileSlmBankConflicts
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, {name: GPU Core Clocks, unit: cycles}, {name: GPU MEMORY
          BYTE READ, unit: bytes}, {name: GPU MEMORY BYTE WRITE, unit: bytes}, {name: GPU Time Elapsed, unit: nanoseconds},
      {name: SLM BANK CONFLICT COUNT, unit: items, listed: true}, XVE ACTIVE, {name: XVE BUSY, unit: items}, XVE
        STALL, XVE THREADS OCCUPANCY ALL]
  L1ProfileSlmBankConflicts_10:
    slots: 10
    mode: L1ProfileSlmBankConflicts_10
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, {name: GPU Core Clocks, unit: cycles}, {name: GPU MEMORY
          BYTE READ, unit: bytes}, {name: GPU MEMORY BYTE WRITE, unit: bytes}, {name: GPU Time Elapsed, unit: nanoseconds},
      {name: SLM BANK CONFLICT COUNT, unit: items}, XVE ACTIVE, {name: XVE BUSY, unit: items}, XVE STALL, XVE THREADS
        OCCUPANCY ALL]
  L1ProfileWrites:
    slots: 11
    mode: L1ProfileWrites
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, {name: GPU Core Clocks, unit: cycles}, {name: GPU MEMORY
          BYTE READ, unit: bytes}, {name: GPU MEMORY BYTE WRITE, unit: bytes}, {name: GPU Time Elapsed, unit: nanoseconds},
      {name: LOAD STORE CACHE BYTE WRITE, unit: bytes, listed: true}, {name: SLM BYTE WRITE, unit: bytes, listed: true},
      XVE ACTIVE, {name: XVE BUSY, unit: items}, XVE STALL, XVE THREADS OCCUPANCY ALL]
  L1ProfileWrites_12:
    slots: 11
    mode: L1ProfileWrites_12
    wrapNanos: 4294967296
    unit: bytes
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, {name: GPU Core Clocks, unit: cycles}, GPU MEMORY BYTE
        READ, GPU MEMORY BYTE WRITE, {name: GPU Time Elapsed, unit: nanoseconds}, LOAD STORE CACHE BYTE WRITE, SLM
        BYTE WRITE, {name: XVE ACTIVE, unit: percentage}, {name: XVE BUSY, unit: items}, {name: XVE STALL, unit: percentage},
      {name: XVE THREADS OCCUPANCY ALL, unit: percentage}]
  L3_Slice01:
    slots: 20
    mode: L3_Slice01
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Quad0 L3 Bank0 Input Available, Quad0 L3 Bank0 Output Ready, Quad0 L3 Bank1 Input Available, Quad0 L3 Bank1
        Output Ready, Quad0 L3 Bank2 Input Available, Quad0 L3 Bank2 Output Ready, Quad0 L3 Bank3 Input Available,
      Quad0 L3 Bank3 Output Ready, Quad0 L3 Bank4 Input Available, Quad0 L3 Bank4 Output Ready, Quad0 L3 Bank5 Input
        Available, Quad0 L3 Bank5 Output Ready, Quad0 L3 Bank6 Input Available, Quad0 L3 Bank6 Output Ready, Quad0
        L3 Bank7 Input Available, Quad0 L3 Bank7 Output Ready]
  L3_Slice23:
    slots: 20
    mode: L3_Slice23
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Quad1 L3 Bank0 Input Available, Quad1 L3 Bank0 Output Ready, Quad1 L3 Bank1 Input Available, Quad1 L3 Bank1
        Output Ready, Quad1 L3 Bank2 Input Available, Quad1 L3 Bank2 Output Ready, Quad1 L3 Bank3 Input Available,
      Quad1 L3 Bank3 Output Ready, Quad1 L3 Bank4 Input Available, Quad1 L3 Bank4 Output Ready, Quad1 L3 Bank5 Input
        Available, Quad1 L3 Bank5 Output Ready, Quad1 L3 Bank6 Input Available, Quad1 L3 Bank6 Output Ready, Quad1
        L3 Bank7 Input Available, Quad1 L3 Bank7 Output Ready]
  L3_Slice45:
    slots: 20
    mode: L3_Slice45
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Quad2 L3 Bank0 Input Available, Quad2 L3 Bank0 Output Ready, Quad2 L3 Bank1 Input Available, Quad2 L3 Bank1
        Output Ready, Quad2 L3 Bank2 Input Available, Quad2 L3 Bank2 Output Ready, Quad2 L3 Bank3 Input Available,
      Quad2 L3 Bank3 Output Ready, Quad2 L3 Bank4 Input Available, Quad2 L3 Bank4 Output Ready, Quad2 L3 Bank5 Input
        Available, Quad2 L3 Bank5 Output Ready, Quad2 L3 Bank6 Input Available, Quad2 L3 Bank6 Output Ready, Quad2
        L3 Bank7 Input Available, Quad2 L3 Bank7 Output Ready]
  L3_Slice67:
    slots: 20
    mode: L3_Slice67
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Quad3 L3 Bank0 Input Available, Quad3 L3 Bank0 Output Ready, Quad3 L3 Bank1 Input Available, Quad3 L3 Bank1
        Output Ready, Quad3 L3 Bank2 Input Available, Quad3 L3 Bank2 Output Ready, Quad3 L3 Bank3 Input Available,
      Quad3 L3 Bank3 Output Ready, Quad3 L3 Bank4 Input Available, Quad3 L3 Bank4 Output Ready, Quad3 L3 Bank5 Input
        Available, Quad3 L3 Bank5 Output Ready, Quad3 L3 Bank6 Input Available, Quad3 L3 Bank6 Output Ready, Quad3
        L3 Bank7 Input Available, Quad3 L3 Bank7 Output Ready]
  Metric set HDCAndSF for Slice01:
    slots: 12
    mode: Metric set HDCAndSF for Slice01
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Slice0 Xe Core0 Non-sampler Shader Access Stalled On L3, Slice0 Xe Core1 Non-sampler Shader Access Stalled
        On L3, Slice0 Xe Core2 Non-sampler Shader Access Stalled On L3, Slice0 Xe Core3 Non-sampler Shader Access
        Stalled On L3, Slice1 Xe Core0 Non-sampler Shader Access Stalled On L3, Slice1 Xe Core1 Non-sampler Shader
        Access Stalled On L3, Slice1 Xe Core2 Non-sampler Shader Access Stalled On L3, Slice1 Xe Core3 Non-sampler
        Shader Access Stalled On L3]
  Metric set HDCAndSF for Slice23:
    slots: 12
    mode: Metric set HDCAndSF for Slice23
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Slice2 Xe Core0 Non-sampler Shader Access Stalled On L3, Slice2 Xe Core1 Non-sampler Shader Access Stalled
        On L3, Slice2 Xe Core2 Non-sampler Shader Access Stalled On L3, Slice2 Xe Core3 Non-sampler Shader Access
        Stalled On L3, Slice3 Xe Core0 Non-sampler Shader Access Stalled On L3, Slice3 Xe Core1 Non-sampler Shader
        Access Stalled On L3, Slice3 Xe Core2 Non-sampler Shader Access Stalled On L3, Slice3 Xe Core3 Non-sampler
        Shader Access Stalled On L3]
  Metric set HDCAndSF for Slice45:
    slots: 12
    mode: Metric set HDCAndSF for Slice45
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Slice4 Xe Core0 Non-sampler Shader Access Stalled On L3, Slice4 Xe Core1 Non-sampler Shader Access Stalled
        On L3, Slice4 Xe Core2 Non-sampler Shader Access Stalled On L3, Slice4 Xe Core3 Non-sampler Shader Access
        Stalled On L3, Slice5 Xe Core0 Non-sampler Shader Access Stalled On L3, Slice5 Xe Core1 Non-sampler Shader
        Access Stalled On L3, Slice5 Xe Core2 Non-sampler Shader Access Stalled On L3, Slice5 Xe Core3 Non-sampler
        Shader Access Stalled On L3]
  Metric set HDCAndSF for Slice67:
    slots: 12
    mode: Metric set HDCAndSF for Slice67
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Slice6 Xe Core0 Non-sampler Shader Access Stalled On L3, Slice6 Xe Core1 Non-sampler Shader Access Stalled
        On L3, Slice6 Xe Core2 Non-sampler Shader Access Stalled On L3, Slice6 Xe Core3 Non-sampler Shader Access
        Stalled On L3, Slice7 Xe Core0 Non-sampler Shader Access Stalled On L3, Slice7 Xe Core1 Non-sampler Shader
        Access Stalled On L3, Slice7 Xe Core2 Non-sampler Shader Access Stalled On L3, Slice7 Xe Core3 Non-sampler
        Shader Access Stalled On L3]
  Metric set HDCAndSF1:
    slots: 20
    mode: Metric set HDCAndSF1
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Polygon (Slice0) Data Ready, Polygon (Slice1) Data Ready, Polygon (Slice2) Data Ready, Polygon (Slice3) Data
        Ready, Polygon (Slice4) Data Ready, Polygon (Slice5) Data Ready, Polygon (Slice6) Data Ready, Polygon (Slice7)
        Data Ready, SQ00 is full, SQ10 is full, SQ20 is full, SQ30 is full, SQ40 is full, SQ50 is full, SQ60 is
        full, SQ70 is full]
  Metric set RasterizerAndPixelBackend1:
    slots: 12
    mode: Metric set RasterizerAndPixelBackend1
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Slice0 Pipe0 Post-EarlyZ Pixel Data Ready, Slice0 Pipe1 Post-EarlyZ Pixel Data Ready, Slice0 Rasterizer Input
        Available, Slice1 Rasterizer Output Ready, Slice2 Pipe0 Post-EarlyZ Pixel Data Ready, Slice2 Pipe1 Post-EarlyZ
        Pixel Data Ready, Slice2 Rasterizer Input Available, Slice3 Rasterizer Output Ready]
  Metric set RasterizerAndPixelBackend2:
    slots: 12
    mode: Metric set RasterizerAndPixelBackend2
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Slice0 Rasterizer Output Ready, Slice1 Pipe0 Post-EarlyZ Pixel Data Ready, Slice1 Pipe1 Post-EarlyZ Pixel
        Data Ready, Slice1 Rasterizer Input Available, Slice2 Rasterizer Output Ready, Slice3 Pipe0 Post-EarlyZ
        Pixel Data Ready, Slice3 Pipe1 Post-EarlyZ Pixel Data Ready, Slice3 Rasterizer Input Available]
  Metric set RasterizerAndPixelBackend3:
    slots: 12
    mode: Metric set RasterizerAndPixelBackend3
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Slice4 Pipe0 Post-EarlyZ Pixel Data Ready, Slice4 Pipe1 Post-EarlyZ Pixel Data Ready, Slice4 Rasterizer Input
        Available, Slice5 Rasterizer Output Ready, Slice6 Pipe0 Post-EarlyZ Pixel Data Ready, Slice6 Pipe1 Post-EarlyZ
        Pixel Data Ready, Slice6 Rasterizer Input Available, Slice7 Rasterizer Output Ready]
  Metric set RasterizerAndPixelBackend4:
    slots: 12
    mode: Metric set RasterizerAndPixelBackend4
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Slice4 Rasterizer Output Ready, Slice5 Pipe0 Post-EarlyZ Pixel Data Ready, Slice5 Pipe1 Post-EarlyZ Pixel
        Data Ready, Slice5 Rasterizer Input Available, Slice6 Rasterizer Output Ready, Slice7 Pipe0 Post-EarlyZ
        Pixel Data Ready, Slice7 Pipe1 Post-EarlyZ Pixel Data Ready, Slice7 Rasterizer Input Available]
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
  RasterizerAndPixelBackend5:
    slots: 20
    mode: RasterizerAndPixelBackend5
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      PS00 Output Available, PS01 Output Available, PS10 Output Available, PS11 Output Available, PS20 Output Available,
      PS21 Output Available, PS30 Output Available, PS31 Output Available, Pixel Values 00 Ready, Pixel Values 01
        Ready, Pixel Values 10 Ready, Pixel Values 11 Ready, Pixel Values 20 Ready, Pixel Values 21 Ready, Pixel
        Values 30 Ready, Pixel Values 31 Ready]
  Render Metrics for 3D Pipeline Profile:
    slots: 19
    mode: Render Metrics for 3D Pipeline Profile
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, BC60 Bottleneck, CL6 Stall, Clipper6 Bottleneck,
      DS6 Bottleneck, DS6 Stall, {name: GPU Busy, listed: false}, {name: GPU Core Clocks, unit: cycles, listed: false},
      {name: GPU Time Elapsed, unit: nanoseconds, listed: false}, GS6 Bottleneck, HS6 Bottleneck, HS6 Stall, Hi-Depth60
        Bottleneck, SF6 Bottleneck, SF6 Stall, SO6 Bottleneck, SO6 Stall, VF6 Bottleneck, VS6 Bottleneck]
  Render Metrics for 3D Pipeline Profile_31:
    slots: 19
    mode: Render Metrics for 3D Pipeline Profile_31
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, BC20 Bottleneck, CL2 Stall, Clipper2 Bottleneck,
      DS2 Bottleneck, DS2 Stall, {name: GPU Busy, listed: false}, {name: GPU Core Clocks, unit: cycles, listed: false},
      {name: GPU Time Elapsed, unit: nanoseconds, listed: false}, GS2 Bottleneck, HS2 Bottleneck, HS2 Stall, Hi-Depth20
        Bottleneck, SF2 Bottleneck, SF2 Stall, SO2 Bottleneck, SO2 Stall, VF2 Bottleneck, VS2 Bottleneck]
  Render Metrics for 3D Pipeline Profile_32:
    slots: 19
    mode: Render Metrics for 3D Pipeline Profile_32
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, BC00 Bottleneck, CL0 Stall, Clipper0 Bottleneck,
      DS0 Bottleneck, DS0 Stall, {name: GPU Busy, listed: false}, {name: GPU Core Clocks, unit: cycles, listed: false},
      {name: GPU Time Elapsed, unit: nanoseconds, listed: false}, GS0 Bottleneck, HS0 Bottleneck, HS0 Stall, Hi-Depth00
        Bottleneck, SF0 Bottleneck, SF0 Stall, SO0 Bottleneck, SO0 Stall, VF0 Bottleneck, VS0 Bottleneck]
  Render Metrics for 3D Pipeline Profile_33:
    slots: 19
    mode: Render Metrics for 3D Pipeline Profile_33
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, BC10 Bottleneck, CL1 Stall, Clipper1 Bottleneck,
      DS1 Bottleneck, DS1 Stall, {name: GPU Busy, listed: false}, {name: GPU Core Clocks, unit: cycles, listed: false},
      {name: GPU Time Elapsed, unit: nanoseconds, listed: false}, GS1 Bottleneck, HS1 Bottleneck, HS1 Stall, Hi-Depth10
        Bottleneck, SF1 Bottleneck, SF1 Stall, SO1 Bottleneck, SO1 Stall, VF1 Bottleneck, VS1 Bottleneck]
  Render Metrics for 3D Pipeline Profile_34:
    slots: 19
    mode: Render Metrics for 3D Pipeline Profile_34
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, BC70 Bottleneck, CL7 Stall, Clipper7 Bottleneck,
      DS7 Bottleneck, DS7 Stall, {name: GPU Busy, listed: false}, {name: GPU Core Clocks, unit: cycles, listed: false},
      {name: GPU Time Elapsed, unit: nanoseconds, listed: false}, GS7 Bottleneck, HS7 Bottleneck, HS7 Stall, Hi-Depth70
        Bottleneck, SF7 Bottleneck, SF7 Stall, SO7 Bottleneck, SO7 Stall, VF7 Bottleneck, VS7 Bottleneck]
  Render Metrics for 3D Pipeline Profile_35:
    slots: 19
    mode: Render Metrics for 3D Pipeline Profile_35
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, BC50 Bottleneck, CL5 Stall, Clipper5 Bottleneck,
      DS5 Bottleneck, DS5 Stall, {name: GPU Busy, listed: false}, {name: GPU Core Clocks, unit: cycles, listed: false},
      {name: GPU Time Elapsed, unit: nanoseconds, listed: false}, GS5 Bottleneck, HS5 Bottleneck, HS5 Stall, Hi-Depth50
        Bottleneck, SF5 Bottleneck, SF5 Stall, SO5 Bottleneck, SO5 Stall, VF5 Bottleneck, VS5 Bottleneck]
  Render Metrics for 3D Pipeline Profile_36:
    slots: 19
    mode: Render Metrics for 3D Pipeline Profile_36
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, BC40 Bottleneck, CL4 Stall, Clipper4 Bottleneck,
      DS4 Bottleneck, DS4 Stall, {name: GPU Busy, listed: false}, {name: GPU Core Clocks, unit: cycles, listed: false},
      {name: GPU Time Elapsed, unit: nanoseconds, listed: false}, GS4 Bottleneck, HS4 Bottleneck, HS4 Stall, Hi-Depth40
        Bottleneck, SF4 Bottleneck, SF4 Stall, SO4 Bottleneck, SO4 Stall, VF4 Bottleneck, VS4 Bottleneck]
  Render Metrics for 3D Pipeline Profile_37:
    slots: 19
    mode: Render Metrics for 3D Pipeline Profile_37
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, BC30 Bottleneck, CL3 Stall, Clipper3 Bottleneck,
      DS3 Bottleneck, DS3 Stall, {name: GPU Busy, listed: false}, {name: GPU Core Clocks, unit: cycles, listed: false},
      {name: GPU Time Elapsed, unit: nanoseconds, listed: false}, GS3 Bottleneck, HS3 Bottleneck, HS3 Stall, Hi-Depth30
        Bottleneck, SF3 Bottleneck, SF3 Stall, SO3 Bottleneck, SO3 Stall, VF3 Bottleneck, VS3 Bottleneck]
  Sampler_Slice01:
    slots: 20
    mode: Sampler_Slice01
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Slice0 Xe Core0 Input Available, Slice0 Xe Core0 Sampler Output Ready, Slice0 Xe Core1 Input Available, Slice0
        Xe Core1 Sampler Output Ready, Slice0 Xe Core2 Input Available, Slice0 Xe Core2 Sampler Output Ready, Slice0
        Xe Core3 Input Available, Slice0 Xe Core3 Sampler Output Ready, Slice1 Xe Core0 Input Available, Slice1
        Xe Core0 Sampler Output Ready, Slice1 Xe Core1 Input Available, Slice1 Xe Core1 Sampler Output Ready, Slice1
        Xe Core2 Input Available, Slice1 Xe Core2 Sampler Output Ready, Slice1 Xe Core3 Input Available, Slice1
        Xe Core3 Sampler Output Ready]
  Sampler_Slice23:
    slots: 20
    mode: Sampler_Slice23
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Slice2 Xe Core0 Input Available, Slice2 Xe Core0 Sampler Output Ready, Slice2 Xe Core1 Input Available, Slice2
        Xe Core1 Sampler Output Ready, Slice2 Xe Core2 Input Available, Slice2 Xe Core2 Sampler Output Ready, Slice2
        Xe Core3 Input Available, Slice2 Xe Core3 Sampler Output Ready, Slice3 Xe Core0 Input Available, Slice3
        Xe Core0 Sampler Output Ready, Slice3 Xe Core1 Input Available, Slice3 Xe Core1 Sampler Output Ready, Slice3
        Xe Core2 Input Available, Slice3 Xe Core2 Sampler Output Ready, Slice3 Xe Core3 Input Available, Slice3
        Xe Core3 Sampler Output Ready]
  Sampler_Slice45:
    slots: 20
    mode: Sampler_Slice45
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Slice4 Xe Core0 Input Available, Slice4 Xe Core0 Sampler Output Ready, Slice4 Xe Core1 Input Available, Slice4
        Xe Core1 Sampler Output Ready, Slice4 Xe Core2 Input Available, Slice4 Xe Core2 Sampler Output Ready, Slice4
        Xe Core3 Input Available, Slice4 Xe Core3 Sampler Output Ready, Slice5 Xe Core0 Input Available, Slice5
        Xe Core0 Sampler Output Ready, Slice5 Xe Core1 Input Available, Slice5 Xe Core1 Sampler Output Ready, Slice5
        Xe Core2 Input Available, Slice5 Xe Core2 Sampler Output Ready, Slice5 Xe Core3 Input Available, Slice5
        Xe Core3 Sampler Output Ready]
  Sampler_Slice67:
    slots: 20
    mode: Sampler_Slice67
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Slice6 Xe Core0 Input Available, Slice6 Xe Core0 Sampler Output Ready, Slice6 Xe Core1 Input Available, Slice6
        Xe Core1 Sampler Output Ready, Slice6 Xe Core2 Input Available, Slice6 Xe Core2 Sampler Output Ready, Slice6
        Xe Core3 Input Available, Slice6 Xe Core3 Sampler Output Ready, Slice7 Xe Core0 Input Available, Slice7
        Xe Core0 Sampler Output Ready, Slice7 Xe Core1 Input Available, Slice7 Xe Core1 Sampler Output Ready, Slice7
        Xe Core2 Input Available, Slice7 Xe Core2 Sampler Output Ready, Slice7 Xe Core3 Input Available, Slice7
        Xe Core3 Sampler Output Ready]
  TDL_Slice01_1:
    slots: 20
    mode: TDL_Slice01_1
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Non-PS Thread Ready For Dispatch on Slice0 Xe Core0 Thread Dispatcher, Non-PS Thread Ready For Dispatch on
        Slice0 Xe Core1 Thread Dispatcher, Non-PS Thread Ready For Dispatch on Slice0 Xe Core2 Thread Dispatcher,
      Non-PS Thread Ready For Dispatch on Slice0 Xe Core3 Thread Dispatcher, Non-PS Thread Ready For Dispatch on
        Slice1 Xe Core0 Thread Dispatcher, Non-PS Thread Ready For Dispatch on Slice1 Xe Core1 Thread Dispatcher,
      Non-PS Thread Ready For Dispatch on Slice1 Xe Core2 Thread Dispatcher, Non-PS Thread Ready For Dispatch on
        Slice1 Xe Core3 Thread Dispatcher, Thread Header Ready on Slice0 Xe Core3 Thread Dispatcher Port 0, Thread
        Header Ready on Slice0 Xe Core3 Thread Dispatcher Port 1, Thread Header Ready on Slice0 Xe Core3 Thread
        Dispatcher Port 2, Thread Header Ready on Slice0 Xe Core3 Thread Dispatcher Port 3, Thread Header Ready
        on Slice1 Xe Core3 Thread Dispatcher Port 0, Thread Header Ready on Slice1 Xe Core3 Thread Dispatcher Port
        1, Thread Header Ready on Slice1 Xe Core3 Thread Dispatcher Port 2, Thread Header Ready on Slice1 Xe Core3
        Thread Dispatcher Port 3]
  TDL_Slice01_2:
    slots: 12
    mode: TDL_Slice01_2
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      PS Thread Ready For Dispatch on Slice0 Xe Core0 Thread Dispatcher, PS Thread Ready For Dispatch on Slice0
        Xe Core1 Thread Dispatcher, PS Thread Ready For Dispatch on Slice0 Xe Core2 Thread Dispatcher, PS Thread
        Ready For Dispatch on Slice0 Xe Core3 Thread Dispatcher, PS Thread Ready For Dispatch on Slice1 Xe Core0
        Thread Dispatcher, PS Thread Ready For Dispatch on Slice1 Xe Core1 Thread Dispatcher, PS Thread Ready For
        Dispatch on Slice1 Xe Core2 Thread Dispatcher, PS Thread Ready For Dispatch on Slice1 Xe Core3 Thread Dispatcher]
  TDL_Slice01_3:
    slots: 20
    mode: TDL_Slice01_3
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Thread Header Ready on Slice0 Xe Core0 Thread Dispatcher, Thread Header Ready on Slice0 Xe Core0 Thread Dispatcher
        Port 0, Thread Header Ready on Slice0 Xe Core0 Thread Dispatcher Port 1, Thread Header Ready on Slice0 Xe
        Core0 Thread Dispatcher Port 2, Thread Header Ready on Slice0 Xe Core0 Thread Dispatcher Port 3, Thread
        Header Ready on Slice0 Xe Core1 Thread Dispatcher, Thread Header Ready on Slice0 Xe Core1 Thread Dispatcher
        Port 0, Thread Header Ready on Slice0 Xe Core1 Thread Dispatcher Port 1, Thread Header Ready on Slice0 Xe
        Core1 Thread Dispatcher Port 2, Thread Header Ready on Slice0 Xe Core1 Thread Dispatcher Port 3, Thread
        Header Ready on Slice0 Xe Core2 Thread Dispatcher, Thread Header Ready on Slice0 Xe Core2 Thread Dispatcher
        Port 0, Thread Header Ready on Slice0 Xe Core2 Thread Dispatcher Port 1, Thread Header Ready on Slice0 Xe
        Core2 Thread Dispatcher Port 2, Thread Header Ready on Slice0 Xe Core2 Thread Dispatcher Port 3, Thread
        Header Ready on Slice0 Xe Core3 Thread Dispatcher]
  TDL_Slice01_4:
    slots: 20
    mode: TDL_Slice01_4
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Thread Header Ready on Slice1 Xe Core0 Thread Dispatcher, Thread Header Ready on Slice1 Xe Core0 Thread Dispatcher
        Port 0, Thread Header Ready on Slice1 Xe Core0 Thread Dispatcher Port 1, Thread Header Ready on Slice1 Xe
        Core0 Thread Dispatcher Port 2, Thread Header Ready on Slice1 Xe Core0 Thread Dispatcher Port 3, Thread
        Header Ready on Slice1 Xe Core1 Thread Dispatcher, Thread Header Ready on Slice1 Xe Core1 Thread Dispatcher
        Port 0, Thread Header Ready on Slice1 Xe Core1 Thread Dispatcher Port 1, Thread Header Ready on Slice1 Xe
        Core1 Thread Dispatcher Port 2, Thread Header Ready on Slice1 Xe Core1 Thread Dispatcher Port 3, Thread
        Header Ready on Slice1 Xe Core2 Thread Dispatcher, Thread Header Ready on Slice1 Xe Core2 Thread Dispatcher
        Port 0, Thread Header Ready on Slice1 Xe Core2 Thread Dispatcher Port 1, Thread Header Ready on Slice1 Xe
        Core2 Thread Dispatcher Port 2, Thread Header Ready on Slice1 Xe Core2 Thread Dispatcher Port 3, Thread
        Header Ready on Slice1 Xe Core3 Thread Dispatcher]
  TDL_Slice23_1:
    slots: 20
    mode: TDL_Slice23_1
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Non-PS Thread Ready For Dispatch on Slice2 Xe Core0 Thread Dispatcher, Non-PS Thread Ready For Dispatch on
        Slice2 Xe Core1 Thread Dispatcher, Non-PS Thread Ready For Dispatch on Slice2 Xe Core2 Thread Dispatcher,
      Non-PS Thread Ready For Dispatch on Slice2 Xe Core3 Thread Dispatcher, Non-PS Thread Ready For Dispatch on
        Slice3 Xe Core0 Thread Dispatcher, Non-PS Thread Ready For Dispatch on Slice3 Xe Core1 Thread Dispatcher,
      Non-PS Thread Ready For Dispatch on Slice3 Xe Core2 Thread Dispatcher, Non-PS Thread Ready For Dispatch on
        Slice3 Xe Core3 Thread Dispatcher, Thread Header Ready on Slice2 Xe Core3 Thread Dispatcher Port 0, Thread
        Header Ready on Slice2 Xe Core3 Thread Dispatcher Port 1, Thread Header Ready on Slice2 Xe Core3 Thread
        Dispatcher Port 2, Thread Header Ready on Slice2 Xe Core3 Thread Dispatcher Port 3, Thread Header Ready
        on Slice3 Xe Core3 Thread Dispatcher Port 0, Thread Header Ready on Slice3 Xe Core3 Thread Dispatcher Port
        1, Thread Header Ready on Slice3 Xe Core3 Thread Dispatcher Port 2, Thread Header Ready on Slice3 Xe Core3
        Thread Dispatcher Port 3]
  TDL_Slice23_2:
    slots: 12
    mode: TDL_Slice23_2
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      PS Thread Ready For Dispatch on Slice2 Xe Core0 Thread Dispatcher, PS Thread Ready For Dispatch on Slice2
        Xe Core1 Thread Dispatcher, PS Thread Ready For Dispatch on Slice2 Xe Core2 Thread Dispatcher, PS Thread
        Ready For Dispatch on Slice2 Xe Core3 Thread Dispatcher, PS Thread Ready For Dispatch on Slice3 Xe Core0
        Thread Dispatcher, PS Thread Ready For Dispatch on Slice3 Xe Core1 Thread Dispatcher, PS Thread Ready For
        Dispatch on Slice3 Xe Core2 Thread Dispatcher, PS Thread Ready For Dispatch on Slice3 Xe Core3 Thread Dispatcher]
  TDL_Slice23_3:
    slots: 20
    mode: TDL_Slice23_3
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Thread Header Ready on Slice2 Xe Core0 Thread Dispatcher, Thread Header Ready on Slice2 Xe Core0 Thread Dispatcher
        Port 0, Thread Header Ready on Slice2 Xe Core0 Thread Dispatcher Port 1, Thread Header Ready on Slice2 Xe
        Core0 Thread Dispatcher Port 2, Thread Header Ready on Slice2 Xe Core0 Thread Dispatcher Port 3, Thread
        Header Ready on Slice2 Xe Core1 Thread Dispatcher, Thread Header Ready on Slice2 Xe Core1 Thread Dispatcher
        Port 0, Thread Header Ready on Slice2 Xe Core1 Thread Dispatcher Port 1, Thread Header Ready on Slice2 Xe
        Core1 Thread Dispatcher Port 2, Thread Header Ready on Slice2 Xe Core1 Thread Dispatcher Port 3, Thread
        Header Ready on Slice2 Xe Core2 Thread Dispatcher, Thread Header Ready on Slice2 Xe Core2 Thread Dispatcher
        Port 0, Thread Header Ready on Slice2 Xe Core2 Thread Dispatcher Port 1, Thread Header Ready on Slice2 Xe
        Core2 Thread Dispatcher Port 2, Thread Header Ready on Slice2 Xe Core2 Thread Dispatcher Port 3, Thread
        Header Ready on Slice2 Xe Core3 Thread Dispatcher]
  TDL_Slice23_4:
    slots: 20
    mode: TDL_Slice23_4
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Thread Header Ready on Slice3 Xe Core0 Thread Dispatcher, Thread Header Ready on Slice3 Xe Core0 Thread Dispatcher
        Port 0, Thread Header Ready on Slice3 Xe Core0 Thread Dispatcher Port 1, Thread Header Ready on Slice3 Xe
        Core0 Thread Dispatcher Port 2, Thread Header Ready on Slice3 Xe Core0 Thread Dispatcher Port 3, Thread
        Header Ready on Slice3 Xe Core1 Thread Dispatcher, Thread Header Ready on Slice3 Xe Core1 Thread Dispatcher
        Port 0, Thread Header Ready on Slice3 Xe Core1 Thread Dispatcher Port 1, Thread Header Ready on Slice3 Xe
        Core1 Thread Dispatcher Port 2, Thread Header Ready on Slice3 Xe Core1 Thread Dispatcher Port 3, Thread
        Header Ready on Slice3 Xe Core2 Thread Dispatcher, Thread Header Ready on Slice3 Xe Core2 Thread Dispatcher
        Port 0, Thread Header Ready on Slice3 Xe Core2 Thread Dispatcher Port 1, Thread Header Ready on Slice3 Xe
        Core2 Thread Dispatcher Port 2, Thread Header Ready on Slice3 Xe Core2 Thread Dispatcher Port 3, Thread
        Header Ready on Slice3 Xe Core3 Thread Dispatcher]
  TDL_Slice45_1:
    slots: 20
    mode: TDL_Slice45_1
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Non-PS Thread Ready For Dispatch on Slice4 Xe Core0 Thread Dispatcher, Non-PS Thread Ready For Dispatch on
        Slice4 Xe Core1 Thread Dispatcher, Non-PS Thread Ready For Dispatch on Slice4 Xe Core2 Thread Dispatcher,
      Non-PS Thread Ready For Dispatch on Slice4 Xe Core3 Thread Dispatcher, Non-PS Thread Ready For Dispatch on
        Slice5 Xe Core0 Thread Dispatcher, Non-PS Thread Ready For Dispatch on Slice5 Xe Core1 Thread Dispatcher,
      Non-PS Thread Ready For Dispatch on Slice5 Xe Core2 Thread Dispatcher, Non-PS Thread Ready For Dispatch on
        Slice5 Xe Core3 Thread Dispatcher, Thread Header Ready on Slice4 Xe Core3 Thread Dispatcher Port 0, Thread
        Header Ready on Slice4 Xe Core3 Thread Dispatcher Port 1, Thread Header Ready on Slice4 Xe Core3 Thread
        Dispatcher Port 2, Thread Header Ready on Slice4 Xe Core3 Thread Dispatcher Port 3, Thread Header Ready
        on Slice5 Xe Core3 Thread Dispatcher Port 0, Thread Header Ready on Slice5 Xe Core3 Thread Dispatcher Port
        1, Thread Header Ready on Slice5 Xe Core3 Thread Dispatcher Port 2, Thread Header Ready on Slice5 Xe Core3
        Thread Dispatcher Port 3]
  TDL_Slice45_2:
    slots: 12
    mode: TDL_Slice45_2
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      PS Thread Ready For Dispatch on Slice4 Xe Core0 Thread Dispatcher, PS Thread Ready For Dispatch on Slice4
        Xe Core1 Thread Dispatcher, PS Thread Ready For Dispatch on Slice4 Xe Core2 Thread Dispatcher, PS Thread
        Ready For Dispatch on Slice4 Xe Core3 Thread Dispatcher, PS Thread Ready For Dispatch on Slice5 Xe Core0
        Thread Dispatcher, PS Thread Ready For Dispatch on Slice5 Xe Core1 Thread Dispatcher, PS Thread Ready For
        Dispatch on Slice5 Xe Core2 Thread Dispatcher, PS Thread Ready For Dispatch on Slice5 Xe Core3 Thread Dispatcher]
  TDL_Slice45_3:
    slots: 20
    mode: TDL_Slice45_3
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Thread Header Ready on Slice4 Xe Core0 Thread Dispatcher, Thread Header Ready on Slice4 Xe Core0 Thread Dispatcher
        Port 0, Thread Header Ready on Slice4 Xe Core0 Thread Dispatcher Port 1, Thread Header Ready on Slice4 Xe
        Core0 Thread Dispatcher Port 2, Thread Header Ready on Slice4 Xe Core0 Thread Dispatcher Port 3, Thread
        Header Ready on Slice4 Xe Core1 Thread Dispatcher, Thread Header Ready on Slice4 Xe Core1 Thread Dispatcher
        Port 0, Thread Header Ready on Slice4 Xe Core1 Thread Dispatcher Port 1, Thread Header Ready on Slice4 Xe
        Core1 Thread Dispatcher Port 2, Thread Header Ready on Slice4 Xe Core1 Thread Dispatcher Port 3, Thread
        Header Ready on Slice4 Xe Core2 Thread Dispatcher, Thread Header Ready on Slice4 Xe Core2 Thread Dispatcher
        Port 0, Thread Header Ready on Slice4 Xe Core2 Thread Dispatcher Port 1, Thread Header Ready on Slice4 Xe
        Core2 Thread Dispatcher Port 2, Thread Header Ready on Slice4 Xe Core2 Thread Dispatcher Port 3, Thread
        Header Ready on Slice4 Xe Core3 Thread Dispatcher]
  TDL_Slice45_4:
    slots: 20
    mode: TDL_Slice45_4
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Thread Header Ready on Slice5 Xe Core0 Thread Dispatcher, Thread Header Ready on Slice5 Xe Core0 Thread Dispatcher
        Port 0, Thread Header Ready on Slice5 Xe Core0 Thread Dispatcher Port 1, Thread Header Ready on Slice5 Xe
        Core0 Thread Dispatcher Port 2, Thread Header Ready on Slice5 Xe Core0 Thread Dispatcher Port 3, Thread
        Header Ready on Slice5 Xe Core1 Thread Dispatcher, Thread Header Ready on Slice5 Xe Core1 Thread Dispatcher
        Port 0, Thread Header Ready on Slice5 Xe Core1 Thread Dispatcher Port 1, Thread Header Ready on Slice5 Xe
        Core1 Thread Dispatcher Port 2, Thread Header Ready on Slice5 Xe Core1 Thread Dispatcher Port 3, Thread
        Header Ready on Slice5 Xe Core2 Thread Dispatcher, Thread Header Ready on Slice5 Xe Core2 Thread Dispatcher
        Port 0, Thread Header Ready on Slice5 Xe Core2 Thread Dispatcher Port 1, Thread Header Ready on Slice5 Xe
        Core2 Thread Dispatcher Port 2, Thread Header Ready on Slice5 Xe Core2 Thread Dispatcher Port 3, Thread
        Header Ready on Slice5 Xe Core3 Thread Dispatcher]
  TDL_Slice67_1:
    slots: 20
    mode: TDL_Slice67_1
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Non-PS Thread Ready For Dispatch on Slice6 Xe Core0 Thread Dispatcher, Non-PS Thread Ready For Dispatch on
        Slice6 Xe Core1 Thread Dispatcher, Non-PS Thread Ready For Dispatch on Slice6 Xe Core2 Thread Dispatcher,
      Non-PS Thread Ready For Dispatch on Slice6 Xe Core3 Thread Dispatcher, Non-PS Thread Ready For Dispatch on
        Slice7 Xe Core0 Thread Dispatcher, Non-PS Thread Ready For Dispatch on Slice7 Xe Core1 Thread Dispatcher,
      Non-PS Thread Ready For Dispatch on Slice7 Xe Core2 Thread Dispatcher, Non-PS Thread Ready For Dispatch on
        Slice7 Xe Core3 Thread Dispatcher, Thread Header Ready on Slice6 Xe Core3 Thread Dispatcher Port 0, Thread
        Header Ready on Slice6 Xe Core3 Thread Dispatcher Port 1, Thread Header Ready on Slice6 Xe Core3 Thread
        Dispatcher Port 2, Thread Header Ready on Slice6 Xe Core3 Thread Dispatcher Port 3, Thread Header Ready
        on Slice7 Xe Core3 Thread Dispatcher Port 0, Thread Header Ready on Slice7 Xe Core3 Thread Dispatcher Port
        1, Thread Header Ready on Slice7 Xe Core3 Thread Dispatcher Port 2, Thread Header Ready on Slice7 Xe Core3
        Thread Dispatcher Port 3]
  TDL_Slice67_2:
    slots: 12
    mode: TDL_Slice67_2
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      PS Thread Ready For Dispatch on Slice6 Xe Core0 Thread Dispatcher, PS Thread Ready For Dispatch on Slice6
        Xe Core1 Thread Dispatcher, PS Thread Ready For Dispatch on Slice6 Xe Core2 Thread Dispatcher, PS Thread
        Ready For Dispatch on Slice6 Xe Core3 Thread Dispatcher, PS Thread Ready For Dispatch on Slice7 Xe Core0
        Thread Dispatcher, PS Thread Ready For Dispatch on Slice7 Xe Core1 Thread Dispatcher, PS Thread Ready For
        Dispatch on Slice7 Xe Core2 Thread Dispatcher, PS Thread Ready For Dispatch on Slice7 Xe Core3 Thread Dispatcher]
  TDL_Slice67_3:
    slots: 20
    mode: TDL_Slice67_3
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Thread Header Ready on Slice6 Xe Core0 Thread Dispatcher, Thread Header Ready on Slice6 Xe Core0 Thread Dispatcher
        Port 0, Thread Header Ready on Slice6 Xe Core0 Thread Dispatcher Port 1, Thread Header Ready on Slice6 Xe
        Core0 Thread Dispatcher Port 2, Thread Header Ready on Slice6 Xe Core0 Thread Dispatcher Port 3, Thread
        Header Ready on Slice6 Xe Core1 Thread Dispatcher, Thread Header Ready on Slice6 Xe Core1 Thread Dispatcher
        Port 0, Thread Header Ready on Slice6 Xe Core1 Thread Dispatcher Port 1, Thread Header Ready on Slice6 Xe
        Core1 Thread Dispatcher Port 2, Thread Header Ready on Slice6 Xe Core1 Thread Dispatcher Port 3, Thread
        Header Ready on Slice6 Xe Core2 Thread Dispatcher, Thread Header Ready on Slice6 Xe Core2 Thread Dispatcher
        Port 0, Thread Header Ready on Slice6 Xe Core2 Thread Dispatcher Port 1, Thread Header Ready on Slice6 Xe
        Core2 Thread Dispatcher Port 2, Thread Header Ready on Slice6 Xe Core2 Thread Dispatcher Port 3, Thread
        Header Ready on Slice6 Xe Core3 Thread Dispatcher]
  TDL_Slice67_4:
    slots: 20
    mode: TDL_Slice67_4
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: GPU Busy, listed: false}, {name: GPU
          Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      Thread Header Ready on Slice7 Xe Core0 Thread Dispatcher, Thread Header Ready on Slice7 Xe Core0 Thread Dispatcher
        Port 0, Thread Header Ready on Slice7 Xe Core0 Thread Dispatcher Port 1, Thread Header Ready on Slice7 Xe
        Core0 Thread Dispatcher Port 2, Thread Header Ready on Slice7 Xe Core0 Thread Dispatcher Port 3, Thread
        Header Ready on Slice7 Xe Core1 Thread Dispatcher, Thread Header Ready on Slice7 Xe Core1 Thread Dispatcher
        Port 0, Thread Header Ready on Slice7 Xe Core1 Thread Dispatcher Port 1, Thread Header Ready on Slice7 Xe
        Core1 Thread Dispatcher Port 2, Thread Header Ready on Slice7 Xe Core1 Thread Dispatcher Port 3, Thread
        Header Ready on Slice7 Xe Core2 Thread Dispatcher, Thread Header Ready on Slice7 Xe Core2 Thread Dispatcher
        Port 0, Thread Header Ready on Slice7 Xe Core2 Thread Dispatcher Port 1, Thread Header Ready on Slice7 Xe
        Core2 Thread Dispatcher Port 2, Thread Header Ready on Slice7 Xe Core2 Thread Dispatcher Port 3, Thread
        Header Ready on Slice7 Xe Core3 Thread Dispatcher]
  XveActivity1:
    slots: 20
    mode: XveActivity1
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, CS Send Pipe Active, {name: CS Threads Dispatched,
        unit: items, listed: false}, DS EM Pipe Active, DS FPU Pipe Active, DS Send Pipe Active, {name: DS Threads
          Dispatched, unit: items, listed: false}, {name: FS Threads Dispatched, unit: items, listed: false}, {
        name: GPU Busy, listed: false}, {name: GPU Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed,
        unit: nanoseconds, listed: false}, GS EM Pipe Active, GS FPU Pipe Active, GS Send Pipe Active, {name: GS
          Threads Dispatched, unit: items, listed: false}, HS EM Pipe Active, HS FPU Pipe Active, HS Send Pipe Active,
      {name: HS Threads Dispatched, unit: items, listed: false}, {name: VS Threads Dispatched, unit: items, listed: false}]
