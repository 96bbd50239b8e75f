# Written by ShippedDevicesTest from the real driver on Mesa's drm-shim.
format: 1
device:
  vendor: nouveau
  name: NVE4
  driver: "4.3 (Core Profile) Mesa 22.3.6"
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches,
  TessEvaluationInvocations, GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations,
  ComputeShaderInvocations, ClippingInputPrimitives, ClippingOutputPrimitives, SamplesPassed]
lacks:
  QueuedTime: "only an OpenCL queue reports it"
  StartDelay: "only an OpenCL queue reports it"
blocks:
  "MP counters":
    slots: 1
    mode: "MP counters"
    unit: cycles
    listed: true
    names: [active_cycles, {name: active_warps, unit: items}, {name: atom_cas_count, unit: items},
      {name: atom_count, unit: items}, {name: branch, unit: items}, {name: divergent_branch, unit: items},
      {name: gld_request, unit: items}, {name: global_ld_mem_divergence_replays, unit: items},
      {name: global_store_transaction, unit: items}, {name: global_st_mem_divergence_replays, unit: items},
      {name: gred_count, unit: items}, {name: gst_request, unit: items}, {name: inst_executed, unit: items},
      {name: inst_issued1, unit: items}, {name: inst_issued2, unit: items}, {name: l1_global_load_hit, unit: items},
      {name: l1_global_load_miss, unit: items}, {name: "__l1_global_load_transactions", unit: items},
      {name: "__l1_global_store_transactions", unit: items}, {name: l1_local_load_hit, unit: items},
      {name: l1_local_load_miss, unit: items}, {name: l1_local_store_hit, unit: items},
      {name: l1_local_store_miss, unit: items}, {name: l1_shared_load_transactions, unit: items},
      {name: l1_shared_store_transactions, unit: items}, {name: local_load, unit: items},
      {name: local_load_transactions, unit: items}, {name: local_store, unit: items},
      {name: local_store_transactions, unit: items}, {name: prof_trigger_00, unit: items},
      {name: prof_trigger_01, unit: items}, {name: prof_trigger_02, unit: items}, {name: prof_trigger_03, unit: items},
      {name: prof_trigger_04, unit: items}, {name: prof_trigger_05, unit: items}, {name: prof_trigger_06, unit: items},
      {name: prof_trigger_07, unit: items}, {name: shared_load, unit: items}, {name: shared_load_replay, unit: items},
      {name: shared_store, unit: items}, {name: shared_store_replay, unit: items},
      {name: sm_cta_launched, unit: items}, {name: threads_launched, unit: items},
      {name: uncached_global_load_transaction, unit: items}, {name: warps_launched, unit: items}]
  "Performance metrics":
    slots: 1
    mode: "Performance metrics"
    unit: percentage
    derived: true
    listed: true
    names: [metric-achieved_occupancy, metric-branch_efficiency, {name: metric-inst_issued, unit: items},
      {name: metric-inst_per_wrap, unit: items}, {name: metric-inst_replay_overhead, unit: items},
      {name: metric-ipc, unit: items}, {name: metric-issued_ipc, unit: items}, {name: metric-issue_slots, unit: items},
      metric-issue_slot_utilization, {name: metric-shared_replay_overhead, unit: items},
      metric-warp_execution_efficiency]
