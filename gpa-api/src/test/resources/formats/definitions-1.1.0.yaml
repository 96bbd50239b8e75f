# The keys that release 1.1.0 added to format 1. Later releases must still read this file as it stands.
format: 1
counters:
  SampleFetches: {unit: items, summary: Requests that the fetch unit served.}
  SampleHitRate: {unit: percentage, summary: The share of requests that the cache had.}
families:
  sample3:
    title: Sample chips whose driver works out some figures
    features: [SAMPLE_WIDE]
    blocks:
      FETCH: {events: 40, slots: 2}
    events:
      FETCH:
        REQUESTS: 3
        WIDE_REQUESTS: {select: 4, perCycle: 16}
    combine:
      - {events: ["* Peak"], by: none}
      - {units: [percentage], by: mean, weight: Clock Cycles}
      - {units: [items, cycles], by: sum}
    formulas:
      SampleFetches: if(SAMPLE_WIDE, 2 * sum(FETCH.WIDE_REQUESTS), sum(FETCH.REQUESTS))
      SampleHitRate: "`Cache*`.`Hit Rate`"
chips:
  sample-narrow: {family: sample3}
  sample-wide: {family: sample3, constants: {SAMPLE_WIDE: 1}}
