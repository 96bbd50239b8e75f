package io.github.gpa4j.report.internal.export;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.gpa4j.Counter;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.Values;
import io.github.gpa4j.internal.shared.table.Cell;
import io.github.gpa4j.internal.shared.table.Row;
import io.github.gpa4j.internal.shared.table.Section;
import io.github.gpa4j.internal.shared.table.Table;
import io.github.gpa4j.report.internal.format.Json;
import io.github.gpa4j.report.internal.model.EntrySink;
import io.github.gpa4j.report.internal.model.Swap;
import io.github.gpa4j.report.internal.shared.calls.CallSummary;
import io.github.gpa4j.report.internal.shared.calls.ObjectMemory;
import io.github.gpa4j.report.internal.shared.calls.TracedCall;
import io.github.gpa4j.report.internal.summary.AgentFindings;
import io.github.gpa4j.report.internal.summary.Summary;
import io.github.gpa4j.report.internal.summary.UncapturedSwaps;
import io.github.gpa4j.report.internal.tables.CallTables;
import java.io.IOException;
import java.io.Writer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The Chrome trace that Perfetto opens: frames, CPU and GPU tracks, counters, and the agent's calls. */
public final class TraceExport implements EntrySink {
    /** More tracks than a viewer can show would only fill the heap. */
    private static final int MAX_NAMED_TRACKS = 1000;

    private static final double NANOS_PER_MILLI = 1e6;

    private final Summary summary;
    private final String api;
    private final TraceEvents events;
    private final TraceTrack frames;
    private final Lanes frameLanes;
    private final Map<String, Lanes> resultLanes = new HashMap<>();
    private final Map<String, TraceTrack> threads = new HashMap<>();
    private final UncapturedSwaps swaps = new UncapturedSwaps();
    private TraceTrack intervals;

    /** Begins the trace. It is written as the source is played again, and finished by {@link #end}. */
    public TraceExport(Summary summary, Writer out) throws IOException {
        this.summary = summary;
        api = summary.agent().api();
        events = new TraceEvents(out, summary.origin());
        events.nameProcess(summary.platform().toString());
        frames = new TraceTrack(events, "Frames");
        frameLanes = lanes("");
        intervals = new TraceTrack(events, api + " calls by interval");
    }

    private Lanes lanes(String suffix) {
        return new Lanes(new TraceTrack(events, "CPU" + suffix), new TraceTrack(events, "GPU" + suffix));
    }

    @Override
    public void capture(Capture capture) throws IOException {
        if (capture.isFrame()) {
            writeFrame(capture);
            writeRuns(capture, frameLanes);
            writeCounters(capture);
            return;
        }
        Lanes lanes = resultLanes.get(capture.label());
        if (lanes == null || !lanes.cpu().freeAt(capture.timing().startNanos())) {
            lanes = lanes(": " + capture.label());
            if (resultLanes.size() == MAX_NAMED_TRACKS) {
                resultLanes.clear();
            }
            resultLanes.put(capture.label(), lanes);
        }
        writeRuns(capture, lanes);
    }

    private void writeFrame(Capture frame) throws IOException {
        Capture.Timing timing = frame.timing();
        long start = timing.startNanos();
        long end = start + timing.durationNanos();
        writeUncaptured(swaps.beforeCapture(timing.index()));
        if (!swaps.gaveUpOn(timing.index())) {
            writeFrameTime(timing.index(), start, end, timing.disturbance(), timing.intrusive());
        }
        events.counter("Frame GPU time", "ms", start, frame.trustedGpuNanos() / NANOS_PER_MILLI);
        for (Map.Entry<MemorySnapshot.Figure, Long> figure : frame.memory().entrySet()) {
            events.counter("Memory " + Values.word(figure.getKey()), "bytes", end, (double) figure.getValue());
        }
    }

    private void writeUncaptured(List<Swap> uncaptured) throws IOException {
        for (Swap swap : uncaptured) {
            long start = swap.startNanos();
            String doubt = swap.disturbed() ? "start-up or measuring slowed this frame" : "";
            writeFrameTime(swap.index(), start, start + swap.durationNanos(), doubt, swap.disturbed());
        }
    }

    private void writeFrameTime(long index, long start, long end, String doubt, boolean slowed) throws IOException {
        frames.slice("Frame " + index, 0, start, end, args -> writeDoubt(args, doubt));
        if (!slowed) {
            events.counter("Frame time", "ms", start, (double) (end - start) / NANOS_PER_MILLI);
        }
    }

    private void writeRuns(Capture capture, Lanes lanes) throws IOException {
        int[] depths = capture.depths();
        BitSet described = new BitSet();
        for (Capture.Run run : capture.runs()) {
            Capture.Sample sample = capture.samples().get(run.sample());
            int depth = depths[run.sample()];
            // The values are for all of a sample's runs together, so only its first run carries them.
            boolean describe = !described.get(run.sample());
            described.set(run.sample());
            lanes.cpu().slice(sample.name(), depth, run.cpuStart(), run.cpuEnd(), args -> {
                writeDoubt(args, capture.timing().disturbance());
                if (describe && !run.onGpu()) {
                    writeValues(args, capture, sample);
                }
            });
            lanes.gpu().leave(depth);
            if (run.onGpu()) {
                lanes.gpu().slice(sample.name(), depth, run.gpuStart(), run.gpuEnd(), args -> {
                    writeDoubt(args, capture.timeDoubt(run.sample()));
                    if (describe) {
                        writeValues(args, capture, sample);
                    }
                });
            }
        }
    }

