package io.github.gpa4j.report.internal.export;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.Values;
import io.github.gpa4j.report.internal.calls.CallSummary;
import io.github.gpa4j.report.internal.model.EntrySink;
import io.github.gpa4j.report.internal.model.Swap;
import io.github.gpa4j.report.internal.summary.CounterUse;
import io.github.gpa4j.report.internal.summary.CpuTime;
import io.github.gpa4j.report.internal.summary.Summary;
import io.github.gpa4j.report.internal.tables.CallTables;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A row for each sample of each frame or set of results, with a status beside every value. */
public final class CsvExport implements EntrySink {
    private static final String FRAME_COLUMNS = "frame,label,start_ns,frame_ns,frame_gpu_ns,frame_status";
    private static final String SAMPLE_COLUMNS = "path,depth,count,cpu_ns";
    private static final String CALL_COLUMNS = "function,calls,calls_per_second,calls_per_frame,total_ns,mean_ns,"
            + "percent_of_gl_time,percent_of_lifetime,errors";
    private static final List<String> COUNTER_COLUMNS = List.of("", "_status", "_self", "_self_status");
    private static final int SAMPLE_CELLS = 4;

    private final Summary summary;
    private final CsvRow row;
    private final List<String> counters;

    private CsvExport(Summary summary, Writer out) {
        this.summary = summary;
        row = new CsvRow(out);
        counters = summary.counters().stream()
                .map(CounterUse::counter)
                .filter(counter -> !counter.equals(CpuTime.COUNTER))
                .map(Counter::name)
                .toList();
    }

    /** Writes the heading, and returns the sink that writes the rows when the source is played again. */
    public static EntrySink begin(Summary summary, Writer out) throws IOException {
        CsvExport export = new CsvExport(summary, out);
        export.row.cell(FRAME_COLUMNS).cell(SAMPLE_COLUMNS);
        for (String counter : export.counters) {
            for (String suffix : COUNTER_COLUMNS) {
                export.row.text(counter + suffix);
            }
        }
        export.row.end();
        return export;
    }

    /** Writes a row for each GL function. */
    public static void writeCalls(CallSummary calls, Writer out) throws IOException {
        CsvRow row = new CsvRow(out);
        row.cell(CALL_COLUMNS).end();
        for (List<Object> cells : CallTables.functions(calls).rows()) {
            for (Object cell : cells) {
                if (cell instanceof Number number) {
                    row.number(number.doubleValue());
                } else {
                    row.text(cell.toString());
                }
            }
            row.end();
        }
    }

    @Override
    public void capture(Capture capture) throws IOException {
        double gpuNanos = capture.trustedGpuNanos();
        if (capture.samples().isEmpty()) {
            beginRow(capture, gpuNanos);
            endWithoutSample();
        }
        List<String> enabled = capture.counters().stream().map(Counter::name).toList();
        int[] places = counters.stream().mapToInt(enabled::indexOf).toArray();
        String[] paths = capture.paths();
        int[] depths = capture.depths();
        for (int i = 0; i < paths.length; i++) {
            Capture.Sample sample = capture.samples().get(i);
            beginRow(capture, gpuNanos);
            row.text(paths[i]).whole(depths[i]).whole(sample.count()).whole(sample.cpuNanos());
            for (int place : places) {
                write(place < 0 ? null : sample.values().get(place));
                write(place < 0 ? null : sample.selves().get(place));
            }
            row.end();
        }
    }

    @Override
    public void swap(Swap swap) throws IOException {
        if (!summary.profiled()) {
            row.whole(swap.index()).empty(1).whole(swap.startNanos() - summary.origin());
            row.whole(swap.durationNanos()).empty(1).cell(Values.word(Value.Status.MEASURED));
            endWithoutSample();
        }
    }

    private void beginRow(Capture capture, double gpuNanos) throws IOException {
        Capture.Timing timing = capture.timing();
        long start = timing.startNanos() - summary.origin();
        if (capture.isFrame()) {
            row.whole(timing.index()).empty(1).whole(start).whole(timing.durationNanos());
            row.number(gpuNanos).cell(Values.word(timing.disturbed() ? Value.Status.SUSPECT : Value.Status.MEASURED));
        } else {
            row.empty(1).text(capture.label());
            row.number(capture.runs().isEmpty() ? Double.NaN : (double) start).empty(3);
        }
    }

    private void endWithoutSample() throws IOException {
        row.empty(SAMPLE_CELLS + counters.size() * COUNTER_COLUMNS.size()).end();
    }

    private void write(@Nullable Value value) throws IOException {
        row.number(value == null ? Double.NaN : value.asDouble());
        row.cell(Values.word(value == null ? Value.Status.MISSING : value.status()));
    }
}
