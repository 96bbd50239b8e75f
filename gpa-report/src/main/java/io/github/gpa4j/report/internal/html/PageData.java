package io.github.gpa4j.report.internal.html;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.gpa4j.Counter;
import io.github.gpa4j.Frame;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.Values;
import io.github.gpa4j.internal.shared.statistics.BusiestUnit;
import io.github.gpa4j.internal.shared.statistics.Distribution;
import io.github.gpa4j.internal.shared.statistics.SampleTree;
import io.github.gpa4j.report.internal.format.CaptureLines;
import io.github.gpa4j.report.internal.format.Json;
import io.github.gpa4j.report.internal.summary.AgentFindings;
import io.github.gpa4j.report.internal.summary.CounterUse;
import io.github.gpa4j.report.internal.summary.CpuTime;
import io.github.gpa4j.report.internal.summary.FrameSeries;
import io.github.gpa4j.report.internal.summary.Summary;
import io.github.gpa4j.report.internal.tables.CallTables;
import io.github.gpa4j.report.internal.tables.FrameMeasure;
import io.github.gpa4j.report.internal.tables.ObjectTables;
import io.github.gpa4j.report.internal.tables.Section;
import io.github.gpa4j.report.internal.tables.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Writes the figures that the page's script shows. Times are nanoseconds from the recording's earliest. */
final class PageData {
    private static final int MAX_TRACED = 2000;
    private static final int MAX_SLOWEST = 8;

    private final JsonGenerator json;
    private final Summary summary;

    PageData(JsonGenerator json, Summary summary) {
        this.json = json;
        this.summary = summary;
    }

    void writeSummary(String name) throws IOException {
        json.writeStringField("name", name);
        json.writeStringField("device", summary.platform().toString());
        json.writeStringField("clocks", summary.platform().clocksInWords());
        json.writeStringField("started", summary.header().started());
        json.writeStringField("verdict", summary.verdict().orElse(""));
        json.writeBooleanField("empty", summary.isEmpty());
        Json.texts(json, "warnings", summary.warnings());
        writeFrames(summary.frames());
        Json.objects(json, "counters", summary.counters(), this::writeCounter);
        Json.objects(json, "trees", summary.trees(), this::writeTree);
        writeRows(
                "memory",
                summary.memory(),
                point -> List.of(since(point.nanos()), point.used(), point.free(), point.live()));
        writeAgent(summary.agent());
    }

    private void writeFrames(FrameSeries frames) throws IOException {
        json.writeNumberField("frameCount", frames.count());
        json.writeNumberField("absentFrames", frames.absent());
        Json.objects(json, "frameMeasures", FrameMeasure.of(summary), measure -> {
            json.writeStringField("name", measure.name());
            json.writeStringField("unit", Values.word(measure.unit()));
            json.writeFieldName("values");
            writeDistribution(measure.values());
        });
        writeRows(
                "points",
                frames.points(),
                point -> List.of(
                        point.ordinal(),
                        point.index(),
                        since(point.startNanos()),
                        point.durationNanos(),
                        point.gpuNanos(),
                        point.disturbed() ? 1 : 0));
        json.writeFieldName("slowest");
        writeNumbers(frames.slowest().stream()
                .limit(MAX_SLOWEST)
                .map(FrameSeries.Point::ordinal)
                .toList());
    }

    private void writeCounter(CounterUse use) throws IOException {
        Counter counter = use.counter();
        json.writeStringField("name", counter.name());
        json.writeStringField("unit", Values.word(counter.unit()));
        json.writeStringField("summary", counter.summary());
        json.writeStringField("reading", counter.reading());
        json.writeStringField("caveat", counter.caveat());
        json.writeStringField("formula", counter.formula());
        json.writeNumberField("measured", use.measured());
        Json.objects(json, "doubts", use.doubts().entrySet(), doubt -> {
            json.writeStringField("status", Values.word(doubt.getKey().status()));
            json.writeStringField("reason", doubt.getKey().reason());
            json.writeNumberField("count", doubt.getValue());
        });
    }