    private static void writeDoubt(JsonGenerator args, String doubt) throws IOException {
        if (!doubt.isEmpty()) {
            args.writeStringField("suspect time", doubt);
        }
    }

    /** Only a measured value is a number. Any other is text that says what is wrong with it. */
    private static void writeValues(JsonGenerator args, Capture capture, Capture.Sample sample) throws IOException {
        if (sample.count() > 1) {
            args.writeNumberField("runs in these values", sample.count());
        }
        for (int i = 0; i < capture.counters().size(); i++) {
            Counter counter = capture.counters().get(i);
            Value value = sample.values().get(i);
            if (value.status() == Value.Status.MEASURED) {
                Json.number(args, counter.name(), value.asDouble());
            } else if (value.status() != Value.Status.MISSING || !capture.isFrame()) {
                String number =
                        Double.isNaN(value.asDouble()) ? "" : counter.unit().format(value.asDouble()) + ", ";
                args.writeStringField(counter.name(), number + Values.word(value.status()) + ": " + value.reason());
            }
        }
    }

    private void writeCounters(Capture frame) throws IOException {
        String[] paths = summary.distinctPaths(frame);
        for (int sample = 0; sample < paths.length; sample++) {
            for (int i = 0; i < frame.counters().size(); i++) {
                Counter counter = frame.counters().get(i);
                Value value = frame.samples().get(sample).values().get(i);
                if (Values.usable(value)) {
                    events.counter(
                            counter.name() + " in " + paths[sample],
                            Values.word(counter.unit()),
                            frame.timing().startNanos(),
                            value.asDouble());
                }
            }
        }
    }

    @Override
    public void swap(Swap swap) throws IOException {
        long start = swap.startNanos();
        writeUncaptured(swaps.afterSwap(swap));
        events.counter(api + " calls", "a frame", start, AgentFindings.known(swap.calls()));
        events.counter("Draws", "a frame", start, AgentFindings.known(swap.draws()));
        events.counter(api + " time", "ms", start, AgentFindings.known(swap.glNanos()) / NANOS_PER_MILLI);
    }

    @Override
    public void interval(CallSummary calls) throws IOException {
        if (!intervals.freeAt(calls.startNanos())) {
            intervals = new TraceTrack(events, api + " calls by interval");
        }
        writeCalls(intervals, calls);
    }

    private static void writeCalls(TraceTrack track, CallSummary calls) throws IOException {
        track.slice(calls.label(), 0, calls.startNanos(), calls.startNanos() + calls.durationNanos(), args -> {
            Section section = CallTables.of(calls);
            Json.texts(args, "summary", section.sentences());
            for (Table table : section.tables()) {
                args.writeObjectFieldStart(table.title());
                writeRows(args, table);
                args.writeEndObject();
            }
        });
    }

    /** Gives each row as an object of its numbers, named by its texts. */
    private static void writeRows(JsonGenerator args, Table table) throws IOException {
        for (Row row : table.rows()) {
            args.writeObjectFieldStart(row.cells().stream()
                    .filter(Cell.Text.class::isInstance)
                    .map(Cell::format)
                    .collect(Collectors.joining(" ")));
            for (int i = 0; i < row.cells().size(); i++) {
                if (row.cells().get(i) instanceof Cell.Amount amount && !amount.isBlank()) {
                    Json.number(args, table.columns().get(i).fullTitle(), amount.value());
                }
            }
            args.writeEndObject();
        }
    }

    @Override
    public void traced(List<TracedCall> calls) throws IOException {
        for (TracedCall call : calls) {
            TraceTrack track = trackOf(call.thread());
            Json.Fields<JsonGenerator> args = json -> {
                json.writeStringField("arguments", call.arguments());
                if (!call.result().isEmpty()) {
                    json.writeStringField("result", call.result());
                }
            };
            long end = call.startNanos() + call.durationNanos();
            if (call.durationNanos() <= 0) {
                track.instant(call.function(), call.startNanos(), args);
            } else if (track.freeAt(call.startNanos())) {
                track.slice(call.function(), 0, call.startNanos(), end, args);
            } else {
                // A call is traced when it returns, so after the calls that a callback made inside it.
                track.enclosingSlice(call.function(), call.startNanos(), end, args);
            }
        }
    }

    private TraceTrack trackOf(String thread) {
        if (threads.size() == MAX_NAMED_TRACKS && !threads.containsKey(thread)) {
            threads.clear();
        }
        return threads.computeIfAbsent(thread, name -> new TraceTrack(events, api + " calls: " + name));
    }

    @Override
    public void objects(ObjectMemory objects) throws IOException {
        for (ObjectMemory.Kind kind : objects.kinds()) {
            events.counter("Live " + kind.kind() + " estimate", "bytes", objects.nanos(), (double) kind.liveBytes());
        }
        double used = AgentFindings.known(objects.driverUsedBytes().orElse(-1));
        events.counter("Memory used", "bytes", objects.nanos(), used);
    }

    @Override
    public void end() throws IOException {
        writeUncaptured(swaps.atEnd());
        Optional<CallSummary> total = summary.agent().total();
        if (total.isPresent()) {
            writeCalls(new TraceTrack(events, api + " calls in total"), total.orElseThrow());
        }
        events.finish(metadata -> {
            metadata.writeStringField("device", summary.platform().toString());
            metadata.writeStringField("clocks", summary.platform().clocksInWords());
            Json.texts(metadata, "warnings", summary.warnings());
        });
    }

    private record Lanes(TraceTrack cpu, TraceTrack gpu) {}
}
