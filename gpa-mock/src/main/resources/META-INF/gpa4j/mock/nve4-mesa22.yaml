# Written by ShippedDevicesTest from the real driver, with no GPU under it.
format: 1
device:
  vendor: nouveau
  name: NVE4
  driver: 4.3 (Core Profile) Mesa 22.3.6
queries: [GPUTime, VerticesSubmitted, PrimitivesSubmitted, VertexShaderInvocations, TessControlPatches, TessEvaluationInvocations,
  GeometryShaderInvocations, GeometryShaderPrimitives, FragmentShaderInvocations, ComputeShaderInvocations, ClippingInputPrimitives,
  ClippingOutputPrimitives, SamplesPassed]
lacks:
  QueuedTime: only an OpenCL queue reports it
  StartDelay: only an OpenCL queue reports it
blocks:
  MP counters:
    slots: 1
    mode: MP counters
    listed: true
    names: [{name: active_cycles, unit: cycles}, active_warps, atom_cas_count, atom_count, branch, divergent_branch,
      gld_request, global_ld_mem_divergence_replays, global_store_transaction, global_st_mem_divergence_replays,
      gred_count, gst_request, inst_executed, inst_issued1, inst_issued2, l1_global_load_hit, l1_global_load_miss,
      __l1_global_load_transactions, __l1_global_store_transactions, l1_local_load_hit, l1_local_load_miss, l1_local_store_hit,
      l1_local_store_miss, l1_shared_load_transactions, l1_shared_store_transactions, local_load, local_load_transactions,
      local_store, local_store_transactions, prof_trigger_00, prof_trigger_01, prof_trigger_02, prof_trigger_03,
      prof_trigger_04, prof_trigger_05, prof_trigger_06, prof_trigger_07, shared_load, shared_load_replay, shared_store,
      shared_store_replay, sm_cta_launched, threads_launched, uncached_global_load_transaction, warps_launched]
  Performance metrics:
    slots: 1
    mode: Performance metrics
    derived: true
    listed: true
    names: [{name: metric-achieved_occupancy, unit: percentage}, {name: metric-branch_efficiency, unit: percentage},
      metric-inst_issued, metric-inst_per_wrap, metric-inst_replay_overhead, metric-ipc, metric-issued_ipc, metric-issue_slots,
      {name: metric-issue_slot_utilization, unit: percentage}, metric-shared_replay_overhead]
