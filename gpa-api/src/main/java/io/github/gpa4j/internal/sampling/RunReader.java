package io.github.gpa4j.internal.sampling;

import io.github.gpa4j.Value;
import io.github.gpa4j.internal.evaluation.Evaluation;
import io.github.gpa4j.internal.evaluation.InputDoubt;
import io.github.gpa4j.internal.evaluation.SampleReadings;
import io.github.gpa4j.internal.planning.Readout;
import io.github.gpa4j.internal.planning.Route;
import io.github.gpa4j.spi.Driver;
import io.github.gpa4j.spi.Readings;
import java.util.BitSet;
import java.util.Objects;

/** Adds what a track read to the rows of the samples that its spans belong to. Reused from run to run. */
public final class RunReader implements Readings {
    /** Why nothing was read for a run whose context is gone. */
    public static final String CONTEXT_LOST = "the GPU context was lost";

    private static final String TIMER_JUMPED = "the GPU's timer was reset or jumped back";
    private static final String TIME_IMPOSSIBLE = "the GPU's timer gave far more time than had passed";
    private static final String SEVERAL_SPANS = "the driver has already derived it, so it cannot be summed across the"
            + " spans of a sample that has children or repeats";
    private static final String SEVERAL_PARTS =
            "the driver has already derived it, and the sample had to be read in several parts";

    private final Driver driver;
    private final SampleRows rows;
    private final SampleReadings sums;
    private final Timeline timeline;
    private final WeightedReadings weighted = new WeightedReadings();
    private final BitSet samplesMet = new BitSet();
    private SpanLog log;
    private Route route;
    private Evaluation evaluation;
    private boolean timeMissing;
    private boolean durationsGiven;
    private long cpuNow;
    private long longestPossible;
    /** Where the time stands among a sample's readings, or {@link Route#UNUSED}. */
    private int timeOffset;

    /** Makes a reader for these rows. Call {@link #turnTo} before anything else. */
    @SuppressWarnings("NullAway.Init")
    public RunReader(Driver driver, SampleRows rows) {
        this.driver = driver;
        this.rows = rows;
        sums = rows.readings();
        timeline = new Timeline(driver.timestampBits());
    }

    /** Turns to another run. */
    public void turnTo(SpanLog nextLog, Route nextRoute) {
        log = nextLog;
        route = nextRoute;
        evaluation = route.readout().evaluation();
        int timeInput = route.timeRead() < 0 ? Route.UNUSED : route.inputOf(route.timeRead());
        timeOffset = timeInput == Route.UNUSED ? Route.UNUSED : evaluation.offset(timeInput);
        timeline.reset(log.boundaryCount());
        timeMissing = false;
        durationsGiven = false;
    }

    /** Reads the run, whose readings must all have arrived. */
    public void read(ClockPair calibration) {
        cpuNow = driver.cpuNanos();
        longestPossible = Timeline.longestPossible(log, cpuNow);
        boolean hasMeans = route.weightedReads().length > 0;
        if (hasMeans) {
            weighted.reset(log.boundaryCount(), route.readCount());
        }
        log.track().read(this);
        for (int span = 0; hasMeans && span < log.boundaryCount(); span++) {
            if (log.owner(span) != SampleTable.NONE) {
                weighted.addTo(sums, log.owner(span), span, route, evaluation);
            }
        }
        if (timeline.stamped()) {
            if (!durationsGiven) {
                addStampedTimes();
            }
            if (!timeMissing) {
                timeline.place(log, calibration, cpuNow);
            }
        }
        if (route.uncombinedReads().length > 0) {
            refuseSumsOfDerivedValues();
        }
    }

    /** Casts a doubt on everything that the run read for a sample. */
    public void doubtSample(int sample, InputDoubt doubt, String reason) {
        for (int read = 0; read < route.readCount(); read++) {
            doubtRead(sample, read, doubt, reason);
        }
    }

    /** Casts a doubt on everything that the run read. */
    public void doubtAll(InputDoubt doubt, String reason) {
        for (int sample = 0; sample < log.samples().size(); sample++) {
            doubtSample(sample, doubt, reason);
        }
    }

    /** Returns when the GPU reached the run's boundaries. */
    public Timeline timeline() {
        return timeline;
    }

    @Override
    public void timestamp(int boundary, long nanos) {
        timeline.set(boundary, nanos);
    }

