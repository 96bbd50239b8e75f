# Every key of format 1. Later releases must still read this file as it stands.
format: 1
counters:
  SampleVerticesPerTriangle:
    unit: ratio
    summary: Vertices sent for each primitive; 3 means no strips.
    formula: VerticesSubmitted / PrimitivesSubmitted
    differs: Counts every kind of primitive.
    doubt: Only an example.
  SampleFetchBusy:
    unit: percentage
    group: Fetch
    busy: fetch unit
    summary: The share of time that the fetch unit works.
    reading: Near 100, fetching limits the frame.
    caveat: Stalls count as work.
  SampleFetches: {unit: items}
families:
  sample1:
    title: Sample chips
    source: Made up
    ideal: {SAMPLE_CORES: 4}
    pools: {SHADER: 6}
    blocks:
      CLOCK: {events: 2, slots: 1}
      FETCH: {copies: 4, events: 40, slots: 2, mode: all, driver: FE, firstId: 7, role: texture fetch}
      SHADER: {copies: 2, events: 100, slots: 8, mode: all, pool: SHADER}
      SHADER_PS: {like: SHADER, mode: PS}
    events:
      CLOCK: {CYCLES: 0}
      FETCH: {BUSY: 15, REQUESTS: 0x10}
      SHADER: {WAVES: 4}
    chipEvents:
      sample-b: {FETCH: {BUSY: 17}}
    terms:
      sampleCycles: max(CLOCK.CYCLES)
    formulas:
      SampleFetchBusy:
        formula: max(FETCH.BUSY) / sampleCycles * 100
        differs: The vendor takes the mean.
        doubt: The select is a guess.
      SampleFetches: sum(FETCH.REQUESTS) / SAMPLE_CORES
  sample2:
    extends: sample1
    without: [SampleFetches]
  sample-compute:
    extends: [sample2]
    eventsOf: sample1
    blocks:
      CLOCK: {events: 2, slots: 1}
      FETCH: {events: 40, slots: 4}
chips:
  sample-a:
    family: sample1
    aliases: [Sample GPU 100]
    constants: {SAMPLE_CORES: 2}
    pci: [0xFFF0]
    variants:
      - {pci: [0xFFF1], constants: {SAMPLE_CORES: 1}}
  sample-b: {family: sample1}
