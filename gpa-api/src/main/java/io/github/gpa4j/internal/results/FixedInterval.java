package io.github.gpa4j.internal.results;

import io.github.gpa4j.SampleResult;

/** The one implementation of {@link SampleResult.Interval}, whose components these are. */
public record FixedInterval(long cpuStart, long cpuEnd, long gpuStart, long gpuEnd) implements SampleResult.Interval {}
