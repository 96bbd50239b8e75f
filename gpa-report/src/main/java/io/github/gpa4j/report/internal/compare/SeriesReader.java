package io.github.gpa4j.report.internal.compare;

import io.github.gpa4j.Frame;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.Platform;
import io.github.gpa4j.internal.shared.statistics.FigureReader;
import io.github.gpa4j.internal.shared.statistics.FrameFigure;
import io.github.gpa4j.internal.shared.statistics.SampleFigure;
import io.github.gpa4j.internal.shared.statistics.SeriesBudget;
import io.github.gpa4j.report.internal.model.EntrySink;
import io.github.gpa4j.report.internal.model.Swap;
import io.github.gpa4j.report.internal.shared.calls.ObjectMemory;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Turns the entries of one recording into a series for each quantity. */
final class SeriesReader implements EntrySink {
    /** Bounds the memory, since a game can make up new sample names without end. */
    static final int MAX_SAMPLE_SERIES = 100_000;

    private final String api;
    private final RunLength length;
    private final Stretches stretches;
    private final Map<String, long[]> capturesByLabel = new HashMap<>();
    private final Map<Scope, PlaceValues> places = new LinkedHashMap<>();
    private final PlaceValues wholeFrame;
    private final SeriesBuilder swapTimes;
    private final SeriesBudget budget = new SeriesBudget(MAX_SAMPLE_SERIES);
    private final FigureReader figures = new FigureReader();
    private long swaps;
    private boolean anyFrameDisturbed;
    private boolean anySwapDisturbed;
    private long peakBytes = -1;

    SeriesReader(RunLength length, Stretches stretches, String api) {
        this.api = api;
        this.length = length;
        this.stretches = stretches;
        wholeFrame = new PlaceValues(Scope.WHOLE_FRAME);
        places.put(Scope.WHOLE_FRAME, wholeFrame);
        swapTimes = new SeriesBuilder(stretches.count(""), true);
    }

    @Override
    public void capture(Capture capture) {
        String label = capture.label();
        Long total = length.captures().get(label);
        if (total == null) {
            // The summary kept no statistics for this label, and warns of that.
            return;
        }
        long[] captures = capturesByLabel.computeIfAbsent(label, key -> new long[stretches.count(key)]);
        long ordinal = Arrays.stream(captures).sum();
        int stretch = capture.isFrame()
                ? stretchOfFrame(ordinal, total, capture.timing().startNanos())
                : stretches.at(label, ordinal, total);
        captures[stretch]++;
        Frame frame = capture.asFrame(Platform.UNKNOWN);
        figures.read(frame);
        if (capture.isFrame()) {
            anyFrameDisturbed |= frame.intrusive();
            add(wholeFrame.of(Measure.FRAME_TIME), stretch, FrameFigure.DURATION);
        }
        List<Measure> measures = capture.counters().stream().map(Measure::of).toList();
        addTotals(capture, measures, stretch);
        for (int sample = 0; sample < capture.samples().size(); sample++) {
            addSample(capture, sample, measures, stretch);
        }
    }

    private int stretchOfFrame(long ordinal, long total, long startNanos) {
        return stretches.alignment() == Alignment.BY_TIME
                ? stretches.at("", startNanos - length.startNanos(), length.nanos())
                : stretches.at("", ordinal, total);
    }

    private void add(SeriesBuilder series, int stretch, FrameFigure figure) {
        series.add(stretch, figures.value(figure), figures.status(figure));
    }

    /** The totals catch what no one sample shows: a new sample, or many that each rise a little. */
    private void addTotals(Capture capture, List<Measure> measures, int stretch) {
        if (capture.samples().isEmpty()) {
            return;
        }
        PlaceValues whole = places.computeIfAbsent(new Scope(capture.label(), List.of()), PlaceValues::new);
        whole.ran[stretch]++;
        if (capture.isFrame()) {
            add(whole.of(Measure.GPU_TIME), stretch, FrameFigure.GPU_TIME);
            add(whole.work(), stretch, FrameFigure.GPU_WORK);
        }
        add(whole.of(Measure.CPU_TIME), stretch, FrameFigure.CPU_TIME);
        for (int counter = 0; counter < measures.size(); counter++) {
            Measure measure = measures.get(counter);
            if (measure.additive() && !(capture.isFrame() && measure.equals(Measure.GPU_TIME_COUNTER))) {
                whole.of(measure).add(stretch, total(capture, counter), totalStatus(capture, counter));
            }
        }
    }

    private static double total(Capture capture, int counter) {
        double total = 0;
        for (Capture.Sample sample : capture.samples()) {
            total += sample.parent() == Capture.NO_PARENT
                    ? sample.values().get(counter).asDouble()
                    : 0;
        }
        return total;
    }

    /** A total is as doubtful as its most doubtful part, and the statuses are declared in that order. */
    private static Value.Status totalStatus(Capture capture, int counter) {
        Value.Status worst = Value.Status.MEASURED;
        for (Capture.Sample sample : capture.samples()) {
            Value.Status status = sample.values().get(counter).status();
            if (sample.parent() == Capture.NO_PARENT && status.compareTo(worst) > 0) {
                worst = status;
            }
        }
        return worst;
    }

