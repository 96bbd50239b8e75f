# Written by ShippedDevicesTest from the real driver, with no GPU under it.
format: 1
device:
  vendor: Intel
  name: Mesa Intel(R) Graphics (LNL)
  driver: 4.6 (Core Profile) Mesa 25.0.7-2~bpo12+1
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches, TessEvaluationInvocations,
  GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations, ComputeShaderInvocations, ClippingInputPrimitives,
  ClippingOutputPrimitives, SamplesPassed]
lacks:
  QueuedTime: only an OpenCL queue reports it
  StartDelay: only an OpenCL queue reports it
family: intel-xe2
blocks:
  RenderBasic:
    slots: 65
    mode: RenderBasic
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, Async GpGpu Threadgroup Count, Clipper Input Vertex, Clipper
        Primitive Cull, Clipper Primitive Far Near Clip, Clipper Primitive Output, {name: Command Parser Compute
          Engine Busy, unit: percentage}, {name: Command Parser Copy Engine Busy, unit: percentage}, {name: Command
          Parser Render Engine Busy, unit: percentage}, Compressor Input, Compressor Output, {name: GPU Busy, unit: percentage},
      {name: GPU Core Clocks, unit: cycles}, {name: GPU Memory Byte Read, unit: bytes}, {name: GPU Memory Byte Read
          Rate, unit: ratio}, {name: GPU Memory Byte Write, unit: bytes}, {name: GPU Memory Byte Write Rate, unit: ratio},
      {name: GPU Time Elapsed, unit: nanoseconds}, GpGpu Threadgroup Count, IA Primitive, IA Vertex, ICache Hit,
      ICache Miss, L3 Read, L3 Write, Load Store Cache Access, {name: Load Store Cache Byte Read, unit: bytes},
      {name: Load Store Cache Byte Write, unit: bytes}, Load Store Cache Hit, Pixel Blend, Pixel Write, PostPS Alpha
        Test Fail, RT BVH Cache Miss, RT Input Message Ray Count, Rasterizer Sample Output, SLM Bank Conflict Count,
      {name: SLM Byte Read, unit: bytes}, {name: SLM Byte Write, unit: bytes}, Sampler 2x2 Read, Sampler Texture
        Cache Access, Sampler Texture Cache Miss, Shader Pix Kill, Streamout Output Vertex Count, Streamout Primitive
        Write Count, Stripsfan Object Count, Stripsfan Object Cull, TLB Miss, URB Read, URB Write, {name: XVE Active,
        unit: percentage}, XVE Inst Executed ALU0 All, {name: XVE Inst Executed ALU0 All Utilization, unit: percentage},
      XVE Inst Executed ALU0 CS, XVE Inst Executed ALU0 PS, XVE Inst Executed ALU0 VS, XVE Inst Executed ALU1 All,
      {name: XVE Inst Executed ALU1 All Utilization, unit: percentage}, XVE Inst Executed ALU1 CS, XVE Inst Executed
        ALU1 PS, XVE Inst Executed ALU1 VS, XVE Inst Executed Send All, XVE Inst Issued All, {name: XVE Shared Function
          Access Hold, unit: percentage}, {name: XVE Stall, unit: percentage}, {name: XVE Threads Occupancy All,
        unit: percentage}]
  ComputeBasic:
    slots: 55
    mode: ComputeBasic
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, {name: Async GpGpu Thread Exit Count, listed: true}, Async
        GpGpu Threadgroup Count, {name: Command Parser Compute Engine Busy, unit: percentage}, {name: Command Parser
          Compute Engine Dispatch Kernel Count, listed: true}, {name: Command Parser Copy Engine Busy, unit: percentage},
      {name: Command Parser Flush Count, listed: true}, {name: Command Parser Render Engine Busy, unit: percentage},
      {name: Command Parser Render Engine Dispatch Kernel Count, listed: true}, Compressor Input, Compressor Output,
      {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU Memory Byte Read, unit: bytes},
      {name: GPU Memory Byte Read Rate, unit: ratio}, {name: GPU Memory Byte Write, unit: bytes}, {name: GPU Memory
          Byte Write Rate, unit: ratio}, {name: GPU Memory L3 Read, listed: true}, {name: GPU Memory L3 Write, listed: true},
      {name: GPU Time Elapsed, unit: nanoseconds}, {name: GpGpu Dispatch, unit: percentage, listed: true}, GpGpu
        Threadgroup Count, IA Vertex, ICache Hit, ICache Miss, {name: L3 Atomic Access, listed: true}, {name: L3
          Hit, listed: true}, {name: L3 Miss, listed: true}, L3 Read, L3 Write, Load Store Cache Access, {name: Load
          Store Cache Byte Read, unit: bytes}, {name: Load Store Cache Byte Write, unit: bytes}, Load Store Cache
        Hit, {name: Load Store Cache Partial Write Count, listed: true}, Rasterizer Sample Output, SLM Bank Conflict
        Count, {name: SLM Byte Read, unit: bytes}, {name: SLM Byte Write, unit: bytes}, TLB Miss, {name: XVE Active,
        unit: percentage}, XVE Inst Executed ALU0 All, {name: XVE Inst Executed ALU0 All Utilization, unit: percentage},
      XVE Inst Executed ALU1 All, {name: XVE Inst Executed ALU1 All Utilization, unit: percentage}, {name: XVE Inst
          Executed ALU2 All, listed: true}, {name: XVE Inst Executed ALU2 All Utilization, unit: percentage, listed: true},
      XVE Inst Executed Send All, XVE Inst Issued All, {name: XVE Multiple Pipe Active, unit: percentage, listed: true},
      {name: XVE Pipe ALU0 And ALU1 Active, unit: percentage, listed: true}, {name: XVE Pipe ALU0 And ALU2 Active,
        unit: percentage, listed: true}, {name: XVE Shared Function Access Hold, unit: percentage}, {name: XVE Stall,
        unit: percentage}, {name: XVE Threads Occupancy All, unit: percentage}]
  DepthProfile:
    slots: 26
    mode: DepthProfile
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: Async GpGpu Threadgroup Count, listed: false},
      Early Depth Stencil Test Fail Np, Early Depth Stencil Test Fail P, {name: GPU Busy, unit: percentage, listed: false},
      {name: GPU Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds, listed: false},
      {name: GpGpu Threadgroup Count, listed: false}, HiZ Depth Test Ambig Np, HiZ Depth Test Ambig P, HiZ Depth
        Test Fail Np, HiZ Depth Test Fail P, HiZ Depth Test Pass P, {name: HiZ Subspan Latency Fifofull, unit: percentage},
      {name: IA Vertex, listed: false}, {name: IZ Output Ready, unit: percentage}, {name: IZ Subspan Latency Fifofull,
        unit: percentage}, Pixel 2x2 Lit Post Rasterizer Early Depth, Pixel 2x2 Lit Post Rasterizer Late Depth,
      PostPS Depth Stencil Test Fail, {name: Rasterizer Sample Output, listed: false}, Render Cache Alloc, Render
        Cache Hit, Render Cache Read, Render Cache Write, URB Cross Slice Read]
  DeviceCacheProfile:
    slots: 32
    mode: DeviceCacheProfile
    derived: true
    listed: true
    names: [AMFS L3 Access, AMFS L3 Atomic, AMFS L3 Hit, AMFS L3 Write, {name: AVG GPU Core Frequency, unit: ratio,
        listed: false}, {name: Async GpGpu Threadgroup Count, listed: false}, Color L3 Access, Color L3 Hit, {name: GPU
          Busy, unit: percentage, listed: false}, {name: GPU Core Clocks, unit: cycles, listed: false}, {name: GPU
          Memory L3 Read, listed: false}, {name: GPU Memory L3 Write, listed: false}, GPU Memory Read, GPU Memory
        Write, {name: GPU Time Elapsed, unit: nanoseconds, listed: false}, {name: GpGpu Threadgroup Count, listed: false},
      {name: IA Vertex, listed: false}, ICache L3 Hit, ICache L3 Read, {name: L3 Atomic Access, listed: false},
      {name: L3 Hit, listed: false}, {name: L3 Miss, listed: false}, {name: L3 Read, listed: false}, {name: L3 Write,
        listed: false}, Load Store Cache L3 Hit, Load Store Cache L3 Read, Load Store Cache L3 Write, {name: Rasterizer
          Sample Output, listed: false}, Sampler L3 Hit, Sampler L3 Read, Z L3 Access, Z L3 Hit]
  MemoryProfile:
    slots: 51
    mode: MemoryProfile
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, Async GpGpu Threadgroup Count, Compressor Input, Compressor
        Output, {name: Copy Engine Read Request, listed: true}, {name: Copy Engine Request Stall, unit: percentage,
        listed: true}, {name: Copy Engine Write Request, listed: true}, {name: GPU Busy, unit: percentage}, {name: GPU
          Core Clocks, unit: cycles}, {name: GPU Memory 32b Transaction Read, listed: true}, {name: GPU Memory 32b
          Transaction Write, listed: true}, {name: GPU Memory 64b Transaction Read, listed: true}, {name: GPU Memory
          64b Transaction Write, listed: true}, {name: GPU Memory Byte Read, unit: bytes}, {name: GPU Memory Byte
          Read Rate, unit: ratio}, {name: GPU Memory Byte Write, unit: bytes}, {name: GPU Memory Byte Write Rate,
        unit: ratio}, GPU Memory L3 Read, GPU Memory L3 Write, {name: GPU Time Elapsed, unit: nanoseconds}, GpGpu
        Threadgroup Count, IA Vertex, L3 Atomic Access, L3 Hit, L3 Miss, L3 Read, L3 Write, Load Store Cache Access,
      {name: Load Store Cache Byte Read, unit: bytes}, {name: Load Store Cache Byte Write, unit: bytes}, Load Store
        Cache Hit, {name: Load Store Cache Input Available, unit: percentage, listed: true}, {name: Load Store Cache
          Number Of Bank Access Count, listed: true}, {name: Load Store Cache Output Ready, unit: percentage, listed: true},
      Load Store Cache Partial Write Count, Rasterizer Sample Output, {name: SLM Access Count, listed: true}, SLM
        Bank Conflict Count, {name: SLM Byte Read, unit: bytes}, {name: SLM Byte Write, unit: bytes}, TLB Miss,
      {name: XVE Load Store Cache Atomic Message Count, listed: true}, {name: XVE Load Store Cache Fence Message
          Count, listed: true}, {name: XVE Load Store Cache Read Message Count, listed: true}, {name: XVE Load Store
          Cache Register Request Count, listed: true}, {name: XVE Load Store Cache Register Response Count, listed: true},
      {name: XVE Load Store Cache Write Message Count, listed: true}, {name: XVE SLM Atomic Message Count, listed: true},
      {name: XVE SLM Fence Message Count, listed: true}, {name: XVE SLM Read Message Count, listed: true}, {name: XVE
          SLM Write Message Count, listed: true}]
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
  RTProfile:
    slots: 37
    mode: RTProfile
    derived: true
    listed: true
    names: [{name: AVG GPU Core Frequency, unit: ratio, listed: false}, {name: Async GpGpu Threadgroup Count, listed: false},
      {name: GPU Busy, unit: percentage, listed: false}, {name: GPU Core Clocks, unit: cycles, listed: false}, {
        name: GPU Time Elapsed, unit: nanoseconds, listed: false}, {name: GpGpu Threadgroup Count, listed: false},
      {name: IA Vertex, listed: false}, RT Any Hit Thread Ray Dispatch, {name: RT BVH Cache Miss, listed: false},
      RT Callable Thread Ray Dispatch, RT Closest Hit Thread Ray Dispatch, {name: RT Input Message Ray Count, listed: false},
      RT Input Message Spawn Count, RT Instance Node Ray Count, RT Internal Node Ray Count, RT Intersection Thread
        Ray Dispatch, RT Load Store Cache Read Message Count, RT Load Store Cache Write From Message Count, {name: RT
          Message Stall, unit: percentage}, RT Miss Thread Ray Dispatch, RT Procedural Node Ray Count, RT Quad Leaf
        Ray Count, RT Quad Test Ray Count, {name: RT Request Collision, unit: percentage}, RT Transform Ray Count,
      RT Traversal Input Ray Count, RT Traversal Output Ray Count, {name: RT Traversal Stall, unit: percentage},
      RT Traversal Step Ray Count, {name: Rasterizer Sample Output, listed: false}, XVE Inst Executed ALU0 RT AHS,
      XVE Inst Executed ALU0 RT CHS, XVE Inst Executed ALU0 RT MS, XVE Inst Executed ALU1 RT AHS, XVE Inst Executed
        ALU1 RT CHS, XVE Inst Executed ALU1 RT MS, {name: XVE Threads Occupancy All, unit: percentage, listed: false}]
  RenderPipeProfile:
    slots: 44
    mode: RenderPipeProfile
    unit: percentage
    derived: true
    listed: true
    names: [{name: AMFS 4x4 Shading Request, unit: items}, {name: AMFS Cache Hit, unit: items}, {name: AMFS Cache
          Miss, unit: items}, AMFS Stall All Input, AMFS Stall Any Input, {name: AVG GPU Core Frequency, unit: ratio,
        listed: false}, {name: Async GpGpu Threadgroup Count, unit: items, listed: false}, Clipper Input Available,
      Clipper Output Ready, {name: Clipper Transaction Output, unit: items}, Color Pipe Cache Latency1 Stall, Color
        Pipe Cache Latency2 Stall, {name: Command Parser Render Engine Draw Count, unit: items}, {name: GPU Busy,
        listed: false}, {name: GPU Core Clocks, unit: cycles, listed: false}, {name: GPU Time Elapsed, unit: nanoseconds,
        listed: false}, {name: GpGpu Threadgroup Count, unit: items, listed: false}, {name: IA Vertex, unit: items,
        listed: false}, PS Output Available, Pixel Post Process Input Available, Pixel Post Process Output Ready,
      Rasterizer Input Available, Rasterizer Output Ready, {name: Rasterizer Sample Output, unit: items, listed: false},
      {name: Rasterizer Transaction Output, unit: items}, Sampler Active, Sampler Input Available, Sampler Memory
        Latency Stall, Sampler Output Ready, {name: Streamout Primitive Storage Need, unit: items}, Stripsfan Output
        Ready, {name: Task Thread Exit Count, unit: items}, {name: Task Threadgroup Count, unit: items}, Thread
        Dispatch Input Available, Thread Dispatch PS Active, Thread Dispatch Queue0 Active, Thread Dispatch Queue0
        Stall, Thread Dispatch Queue1 Active, Thread Dispatch Queue1 Stall, Threadgroup Dispatch Queue0 Resource
        Stall, Threadgroup Dispatch Queue1 Resource Stall, VS Output Ready, Vertex Fetch Input Available, Vertex
        Fetch Output Ready]
  VectorEngineProfile:
    slots: 54
    mode: VectorEngineProfile
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, Async GpGpu Threadgroup Count, {name: Command Parser Compute
          Engine Busy, unit: percentage}, Command Parser Compute Engine Dispatch Kernel Count, {name: Command Parser
          Render Engine Busy, unit: percentage}, Command Parser Render Engine Dispatch Kernel Count, Compressor
        Input, Compressor Output, {name: GPU Busy, unit: percentage}, {name: GPU Core Clocks, unit: cycles}, {name: GPU
          Memory Byte Read, unit: bytes}, {name: GPU Memory Byte Read Rate, unit: ratio}, {name: GPU Memory Byte
          Write, unit: bytes}, {name: GPU Memory Byte Write Rate, unit: ratio}, {name: GPU Time Elapsed, unit: nanoseconds},
      GpGpu Threadgroup Count, IA Vertex, ICache Hit, ICache Miss, L3 Atomic Access, L3 Hit, L3 Miss, L3 Read, L3
        Write, Rasterizer Sample Output, TLB Miss, {name: XVE Active, unit: percentage}, XVE Inst Executed ALU0
        All, XVE Inst Executed ALU1 All, XVE Inst Executed ALU2 All, {name: XVE Inst Executed Barrier, listed: true},
      {name: XVE Inst Executed Bitconv, listed: true}, {name: XVE Inst Executed Control All, listed: true}, {name: XVE
          Inst Executed Fp16, listed: true}, {name: XVE Inst Executed Fp32, listed: true}, {name: XVE Inst Executed
          Fp64, listed: true}, {name: XVE Inst Executed Fp64 2nd, listed: true}, {name: XVE Inst Executed Int16,
        listed: true}, {name: XVE Inst Executed Int32, listed: true}, {name: XVE Inst Executed Int64, listed: true},
      {name: XVE Inst Executed Math, listed: true}, {name: XVE Inst Executed Nondivergent, listed: true}, {name: XVE
          Inst Executed Predication, listed: true}, XVE Inst Executed Send All, {name: XVE Inst Executed XMX Bf16,
        listed: true}, {name: XVE Inst Executed XMX Fp16, listed: true}, {name: XVE Inst Executed XMX Int2, listed: true},
      {name: XVE Inst Executed XMX Int4, listed: true}, {name: XVE Inst Executed XMX Int8, listed: true}, XVE Inst
        Issued All, {name: XVE Multiple Pipe Active, unit: percentage}, {name: XVE Pipe ALU0 And ALU1 Active, unit: percentage},
      {name: XVE Pipe ALU0 And ALU2 Active, unit: percentage}, {name: XVE Threads Occupancy All, unit: percentage}]
  VectorEngineStalls:
    slots: 30
    mode: VectorEngineStalls
    unit: percentage
    derived: true
    names: [{name: AVG GPU Core Frequency, unit: ratio}, {name: Async GpGpu Threadgroup Count, unit: items}, GPU
        Busy, {name: GPU Core Clocks, unit: cycles}, {name: GPU Time Elapsed, unit: nanoseconds}, {name: GpGpu Threadgroup
          Count, unit: items}, {name: IA Vertex, unit: items}, {name: Rasterizer Sample Output, unit: items}, Thread
        Dispatch Queue0 Active, Thread Dispatch Queue0 Stall, Thread Dispatch Queue1 Active, Thread Dispatch Queue1
        Stall, Threadgroup Dispatch Queue0 Resource Stall, Threadgroup Dispatch Queue1 Resource Stall, XVE Active,
      XVE Multiple Pipe Active, XVE Pipe ALU0 And ALU1 Active, XVE Pipe ALU0 And ALU2 Active, XVE Shared Function
        Access Hold, XVE Stall, {name: XVE Stall Aluwr, listed: true}, {name: XVE Stall Barrier, listed: true},
      {name: XVE Stall Control, listed: true}, {name: XVE Stall Instfetch, listed: true}, {name: XVE Stall Other,
        listed: true}, {name: XVE Stall PS Dependency, listed: true}, {name: XVE Stall Pipestall, listed: true},
      {name: XVE Stall Sbid, listed: true}, {name: XVE Stall Sendwr, listed: true}, XVE Threads Occupancy All]
