# Written by ShippedDevicesTest from the real driver, with no GPU under it.
format: 1
device:
  vendor: Intel
  name: Mesa Intel(R) Iris(R) Xe Graphics (TGL GT2)
  driver: 4.6 (Core Profile) Mesa 25.0.7-2~bpo12+1
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches, TessEvaluationInvocations,
  GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations, ComputeShaderInvocations, ClippingInputPrimitives,
  ClippingOutputPrimitives, SamplesPassed]
lacks:
  QueuedTime: only an OpenCL queue reports it
  StartDelay: only an OpenCL queue reports it
family: intel-gen
blocks:
  Render Metrics Basic set:
    slots: 34
    mode: Render Metrics Basic set
    wrapNanos: 4294967296
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, DS Threads Dispatched, {name: EU
          Active, unit: percentage}, {name: EU Stall, unit: percentage}, {name: EU Thread Occupancy, unit: percentage},
      Early Depth Test Fails, Early Hi-Depth Test Fails, FS Threads Dispatched, {name: GPU Busy, unit: percentage},
      {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed, unit: nanoseconds}, GS Threads Dispatched,
      {name: GTI Read Throughput, unit: bytes}, {name: GTI Write Throughput, unit: bytes}, HS Threads Dispatched,
      {name: L3 Shader Throughput, unit: bytes}, Pixels Failing Tests, Rasterized Pixels, {name: SLM Bytes Read,
        unit: bytes}, {name: SLM Bytes Written, unit: bytes}, {name: Sampler Slice0 Dualsubslice0 is bottleneck,
        unit: percentage}, Sampler Texels, Sampler Texels Misses, {name: Sampler00 Busy, unit: percentage}, {name: Samplers
          Bottleneck, unit: percentage}, {name: Samplers Busy, unit: percentage}, Samples Blended, Samples Killed
        in FS, Samples Written, Shader Atomic Memory Accesses, Shader Barrier Messages, Shader Memory Accesses,
      VS Threads Dispatched]
  Compute Metrics Basic set:
    slots: 30
    mode: Compute Metrics Basic set
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, DS Threads Dispatched, {name: EU
          Active, unit: percentage}, {name: EU Stall, unit: percentage}, {name: EU Thread Occupancy, unit: percentage},
      Early Depth Test Fails, Early Hi-Depth Test Fails, FS Threads Dispatched, {name: GPU Busy, unit: percentage},
      {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed, unit: nanoseconds}, GS Threads Dispatched,
      {name: GTI Read Throughput, unit: bytes}, {name: GTI Write Throughput, unit: bytes}, HS Threads Dispatched,
      {name: L3 Shader Throughput, unit: bytes}, Pixels Failing Tests, Rasterized Pixels, {name: SLM Bytes Read,
        unit: bytes}, {name: SLM Bytes Written, unit: bytes}, Sampler Texels, Sampler Texels Misses, Samples Blended,
      Samples Killed in FS, Samples Written, Shader Atomic Memory Accesses, Shader Barrier Messages, Shader Memory
        Accesses, VS Threads Dispatched]
  EuActivity1:
    slots: 18
    mode: EuActivity1
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, {name: Compute Ring Busy, unit: percentage,
        listed: true}, DS Threads Dispatched, {name: EU Send Pipe Active, unit: percentage, listed: true}, FS Threads
        Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed,
        unit: nanoseconds}, GS Threads Dispatched, {name: GTI Read Throughput, unit: bytes}, {name: GTI Write Throughput,
        unit: bytes}, HS Threads Dispatched, {name: PS FPU Pipe Active, unit: percentage, listed: true}, {name: Render
          Ring Busy, unit: percentage, listed: true}, {name: Render and compute engines are simultaneously busy,
        unit: percentage, listed: true}, {name: VS FPU Pipe Active, unit: percentage, listed: true}, VS Threads
        Dispatched]
  EuActivity2:
    slots: 18
    mode: EuActivity2
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, {name: CS EM Pipe Active, unit: percentage, listed: true},
      {name: CS FPU Pipe Active, unit: percentage, listed: true}, {name: CS Send Pipeline Active, unit: percentage,
        listed: true}, CS Threads Dispatched, {name: Compute Ring Busy, unit: percentage}, DS Threads Dispatched,
      FS Threads Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU
          Time Elapsed, unit: nanoseconds}, GS Threads Dispatched, {name: GTI Read Throughput, unit: bytes}, {name: GTI
          Write Throughput, unit: bytes}, HS Threads Dispatched, {name: Render Ring Busy, unit: percentage}, {name: Render
          and compute engines are simultaneously busy, unit: percentage}, VS Threads Dispatched]
  EuActivity3:
    slots: 18
    mode: EuActivity3
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, {name: Compute Ring Busy, unit: percentage},
      DS Threads Dispatched, FS Threads Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks,
        unit: cycles}, {name: GPU Time Elapsed, unit: nanoseconds}, GS Threads Dispatched, {name: GTI Read Throughput,
        unit: bytes}, {name: GTI Write Throughput, unit: bytes}, HS Threads Dispatched, {name: PS EM Pipe Active,
        unit: percentage, listed: true}, {name: PS Send Pipeline Active, unit: percentage, listed: true}, {name: Render
          Ring Busy, unit: percentage}, {name: Render and compute engines are simultaneously busy, unit: percentage},
      {name: VS EM Pipe Active, unit: percentage, listed: true}, VS Threads Dispatched]
  EuActivity4:
    slots: 18
    mode: EuActivity4
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, {name: Compute Ring Busy, unit: percentage},
      {name: DS FPU Pipe Active, unit: percentage, listed: true}, DS Threads Dispatched, FS Threads Dispatched,
      {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed, unit: nanoseconds},
      GS Threads Dispatched, {name: GTI Read Throughput, unit: bytes}, {name: GTI Write Throughput, unit: bytes},
      {name: HS FPU Pipe Active, unit: percentage, listed: true}, HS Threads Dispatched, {name: Render Ring Busy,
        unit: percentage}, {name: Render and compute engines are simultaneously busy, unit: percentage}, {name: VS
          Send Pipe Active, unit: percentage, listed: true}, VS Threads Dispatched]
  EuActivity5:
    slots: 18
    mode: EuActivity5
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, {name: Compute Ring Busy, unit: percentage},
      {name: DS EM Pipe Active, unit: percentage, listed: true}, DS Threads Dispatched, FS Threads Dispatched, {
        name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed, unit: nanoseconds},
      GS Threads Dispatched, {name: GTI Read Throughput, unit: bytes}, {name: GTI Write Throughput, unit: bytes},
      {name: HS EM Pipe Active, unit: percentage, listed: true}, {name: HS Send Pipe Active, unit: percentage, listed: true},
      HS Threads Dispatched, {name: Render Ring Busy, unit: percentage}, {name: Render and compute engines are simultaneously
          busy, unit: percentage}, VS Threads Dispatched]
  EuActivity6:
    slots: 18
    mode: EuActivity6
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, {name: Compute Ring Busy, unit: percentage},
      DS Threads Dispatched, FS Threads Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks,
        unit: cycles}, {name: GPU Time Elapsed, unit: nanoseconds}, {name: GS EM Pipe Active, unit: percentage,
        listed: true}, {name: GS FPU Pipe Active, unit: percentage, listed: true}, {name: GS Send Pipe Active, unit: percentage,
        listed: true}, GS Threads Dispatched, {name: GTI Read Throughput, unit: bytes}, {name: GTI Write Throughput,
        unit: bytes}, HS Threads Dispatched, {name: Render Ring Busy, unit: percentage}, {name: Render and compute
          engines are simultaneously busy, unit: percentage}, VS Threads Dispatched]
  EuActivity7:
    slots: 19
    mode: EuActivity7
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, {name: Compute Ring Busy, unit: percentage},
      DS Threads Dispatched, {name: EM Pipe Active, unit: percentage, listed: true}, {name: EU AVG IPC Rate, unit: ratio,
        listed: true}, {name: EU FPU And EM Pipes Active, unit: percentage, listed: true}, {name: EU FPU Pipe Active,
        unit: percentage, listed: true}, FS Threads Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core
          Clocks, unit: cycles}, {name: GPU Time Elapsed, unit: nanoseconds}, GS Threads Dispatched, {name: GTI
          Read Throughput, unit: bytes}, {name: GTI Write Throughput, unit: bytes}, HS Threads Dispatched, {name: Render
          Ring Busy, unit: percentage}, {name: Render and compute engines are simultaneously busy, unit: percentage},
      VS Threads Dispatched]
  EuActivity8:
    slots: 16
    mode: EuActivity8
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, {name: Compute Ring Busy, unit: percentage},
      {name: DS Send Pipe Active, unit: percentage, listed: true}, DS Threads Dispatched, FS Threads Dispatched,
      {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed, unit: nanoseconds},
      GS Threads Dispatched, {name: GTI Read Throughput, unit: bytes}, {name: GTI Write Throughput, unit: bytes},
      HS Threads Dispatched, {name: Render Ring Busy, unit: percentage}, {name: Render and compute engines are simultaneously
          busy, unit: percentage}, VS Threads Dispatched]
  GpuBusyness:
    slots: 22
    mode: GpuBusyness
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, {name: Any Engine Busy, listed: true}, {name: Blitter Ring
          Busy, listed: true}, {name: CS Threads Dispatched, unit: items}, Compute Ring Busy, {name: DS Threads
          Dispatched, unit: items}, EU Active, EU Stall, EU Thread Occupancy, {name: FS Threads Dispatched, unit: items},
      GPU Busy, {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed, unit: nanoseconds}, {name: GS Threads
          Dispatched, unit: items}, {name: HS Threads Dispatched, unit: items}, {name: Posh Ring Busy, listed: true},
      Render Ring Busy, Render and compute engines are simultaneously busy, {name: VS Threads Dispatched, unit: items},
      {name: Vdbox0 Ring Busy, listed: true}, {name: Vdbox1 Ring Busy, listed: true}, {name: Vebox Ring Busy, listed: true}]
  L3_1:
    slots: 17
    mode: L3_1
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, DS Threads Dispatched, {name: EU
          Active, unit: percentage}, {name: EU Stall, unit: percentage}, {name: EU Thread Occupancy, unit: percentage},
      FS Threads Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU
          Time Elapsed, unit: nanoseconds}, GS Threads Dispatched, HS Threads Dispatched, {name: Slice0 L3 Bank0
          Input Available, unit: percentage, listed: true}, {name: Slice0 L3 Bank1 Input Available, unit: percentage,
        listed: true}, {name: Slice0 L3 Bank4 Input Available, unit: percentage, listed: true}, {name: Slice0 L3
          Bank5 Input Available, unit: percentage, listed: true}, VS Threads Dispatched]
  L3_2:
    slots: 17
    mode: L3_2
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, DS Threads Dispatched, {name: EU
          Active, unit: percentage}, {name: EU Stall, unit: percentage}, {name: EU Thread Occupancy, unit: percentage},
      FS Threads Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU
          Time Elapsed, unit: nanoseconds}, GS Threads Dispatched, HS Threads Dispatched, {name: Slice0 L3 Bank2
          Input Available, unit: percentage, listed: true}, {name: Slice0 L3 Bank3 Input Available, unit: percentage,
        listed: true}, {name: Slice0 L3 Bank6 Input Available, unit: percentage, listed: true}, {name: Slice0 L3
          Bank7 Input Available, unit: percentage, listed: true}, VS Threads Dispatched]
  L3_3:
    slots: 15
    mode: L3_3
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, DS Threads Dispatched, {name: EU
          Active, unit: percentage}, {name: EU Stall, unit: percentage}, {name: EU Thread Occupancy, unit: percentage},
      FS Threads Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU
          Time Elapsed, unit: nanoseconds}, GS Threads Dispatched, HS Threads Dispatched, {name: Slice0 L3 Bank0
          Output Ready, unit: percentage, listed: true}, {name: Slice0 L3 Bank4 Output Ready, unit: percentage,
        listed: true}, VS Threads Dispatched]
  L3_4:
    slots: 15
    mode: L3_4
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, DS Threads Dispatched, {name: EU
          Active, unit: percentage}, {name: EU Stall, unit: percentage}, {name: EU Thread Occupancy, unit: percentage},
      FS Threads Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU
          Time Elapsed, unit: nanoseconds}, GS Threads Dispatched, HS Threads Dispatched, {name: Slice0 L3 Bank1
          Output Ready, unit: percentage, listed: true}, {name: Slice0 L3 Bank5 Output Ready, unit: percentage,
        listed: true}, VS Threads Dispatched]
  L3_5:
    slots: 15
    mode: L3_5
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, DS Threads Dispatched, {name: EU
          Active, unit: percentage}, {name: EU Stall, unit: percentage}, {name: EU Thread Occupancy, unit: percentage},
      FS Threads Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU
          Time Elapsed, unit: nanoseconds}, GS Threads Dispatched, HS Threads Dispatched, {name: Slice0 L3 Bank2
          Output Ready, unit: percentage, listed: true}, {name: Slice0 L3 Bank6 Output Ready, unit: percentage,
        listed: true}, VS Threads Dispatched]
  L3_6:
    slots: 15
    mode: L3_6
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, DS Threads Dispatched, {name: EU
          Active, unit: percentage}, {name: EU Stall, unit: percentage}, {name: EU Thread Occupancy, unit: percentage},
      FS Threads Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU
          Time Elapsed, unit: nanoseconds}, GS Threads Dispatched, HS Threads Dispatched, {name: Slice0 L3 Bank3
          Output Ready, unit: percentage, listed: true}, {name: Slice0 L3 Bank7 Output Ready, unit: percentage,
        listed: true}, VS Threads Dispatched]
  Metric set HDCAndSF:
    slots: 35
    mode: Metric set HDCAndSF
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, DS Threads Dispatched, {name: EU
          Active, unit: percentage}, {name: EU Stall, unit: percentage}, {name: EU Thread Occupancy, unit: percentage},
      Early Depth Test Fails, Early Hi-Depth Test Fails, FS Threads Dispatched, {name: GPU Busy, unit: percentage},
      {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed, unit: nanoseconds}, GS Threads Dispatched,
      HS Threads Dispatched, {name: L3 Shader Throughput, unit: bytes}, Pixels Failing Tests, {name: Polygon Data
          Ready, unit: percentage, listed: true}, Rasterized Pixels, {name: SLM Bytes Read, unit: bytes}, {name: SLM
          Bytes Written, unit: bytes}, Sampler Texels, Sampler Texels Misses, Samples Blended, Samples Killed in
        FS, Samples Written, Shader Atomic Memory Accesses, Shader Barrier Messages, Shader Memory Accesses, {name: Slice0
          Dualsubslice0 Non-sampler Shader Access Stalled On L3, unit: percentage, listed: true}, {name: Slice0
          Dualsubslice1 Non-sampler Shader Access Stalled On L3, unit: percentage, listed: true}, {name: Slice0
          Dualsubslice2 Non-sampler Shader Access Stalled On L3, unit: percentage, listed: true}, {name: Slice0
          Dualsubslice3 Non-sampler Shader Access Stalled On L3, unit: percentage, listed: true}, {name: Slice0
          Dualsubslice4 Non-sampler Shader Access Stalled On L3, unit: percentage, listed: true}, {name: Slice0
          Dualsubslice5 Non-sampler Shader Access Stalled On L3, unit: percentage, listed: true}, VS Threads Dispatched]
  Metric set RasterizerAndPixelBackend:
    slots: 41
    mode: Metric set RasterizerAndPixelBackend
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, DS Threads Dispatched, {name: EU
          Active, unit: percentage}, {name: EU Stall, unit: percentage}, {name: EU Thread Occupancy, unit: percentage},
      Early Depth Test Fails, Early Hi-Depth Test Fails, FS Threads Dispatched, {name: GPU Busy, unit: percentage},
      {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed, unit: nanoseconds}, GS Threads Dispatched,
      HS Threads Dispatched, {name: L3 Shader Throughput, unit: bytes}, Pixels Failing Tests, Rasterized Pixels,
      {name: SLM Bytes Read, unit: bytes}, {name: SLM Bytes Written, unit: bytes}, {name: SQ00 is full, unit: percentage,
        listed: true}, {name: SQ01 is full, unit: percentage, listed: true}, {name: SQ10 is full, unit: percentage,
        listed: true}, {name: SQ11 is full, unit: percentage, listed: true}, Sampler Texels, Sampler Texels Misses,
      Samples Blended, Samples Killed in FS, Samples Written, Shader Atomic Memory Accesses, Shader Barrier Messages,
      Shader Memory Accesses, {name: Slice0 Pipe0 PS Output Available, unit: percentage, listed: true}, {name: Slice0
          Pipe0 Pixel Values Ready, unit: percentage, listed: true}, {name: Slice0 Pipe0 Post-EarlyZ Pixel Data
          Ready, unit: percentage, listed: true}, {name: Slice0 Pipe1 PS Output Available, unit: percentage, listed: true},
      {name: Slice0 Pipe1 Pixel Values Ready, unit: percentage, listed: true}, {name: Slice0 Pipe2 PS Output Available,
        unit: percentage, listed: true}, {name: Slice0 Pipe2 Pixel Values Ready, unit: percentage, listed: true},
      {name: Slice0 Rasterizer Input Available, unit: percentage, listed: true}, {name: Slice0 Rasterizer Output
          Ready, unit: percentage, listed: true}, VS Threads Dispatched]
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
        listed: true}, {name: DS Bottleneck, unit: percentage, listed: true}, {name: DS Stall, unit: percentage,
        listed: true}, DS Threads Dispatched, {name: EU Active, unit: percentage}, {name: EU Stall, unit: percentage},
      {name: EU Thread Occupancy, unit: percentage}, Early Depth Test Fails, Early Hi-Depth Test Fails, FS Threads
        Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed,
        unit: nanoseconds}, {name: GS Bottleneck, unit: percentage, listed: true}, GS Threads Dispatched, {name: HS
          Bottleneck, unit: percentage, listed: true}, {name: HS Stall, unit: percentage, listed: true}, HS Threads
        Dispatched, {name: Hi-Depth Bottleneck, unit: percentage, listed: true}, {name: L3 Shader Throughput, unit: bytes},
      Pixels Failing Tests, Rasterized Pixels, {name: SF Stall, unit: percentage, listed: true}, {name: SLM Bytes
          Read, unit: bytes}, {name: SLM Bytes Written, unit: bytes}, {name: SO Bottleneck, unit: percentage, listed: true},
      {name: SO Stall, unit: percentage, listed: true}, Sampler Texels, Sampler Texels Misses, Samples Blended,
      Samples Killed in FS, Samples Written, Shader Atomic Memory Accesses, Shader Barrier Messages, Shader Memory
        Accesses, {name: Strip-Fans Bottleneck, unit: percentage, listed: true}, {name: VF Bottleneck, unit: percentage,
        listed: true}, {name: VS Bottleneck, unit: percentage, listed: true}, VS Threads Dispatched]
  Sampler_1:
    slots: 19
    mode: Sampler_1
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, DS Threads Dispatched, {name: EU
          Active, unit: percentage}, {name: EU Stall, unit: percentage}, {name: EU Thread Occupancy, unit: percentage},
      FS Threads Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU
          Time Elapsed, unit: nanoseconds}, GS Threads Dispatched, HS Threads Dispatched, {name: Slice0 DualSubslice0
          Input Available, unit: percentage, listed: true}, {name: Slice0 DualSubslice1 Input Available, unit: percentage,
        listed: true}, {name: Slice0 DualSubslice2 Input Available, unit: percentage, listed: true}, {name: Slice0
          DualSubslice3 Input Available, unit: percentage, listed: true}, {name: Slice0 DualSubslice4 Input Available,
        unit: percentage, listed: true}, {name: Slice0 DualSubslice5 Input Available, unit: percentage, listed: true},
      VS Threads Dispatched]
  Sampler_2:
    slots: 19
    mode: Sampler_2
    wrapNanos: 4294967296
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, CS Threads Dispatched, DS Threads Dispatched, {name: EU
          Active, unit: percentage}, {name: EU Stall, unit: percentage}, {name: EU Thread Occupancy, unit: percentage},
      FS Threads Dispatched, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU
          Time Elapsed, unit: nanoseconds}, GS Threads Dispatched, HS Threads Dispatched, {name: Slice0 DualSubslice0
          Sampler Output Ready, unit: percentage, listed: true}, {name: Slice0 DualSubslice1 Sampler Output Ready,
        unit: percentage, listed: true}, {name: Slice0 DualSubslice2 Sampler Output Ready, unit: percentage, listed: true},
      {name: Slice0 DualSubslice3 Sampler Output Ready, unit: percentage, listed: true}, {name: Slice0 DualSubslice4
          Sampler Output Ready, unit: percentage, listed: true}, {name: Slice0 DualSubslice5 Sampler Output Ready,
        unit: percentage, listed: true}, VS Threads Dispatched]
  TDL_1:
    slots: 29
    mode: TDL_1
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: CS Threads Dispatched, unit: items,
        listed: false}, {name: DS Threads Dispatched, unit: items, listed: false}, {name: EU Active, listed: false},
      {name: EU Stall, listed: false}, {name: EU Thread Occupancy, listed: false}, {name: FS Threads Dispatched,
        unit: items, listed: false}, {name: GPU Busy, listed: false}, {name: GPU Core Clocks, unit: cycles, listed: false},
      {name: GPU Time Elapsed, unit: nanoseconds, listed: false}, {name: GS Threads Dispatched, unit: items, listed: false},
      {name: HS Threads Dispatched, unit: items, listed: false}, Non-PS Thread Ready For Dispatch on Slice0 DualSubslice0
        Thread Dispatcher, Non-PS Thread Ready For Dispatch on Slice0 DualSubslice1 Thread Dispatcher, Non-PS Thread
        Ready For Dispatch on Slice0 DualSubslice2 Thread Dispatcher, Non-PS Thread Ready For Dispatch on Slice0
        DualSubslice3 Thread Dispatcher, Non-PS Thread Ready For Dispatch on Slice0 DualSubslice4 Thread Dispatcher,
      Non-PS Thread Ready For Dispatch on Slice0 DualSubslice5 Thread Dispatcher, Thread Header Ready on Slice0
        DualSubslice0 Thread Dispatcher, Thread Header Ready on Slice0 DualSubslice0 Thread Dispatcher Port 0, Thread
        Header Ready on Slice0 DualSubslice0 Thread Dispatcher Port 1, Thread Header Ready on Slice0 DualSubslice0
        Thread Dispatcher Port 2, Thread Header Ready on Slice0 DualSubslice0 Thread Dispatcher Port 3, Thread Header
        Ready on Slice0 DualSubslice1 Thread Dispatcher, Thread Header Ready on Slice0 DualSubslice1 Thread Dispatcher
        Port 0, Thread Header Ready on Slice0 DualSubslice1 Thread Dispatcher Port 1, Thread Header Ready on Slice0
        DualSubslice1 Thread Dispatcher Port 2, Thread Header Ready on Slice0 DualSubslice1 Thread Dispatcher Port
        3, {name: VS Threads Dispatched, unit: items, listed: false}]
  TDL_2:
    slots: 24
    mode: TDL_2
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: CS Threads Dispatched, unit: items,
        listed: false}, {name: DS Threads Dispatched, unit: items, listed: false}, {name: EU Active, listed: false},
      {name: EU Stall, listed: false}, {name: EU Thread Occupancy, listed: false}, {name: FS Threads Dispatched,
        unit: items, listed: false}, {name: GPU Busy, listed: false}, {name: GPU Core Clocks, unit: cycles, listed: false},
      {name: GPU Time Elapsed, unit: nanoseconds, listed: false}, {name: GS Threads Dispatched, unit: items, listed: false},
      {name: HS Threads Dispatched, unit: items, listed: false}, PS Thread Ready For Dispatch on Slice0 Dualsubslice0
        Thread Dispatcher, PS Thread Ready For Dispatch on Slice0 Dualsubslice1 Thread Dispatcher, PS Thread Ready
        For Dispatch on Slice0 Dualsubslice2 Thread Dispatcher, PS Thread Ready For Dispatch on Slice0 Dualsubslice3
        Thread Dispatcher, PS Thread Ready For Dispatch on Slice0 Dualsubslice4 Thread Dispatcher, PS Thread Ready
        For Dispatch on Slice0 Dualsubslice5 Thread Dispatcher, Thread Header Ready on Slice0 DualSubslice5 Thread
        Dispatcher, Thread Header Ready on Slice0 DualSubslice5 Thread Dispatcher Port 0, Thread Header Ready on
        Slice0 DualSubslice5 Thread Dispatcher Port 1, Thread Header Ready on Slice0 DualSubslice5 Thread Dispatcher
        Port 2, Thread Header Ready on Slice0 DualSubslice5 Thread Dispatcher Port 3, {name: VS Threads Dispatched,
        unit: items, listed: false}]
  TDL_3:
    slots: 28
    mode: TDL_3
    wrapNanos: 4294967296
    unit: percentage
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: CS Threads Dispatched, unit: items,
        listed: false}, {name: DS Threads Dispatched, unit: items, listed: false}, {name: EU Active, listed: false},
      {name: EU Stall, listed: false}, {name: EU Thread Occupancy, listed: false}, {name: FS Threads Dispatched,
        unit: items, listed: false}, {name: GPU Busy, listed: false}, {name: GPU Core Clocks, unit: cycles, listed: false},
      {name: GPU Time Elapsed, unit: nanoseconds, listed: false}, {name: GS Threads Dispatched, unit: items, listed: false},
      {name: HS Threads Dispatched, unit: items, listed: false}, Thread Header Ready on Slice0 DualSubslice2 Thread
        Dispatcher, Thread Header Ready on Slice0 DualSubslice2 Thread Dispatcher Port 0, Thread Header Ready on
        Slice0 DualSubslice2 Thread Dispatcher Port 1, Thread Header Ready on Slice0 DualSubslice2 Thread Dispatcher
        Port 2, Thread Header Ready on Slice0 DualSubslice2 Thread Dispatcher Port 3, Thread Header Ready on Slice0
        DualSubslice3 Thread Dispatcher, Thread Header Ready on Slice0 DualSubslice3 Thread Dispatcher Port 0, Thread
        Header Ready on Slice0 DualSubslice3 Thread Dispatcher Port 1, Thread Header Ready on Slice0 DualSubslice3
        Thread Dispatcher Port 2, Thread Header Ready on Slice0 DualSubslice3 Thread Dispatcher Port 3, Thread Header
        Ready on Slice0 DualSubslice4 Thread Dispatcher, Thread Header Ready on Slice0 DualSubslice4 Thread Dispatcher
        Port 0, Thread Header Ready on Slice0 DualSubslice4 Thread Dispatcher Port 1, Thread Header Ready on Slice0
        DualSubslice4 Thread Dispatcher Port 2, Thread Header Ready on Slice0 DualSubslice4 Thread Dispatcher Port
        3, {name: VS Threads Dispatched, unit: items, listed: false}]