    @Override
    public void duration(int span, long nanos) {
        durationsGiven = true;
        timeMissing |= nanos < 0;
        int sample = log.owner(span);
        if (sample != SampleTable.NONE && route.timeRead() >= 0) {
            addTime(sample, nanos);
        }
    }

    @Override
    public void add(int span, int read, int reading, double value) {
        int sample = log.owner(span);
        int input = route.inputOf(read);
        if (sample == SampleTable.NONE || input == Route.UNUSED) {
            return;
        }
        if (!Double.isFinite(value)) {
            doubtWithMeans(sample, read, InputDoubt.MISSING, "the driver gave something that is not a number");
            return;
        }
        Objects.checkIndex(reading, evaluation.offset(input + 1) - evaluation.offset(input));
        if (route.weightedReads().length > 0) {
            weighted.add(span, read, value);
        }
        if (route.weightOf(read) == Route.UNWEIGHTED) {
            sums.add(sample, evaluation.offset(input) + reading, value);
        }
    }

    @Override
    public void nextPart(int span) {
        int sample = log.owner(span);
        if (sample == SampleTable.NONE) {
            return;
        }
        if (route.weightedReads().length > 0) {
            weighted.addTo(sums, sample, span, route, evaluation);
            weighted.clear(span);
        }
        refuseDerivedValues(sample, SEVERAL_PARTS);
    }

    @Override
    public void doubt(int span, int read, Value.Status status, String reason) {
        int sample = log.owner(span);
        if (sample == SampleTable.NONE) {
            return;
        }
        InputDoubt doubt = InputDoubt.of(status);
        timeMissing |= doubt == InputDoubt.MISSING && (read == ALL || read == route.timeRead());
        if (read == ALL) {
            doubtSample(sample, doubt, reason);
        } else {
            doubtWithMeans(sample, read, doubt, reason);
        }
    }

    @Override
    public void state(int span, String counter, double value, Value.Status status, String reason) {
        int sample = log.owner(span);
        int output = route.readout().outputOf(route.readout().index().numberOf(counter));
        if (sample != SampleTable.NONE && output != Readout.ABSENT) {
            rows.reported()
                    .give(evaluation, log.samples().size(), sample, output)
                    .set(sample, output, value, status, reason);
        }
    }

    private void addStampedTimes() {
        for (int span = 0; span < log.boundaryCount() - 1; span++) {
            long nanos = timeline.duration(span, log, cpuNow);
            int sample = log.owner(span);
            timeMissing |= nanos < 0 || nanos > longestPossible;
            if (sample != SampleTable.NONE) {
                addTime(sample, nanos);
            }
        }
    }

    private void addTime(int sample, long nanos) {
        if (nanos < 0 || nanos > longestPossible) {
            doubtRead(sample, route.timeRead(), InputDoubt.MISSING, nanos < 0 ? TIMER_JUMPED : TIME_IMPOSSIBLE);
            return;
        }
        if (timeOffset != Route.UNUSED) {
            sums.add(sample, timeOffset, (double) nanos);
        }
        for (int read = 0; nanos >= route.shortestWrap() && read < route.readCount(); read++) {
            if (nanos >= route.wrapNanos(read)) {
                doubtRead(sample, read, InputDoubt.SUSPECT, "a span ran long enough for a 32-bit reading to wrap");
            }
        }
    }

    private void refuseSumsOfDerivedValues() {
        samplesMet.clear();
        for (int span = 0; span < log.boundaryCount(); span++) {
            int sample = log.owner(span);
            if (sample != SampleTable.NONE) {
                if (samplesMet.get(sample)) {
                    refuseDerivedValues(sample, SEVERAL_SPANS);
                }
                samplesMet.set(sample);
            }
        }
    }

    private void refuseDerivedValues(int sample, String reason) {
        for (int read : route.uncombinedReads()) {
            doubtRead(sample, read, InputDoubt.MISSING, reason);
        }
    }

    /** Casts a doubt on a read, and on the means that it weights. */
    private void doubtWithMeans(int sample, int read, InputDoubt doubt, String reason) {
        doubtRead(sample, read, doubt, reason);
        for (int mean : route.weightedReads()) {
            if (route.weightOf(mean) == read) {
                doubtRead(sample, mean, doubt, reason);
            }
        }
    }

    private void doubtRead(int sample, int read, InputDoubt doubt, String reason) {
        int input = route.inputOf(read);
        if (input != Route.UNUSED) {
            sums.doubt(sample, input, doubt, reason);
        }
    }
}