    private void writeTree(SampleTree tree) throws IOException {
        List<Counter> counters = tree.counters();
        json.writeStringField("label", tree.label());
        json.writeNumberField("count", tree.captures());
        Json.texts(json, "counters", counters.stream().map(Counter::name).toList());
        Optional<Capture> first = summary.firstResults(tree.label());
        if (first.isPresent()) {
            json.writeObjectFieldStart("first");
            writeCapture(first.orElseThrow());
            json.writeEndObject();
            if (tree.captures() == 1) {
                return;
            }
        }
        Json.objects(json, "samples", tree.samples(), sample -> {
            json.writeStringField("name", sample.name());
            json.writeNumberField("depth", sample.depth());
            Json.number(json, "count", sample.meanRuns());
            json.writeStringField("busiest", tree.busiestUnit(sample).orElse(""));
            json.writeArrayFieldStart("values");
            for (Counter counter : counters) {
                writeDistribution(sample.inclusive(counter));
                writeDistribution(sample.own(counter));
            }
            json.writeEndArray();
        });
    }

    /** Writes a capture as the recording has it, with its counters' names and the busiest units. */
    void writeCapture(Capture plain) throws IOException {
        Capture capture = CpuTime.addTo(plain);
        CaptureLines.write(json, capture);
        json.writeStringField("doubt", capture.timing().disturbance());
        Json.texts(
                json, "counters", capture.counters().stream().map(Counter::name).toList());
        List<String> busiest = new ArrayList<>();
        Frame frame = plain.asFrame(summary.platform());
        for (int sample = 0; sample < frame.sampleCount(); sample++) {
            busiest.add(BusiestUnit.of(frame, sample).orElse(""));
        }
        Json.texts(json, "busiest", busiest.stream().allMatch(String::isEmpty) ? List.of() : busiest);
    }

    private void writeAgent(AgentFindings agent) throws IOException {
        writeRows(
                "swaps",
                agent.swaps(),
                swap -> List.of(
                        since(swap.startNanos()),
                        AgentFindings.known(swap.calls()),
                        AgentFindings.known(swap.draws())));
        Json.objects(
                json,
                "calls",
                agent.callSummaries().stream().map(CallTables::of).toList(),
                this::writeSection);
        List<Section> others = new ArrayList<>(ObjectTables.of(agent));
        if (agent.tracedCount() > 0) {
            others.add(CallTables.traced(agent, MAX_TRACED, summary.origin()));
        }
        Json.objects(json, "sections", others, this::writeSection);
    }

    private void writeSection(Section section) throws IOException {
        json.writeStringField("title", section.title());
        Json.texts(json, "sentences", section.sentences());
        Json.objects(json, "tables", section.tables(), this::writeTable);
    }

    private void writeTable(Table table) throws IOException {
        List<Integer> shown = table.knownColumns();
        Json.objects(json, "columns", shown.stream().map(table.columns()::get).toList(), column -> {
            json.writeStringField("title", column.title());
            json.writeStringField("unit", column.unit().map(Values::word).orElse(""));
        });
        json.writeArrayFieldStart("rows");
        for (List<Object> row : table.rows()) {
            json.writeStartArray();
            for (int column : shown) {
                if (row.get(column) instanceof Number number) {
                    Json.number(json, number.doubleValue());
                } else {
                    json.writeString(row.get(column).toString());
                }
            }
            json.writeEndArray();
        }
        json.writeEndArray();
    }

    /** The five figures, then how many values there are, how many were left out, and whether any is an estimate. */
    private void writeDistribution(Distribution values) throws IOException {
        List<Number> numbers = new ArrayList<>(values.figures());
        numbers.addAll(List.of(values.count(), values.leftOut(), values.estimated() ? 1L : 0L));
        writeNumbers(numbers);
    }

    private <T> void writeRows(String field, List<T> items, Function<T, List<Number>> row) throws IOException {
        json.writeArrayFieldStart(field);
        for (T item : items) {
            writeNumbers(row.apply(item));
        }
        json.writeEndArray();
    }

    private void writeNumbers(List<? extends Number> numbers) throws IOException {
        json.writeStartArray();
        for (Number number : numbers) {
            Json.number(json, number.doubleValue());
        }
        json.writeEndArray();
    }

    private long since(long nanos) {
        return nanos - summary.origin();
    }
}
