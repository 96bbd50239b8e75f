package io.github.gpa4j.report.internal.compare;

import java.util.List;
import java.util.Map;

/**
 * All that is compared of one run.
 *
 * @param series each quantity that has a trustworthy value
 * @param work for each GPU time, the same without the waiting, where that is known
 * @param samples the samples that ran
 * @param measures all that was measured, trustworthy or not
 * @param cutOff whether there were too many samples to keep them all
 */
record RunSeries(
        Map<Quantity, Series> series,
        Map<Quantity, Series> work,
        List<Scope> samples,
        List<Measure> measures,
        boolean cutOff) {}