    private void addSample(Capture capture, int index, List<Measure> measures, int stretch) {
        Scope place = new Scope(capture.label(), capture.names(index));
        if (!places.containsKey(place) && !budget.take()) {
            return;
        }
        PlaceValues values = places.computeIfAbsent(place, PlaceValues::new);
        Capture.Sample sample = capture.samples().get(index);
        values.ran[stretch]++;
        for (int counter = 0; counter < measures.size(); counter++) {
            if (!values.builders.containsKey(measures.get(counter)) && !budget.take()) {
                continue;
            }
            Value value = sample.values().get(counter);
            values.of(measures.get(counter)).add(stretch, value.asDouble(), value.status());
            if (capture.isFrame() && measures.get(counter).equals(Measure.GPU_TIME_COUNTER)) {
                values.work()
                        .add(
                                stretch,
                                value.asDouble() - figures.value(SampleFigure.GPU_WAITING, index),
                                value.status());
            }
        }
        values.of(Measure.CPU_TIME)
                .add(
                        stretch,
                        figures.value(SampleFigure.CPU_TIME, index),
                        figures.status(SampleFigure.CPU_TIME, index));
    }

    @Override
    public void swap(Swap swap) {
        int stretch = stretchOfFrame(swaps++, length.swaps(), swap.startNanos());
        anySwapDisturbed |= swap.disturbed();
        swapTimes.add(
                stretch,
                (double) swap.durationNanos(),
                swap.disturbed() ? Value.Status.SUSPECT : Value.Status.MEASURED);
        addIfKnown(Measure.timeIn(api), stretch, swap.disturbed() ? -1 : swap.glNanos());
        addIfKnown(Measure.callsOf(api), stretch, swap.calls());
        addIfKnown(Measure.DRAWS, stretch, swap.draws());
    }

    private void addIfKnown(Measure measure, int stretch, long amount) {
        if (amount >= 0) {
            wholeFrame.of(measure).add(stretch, (double) amount, Value.Status.MEASURED);
        }
    }

    @Override
    public void objects(ObjectMemory objects) {
        peakBytes = Math.max(peakBytes, objects.liveBytes());
    }

    /** Returns what was read. */
    RunSeries finish() {
        // Only the swaps cover every frame, but those of release 1.0.0 do not say which frames measuring slowed.
        if (swaps > 0 && (anySwapDisturbed || !anyFrameDisturbed)) {
            wholeFrame.builders.put(Measure.FRAME_TIME, swapTimes);
        }
        Map<Quantity, Series> series = new LinkedHashMap<>();
        Map<Quantity, Series> work = new HashMap<>();
        Set<Measure> measures = new LinkedHashSet<>();
        for (PlaceValues values : places.values()) {
            measures.addAll(values.builders.keySet());
            values.builders.forEach((measure, builder) -> values.build(measure, builder, series));
            if (values.work != null) {
                values.build(values.place.isSample() ? Measure.GPU_TIME_COUNTER : Measure.GPU_TIME, values.work, work);
            }
        }
        if (peakBytes >= 0) {
            measures.add(Measure.memoryOf(api));
            series.put(
                    new Quantity(Scope.WHOLE_FRAME, Measure.memoryOf(api), Quantity.Statistic.LEVEL),
                    Series.ofLevel(new double[] {(double) peakBytes}, true));
        }
        List<Scope> samples = places.keySet().stream().filter(Scope::isSample).toList();
        return new RunSeries(series, work, samples, List.copyOf(measures), budget.exceeded());
    }

    /** All that is gathered for one place. */
    private final class PlaceValues {
        private final Scope place;
        private final long[] ran;
        private final Map<Measure, SeriesBuilder> builders = new LinkedHashMap<>();
        private @Nullable SeriesBuilder work;

        PlaceValues(Scope place) {
            this.place = place;
            ran = new long[stretches.count(place.label())];
        }

        SeriesBuilder of(Measure measure) {
            return builders.computeIfAbsent(
                    measure,
                    key -> new SeriesBuilder(
                            ran.length, key.equals(Measure.FRAME_TIME) || key.equals(Measure.GPU_TIME)));
        }

        SeriesBuilder work() {
            if (work == null) {
                work = new SeriesBuilder(ran.length, !place.isSample());
            }
            return work;
        }

        /** A cost is taken for each frame, not for each frame in which the sample ran. */
        void build(Measure measure, SeriesBuilder builder, Map<Quantity, Series> into) {
            long[] captures = capturesByLabel.getOrDefault(place.label(), ran);
            IntToDoubleFunction weight = i -> measure.additive() ? (double) ran[i] / (double) captures[i] : 1;
            builder.build(weight)
                    .forEach((statistic, series) -> into.put(new Quantity(place, measure, statistic), series));
        }
    }
}
