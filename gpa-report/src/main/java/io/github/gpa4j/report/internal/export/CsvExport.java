package io.github.gpa4j.report.internal.export;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.Values;
import io.github.gpa4j.internal.shared.statistics.SampleFigure;
import io.github.gpa4j.internal.shared.table.Cell;
import io.github.gpa4j.internal.shared.table.Column;
import io.github.gpa4j.internal.shared.table.TableLayout;
import io.github.gpa4j.report.internal.model.EntrySink;
import io.github.gpa4j.report.internal.model.Swap;
import io.github.gpa4j.report.internal.summary.CounterUse;
import io.github.gpa4j.report.internal.summary.FigureCounters;
import io.github.gpa4j.report.internal.summary.Summary;
import io.github.gpa4j.report.internal.summary.UncapturedSwaps;
import java.io.IOException;
import java.io.Writer;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A row for each sample of each frame or set of results, with a status beside every value. */
public final class CsvExport implements EntrySink {
    private static final Value NOT_ENABLED = Values.of(Double.NaN, Value.Status.MISSING, "");
    private static final Counter WAITING = SampleFigure.GPU_WAITING.counter();

    private final Summary summary;
    private final List<Counter> counters;
    private final TableLayout<Line> layout = new TableLayout<>();
    private final UncapturedSwaps swaps = new UncapturedSwaps();
    private final CsvRenderer csv;

    /** Writes the heading. The rows are written as the source is played again. */
    public CsvExport(Summary summary, Writer out) throws IOException {
        this.summary = summary;
        // Waiting comes last, so that the columns of release 1.0.0 keep their places. CPU time has its own column.
        counters = summary.counters().stream()
                .map(CounterUse::counter)
                .filter(counter -> !counter.equals(SampleFigure.CPU_TIME.counter()))
                .sorted(Comparator.comparing(WAITING::equals))
                .toList();
        layout.amounts("frame", Unit.ITEMS, line -> line.frame().index())
                .text("label", line -> line.frame().label())
                .amounts("start_ns", Unit.NANOSECONDS, line -> line.frame().start())
                .amounts("frame_ns", Unit.NANOSECONDS, line -> line.frame().duration())
                .amounts("frame_gpu_ns", Unit.NANOSECONDS, line -> line.frame().gpuNanos())
                .text("frame_status", line -> line.frame().status())
                .column(Column.text("path"), ofSample(sample -> Cell.text(sample.path)))
                .numbers("depth", ofSample(sample -> Cell.of(Unit.ITEMS, sample.depth)))
                .numbers("count", ofSample(sample -> Cell.of(Unit.ITEMS, sample.data.count())))
                .numbers("cpu_ns", ofSample(sample -> Cell.of(Unit.NANOSECONDS, (double) sample.data.cpuNanos())));
        for (int i = 0; i < counters.size(); i++) {
            int number = i;
            Counter counter = counters.get(i);
            String name = counter.equals(WAITING) ? "waiting_ns" : counter.name();
            addValue(name, counter.unit(), sample -> sample.pick(sample.data.values(), number));
            addValue(name + "_self", counter.unit(), sample -> sample.pick(sample.data.selves(), number));
        }
        csv = new CsvRenderer(layout.columns(), out);
    }

    private void addValue(String name, Unit unit, Function<SamplePart, Value> value) {
        layout.numbers(name, ofSample(sample -> Cell.of(unit, value.apply(sample))))
                .column(
                        Column.text(name + "_status"),
                        ofSample(sample ->
                                Cell.text(Values.word(value.apply(sample).status()))));
    }

    private static Function<Line, Cell> ofSample(Function<SamplePart, Cell> cell) {
        return line -> {
            SamplePart sample = line.sample();
            return sample == null ? Cell.EMPTY : cell.apply(sample);
        };
    }

    @Override
    public void capture(Capture plain) throws IOException {
        if (plain.isFrame()) {
            writeUncaptured(swaps.beforeCapture(plain.timing().index()));
        }
        FramePart frame = framePart(plain);
        Capture capture = FigureCounters.addTo(plain);
        if (capture.samples().isEmpty()) {
            csv.write(layout.row(new Line(frame, null)));
        }
        List<String> enabled = capture.counters().stream().map(Counter::name).toList();
        List<Integer> places = counters.stream()
                .map(counter -> enabled.indexOf(counter.name()))
                .toList();
        String[] paths = capture.paths();
        int[] depths = capture.depths();
        for (int i = 0; i < paths.length; i++) {
            SamplePart sample = new SamplePart(capture.samples().get(i), paths[i], depths[i], places);
            csv.write(layout.row(new Line(frame, sample)));
        }
    }

    @Override
    public void swap(Swap swap) throws IOException {
        writeUncaptured(swaps.afterSwap(swap));
    }

    @Override
    public void end() throws IOException {
        writeUncaptured(swaps.atEnd());
    }

    private void writeUncaptured(List<Swap> uncaptured) throws IOException {
        for (Swap swap : uncaptured) {
            FramePart frame = new FramePart(
                    (double) swap.index(),
                    "",
                    (double) (swap.startNanos() - summary.origin()),
                    (double) swap.durationNanos(),
                    Double.NaN,
                    Values.word(swap.disturbed() ? Value.Status.SUSPECT : Value.Status.MEASURED));
            csv.write(layout.row(new Line(frame, null)));
        }
    }

    private FramePart framePart(Capture capture) {
        Capture.Timing timing = capture.timing();
        double start = (double) (timing.startNanos() - summary.origin());
        if (!capture.isFrame()) {
            return new FramePart(
                    Double.NaN,
                    capture.label(),
                    capture.runs().isEmpty() ? Double.NaN : start,
                    Double.NaN,
                    Double.NaN,
                    "");
        }
        return new FramePart(
                (double) timing.index(),
                "",
                start,
                (double) timing.durationNanos(),
                capture.trustedGpuNanos(),
                Values.word(timing.disturbed() ? Value.Status.SUSPECT : Value.Status.MEASURED));
    }

    /** A frame without samples still has a row. */
    private record Line(FramePart frame, @Nullable SamplePart sample) {}

    /** What all the rows of one frame, or one set of results, share. NaN gives an empty cell. */
    private record FramePart(
            double index, String label, double start, double duration, double gpuNanos, String status) {}

    /** {@code places} says where this capture has each of the file's counters, or -1 where it lacks one. */
    private record SamplePart(Capture.Sample data, String path, int depth, List<Integer> places) {
        Value pick(List<Value> values, int counter) {
            int place = places.get(counter);
            return place < 0 ? NOT_ENABLED : values.get(place);
        }
    }
}
