package io.github.gpa4j.internal.session;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.Results;
import io.github.gpa4j.internal.evaluation.InputDoubt;
import io.github.gpa4j.internal.planning.PlannedSet;
import io.github.gpa4j.internal.planning.Readout;
import io.github.gpa4j.internal.sampling.ClockPair;
import io.github.gpa4j.internal.sampling.RunReader;
import io.github.gpa4j.internal.sampling.SampleRows;
import io.github.gpa4j.internal.sampling.SampleTable;
import io.github.gpa4j.internal.sampling.Snapshot;
import io.github.gpa4j.internal.sampling.SpanLog;
import io.github.gpa4j.internal.sampling.Timeline;
import io.github.gpa4j.spi.Driver;
import java.util.ArrayList;
import java.util.List;

/** Reads a finished session's passes, and matches them by sample path. */
final class SessionReader {
    private final Driver driver;
    private final PlannedSet counters;
    private final List<SpanLog> logs;
    private final SampleTable samples;
    private final Readout readout;
    private final SampleRows rows;
    private final Snapshot snapshot;
    private final List<int[]> countsByPass = new ArrayList<>();

    SessionReader(Driver driver, PlannedSet counters, List<SpanLog> logs) {
        this.driver = driver;
        this.counters = counters;
        this.logs = logs;
        samples = logs.get(0).samples();
        readout = counters.route(0).readout();
        rows = new SampleRows(readout.evaluation().size());
        snapshot = new Snapshot(samples);
    }

    Results read(boolean lost, ClockPair calibration, Clocks clocks) {
        rows.reset(samples, readout.evaluation());
        RunReader reader = new RunReader(driver, rows);
        for (int pass = 0; pass < logs.size(); pass++) {
            reader.turnTo(logs.get(pass), counters.route(pass));
            if (lost) {
                reader.doubtAll(InputDoubt.MISSING, RunReader.CONTEXT_LOST);
            } else {
                reader.read(calibration);
            }
            countsByPass.add(countRuns(logs.get(pass), reader.timeline()));
        }
        for (int pass = 0; pass < logs.size(); pass++) {
            reader.turnTo(logs.get(pass), counters.route(pass));
            markUnmatched(pass, reader);
        }
        rows.evaluate(samples, readout.evaluation());
        return snapshot.of(rows, readout, driver.device(), clocks);
    }

    /** A sample's count, CPU time and intervals are those of the first pass that has it. */
    private int[] countRuns(SpanLog log, Timeline timeline) {
        int[] counts = new int[samples.size()];
        for (int interval = 0; interval < log.intervalCount(); interval++) {
            int sample = log.sampleOf(interval);
            counts[sample]++;
            if (isNew(sample)) {
                rows.addRun(sample, log.cpuDuration(interval));
                snapshot.addInterval(log, interval, timeline);
            }
        }
        return counts;
    }

    private boolean isNew(int sample) {
        for (int[] earlier : countsByPass) {
            if (earlier[sample] > 0) {
                return false;
            }
        }
        return true;
    }

    private void markUnmatched(int pass, RunReader reader) {
        for (int sample = 0; sample < samples.size(); sample++) {
            int count = countsByPass.get(pass)[sample];
            int expected = rows.count(sample);
            if (count != expected) {
                String reason = count == 0
                        ? "the sample did not run in pass " + pass
                        : "the sample ran " + times(count) + " in pass " + pass + ", but " + times(expected)
                                + " before";
                reader.doubtSample(sample, InputDoubt.UNMATCHED, reason);
            }
        }
    }

    private static String times(int count) {
        return count == 1 ? "once" : count + " times";
    }
}
