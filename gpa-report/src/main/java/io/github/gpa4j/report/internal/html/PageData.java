package io.github.gpa4j.report.internal.html;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.Values;
import io.github.gpa4j.internal.shared.statistics.SampleTree;
import io.github.gpa4j.internal.shared.statistics.Verdict;
import io.github.gpa4j.internal.shared.table.Section;
import io.github.gpa4j.internal.shared.table.Table;
import io.github.gpa4j.report.internal.findings.Finding;
import io.github.gpa4j.report.internal.findings.Findings;
import io.github.gpa4j.report.internal.format.CaptureLines;
import io.github.gpa4j.report.internal.format.Json;
import io.github.gpa4j.report.internal.summary.AgentFindings;
import io.github.gpa4j.report.internal.summary.CounterUse;
import io.github.gpa4j.report.internal.summary.FrameSeries;
import io.github.gpa4j.report.internal.summary.RecentFrames;
import io.github.gpa4j.report.internal.summary.Summary;
import io.github.gpa4j.report.internal.tables.Detail;
import io.github.gpa4j.report.internal.tables.DoubtTables;
import io.github.gpa4j.report.internal.tables.FindingTables;
import io.github.gpa4j.report.internal.tables.FrameMeasure;
import io.github.gpa4j.report.internal.tables.SampleGrid;
import io.github.gpa4j.report.internal.tables.Statistic;
import io.github.gpa4j.report.internal.tables.Topic;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Writes the figures that the page's script shows. Times are nanoseconds from the recording's earliest. */
final class PageData {
    /** The page draws these from the figures below, in place of showing their sections. */
    private static final Set<Topic> DRAWN =
            EnumSet.of(Topic.VERDICT, Topic.FINDINGS, Topic.FRAMES, Topic.SAMPLES, Topic.DOUBTS, Topic.MEMORY);

    private static final int MAX_SLOWEST = 8;

    private final JsonGenerator json;
    private final Summary summary;
    private final PageTables tables;
    private final SampleGrid grid;

    PageData(JsonGenerator json, Summary summary) {
        this(json, summary, new PageTables(json));
    }

    private PageData(JsonGenerator json, Summary summary, PageTables tables) {
        this.json = json;
        this.summary = summary;
        this.tables = tables;
        grid = new SampleGrid(summary);
    }

    /** Shaders can take megabytes, so an update of the live page goes without their source. */
    void writeSummary(String name, boolean withSource) throws IOException {
        json.writeStringField("name", name);
        json.writeStringField("device", summary.platform().toString());
        json.writeStringField("clocks", summary.platform().clocksInWords());
        json.writeStringField("api", summary.agent().api());
        json.writeStringField("started", summary.header().started());
        writeVerdict();
        json.writeBooleanField("empty", summary.isEmpty());
        Json.texts(json, "warnings", summary.warnings());
        Json.texts(
                json,
                "statistics",
                Stream.of(Statistic.values()).map(Values::word).toList());
        PagePrograms.write(json, summary.passes(), withSource);
        json.writeNumberField("frameCount", summary.frames().count());
        json.writeNumberField("absentFrames", summary.frames().absent());
        Json.objects(json, "counters", summary.counters(), this::writeCounter);
        Json.objects(json, "trees", summary.trees(), this::writeTree);
        writeRows(
                json,
                "memory",
                summary.memory(),
                point -> List.of(since(point.nanos()), point.used(), point.free(), point.live()));
        writeRows(
                json,
                "swaps",
                summary.agent().swaps(),
                swap -> List.of(
                        since(swap.startNanos()),
                        AgentFindings.known(swap.calls()),
                        AgentFindings.known(swap.draws())));
        Json.objects(json, "topics", List.of(Topic.values()), topic -> {
            json.writeStringField("id", Values.word(topic));
            List<Section> sections = DRAWN.contains(topic) ? List.of() : topic.sections(summary, Detail.PAGE);
            Json.objects(json, "sections", sections, tables::write);
        });
    }

    /** Writes what all the tables share, once the last capture has been written. */
    void finish() throws IOException {
        tables.writeShared();
    }

    private void writeFindings(boolean running) throws IOException {
        List<Finding> findings = Findings.of(summary);
        Json.objects(json, "findings", findings, finding -> {
            json.writeStringField("kind", finding.kind().word());
            json.writeStringField("where", finding.where());
            json.writeStringField("cost", FindingTables.cost(finding, summary));
            json.writeStringField("evidence", String.join(" ", finding.evidence()));
            json.writeStringField("advice", finding.advice());
        });
        Json.texts(json, "findingNotes", FindingTables.remarks(summary, findings, running));
    }

    private void writeVerdict() throws IOException {
        json.writeStringField(
                "verdict", summary.verdict().map(Verdict::sentence).orElse(""));
    }

    /** Writes the findings, and the figures and the chart of all frames. */
    void writeWholeRun() throws IOException {
        FrameSeries frames = summary.frames();
        writeFindings(false);
        writeFrameMeasures();
        writePoints(json, frames.points(), summary.origin());
        Json.number(
                json,
                "typical",
                frames.typical().map(point -> (double) point.ordinal()).orElse(Double.NaN));
        writeSlowest(frames.slowest().stream());
    }

    /** Writes the findings so far, and the figures and the chart of the latest frames. */
    void writeRecent(RecentFrames.Window window) throws IOException {
        Summary figures = window.figures();
        PageData latest = new PageData(json, figures, tables);
        writeFindings(true);
        latest.writeFrameMeasures();
        writePoints(json, window.points(), summary.origin());
        writeSlowest(window.points().stream().sorted(FrameSeries.Point.SLOWEST_FIRST));
        json.writeObjectFieldStart("recent");
        json.writeNumberField("frameCount", figures.frames().count());
        // Too few frames give no busy time, and without it a thread that waits for the GPU would be blamed.
        if (Double.isNaN(figures.agent().busyShare())
                && !Double.isNaN(summary.agent().busyShare())) {
            json.writeStringField("verdict", "Too few of them are undisturbed to tell the limit.");
        } else {
            latest.writeVerdict();
        }
        Json.objects(json, "trees", figures.trees(), latest::writeTree);
        json.writeEndObject();
    }

    private void writeFrameMeasures() throws IOException {
        Json.objects(json, "frameMeasures", FrameMeasure.of(summary), measure -> {
            json.writeStringField("name", measure.name());
            json.writeStringField("unit", Values.word(measure.unit()));
            for (Statistic statistic : Statistic.values()) {
                Json.number(json, Values.word(statistic), statistic.of(measure.values()));
            }
            json.writeStringField("status", Values.word(measure.values().status()));
            json.writeNumberField("count", measure.values().count());
            json.writeNumberField("leftOut", measure.values().leftOut());
        });
    }

    static void writePoints(JsonGenerator json, List<FrameSeries.Point> points, long origin) throws IOException {
        writeRows(
                json,
                "points",
                points,
                point -> List.of(
                        point.ordinal(),
                        point.index(),
                        point.startNanos() - origin,
                        point.durationNanos(),
                        point.gpuNanos(),
                        point.disturbed() ? 1 : 0));
    }

    private void writeSlowest(Stream<FrameSeries.Point> slowestFirst) throws IOException {
        json.writeFieldName("slowest");
        writeNumbers(
                json,
                slowestFirst.limit(MAX_SLOWEST).map(FrameSeries.Point::ordinal).toList());
    }

    private void writeCounter(CounterUse use) throws IOException {
        json.writeStringField("name", use.counter().name());
        json.writeStringField("meaning", SampleGrid.meaning(use.counter()));
        json.writeStringField("formula", use.counter().formula());
        json.writeStringField("statuses", DoubtTables.statuses(use));
    }

    private void writeTree(SampleTree tree) throws IOException {
        json.writeStringField("label", tree.label());
        json.writeNumberField("count", tree.captures());
        Optional<Capture> first = summary.firstResults(tree.label());
        if (first.isPresent()) {
            json.writeObjectFieldStart("first");
            writeCapture(first.orElseThrow());
            json.writeEndObject();
        }
        if (first.isEmpty() || tree.captures() > 1) {
            json.writeObjectFieldStart("statistics");
            for (Statistic statistic : Statistic.values()) {
                writeTable(Values.word(statistic), grid.of(tree, statistic));
            }
            json.writeEndObject();
        }
    }

    /** Writes a field that holds a frame, named by its ordinal. */
    void writeFrame(long ordinal, Capture frame) throws IOException {
        json.writeObjectFieldStart(Long.toString(ordinal));
        writeCapture(frame);
        json.writeEndObject();
    }

    /** Writes a capture's timeline and its table of samples. */
    private void writeCapture(Capture capture) throws IOException {
        if (capture.isFrame()) {
            json.writeNumberField("duration", capture.timing().durationNanos());
        }
        json.writeStringField("doubt", capture.timing().disturbance());
        json.writeArrayFieldStart("samples");
        for (int i = 0; i < capture.samples().size(); i++) {
            json.writeStartArray();
            json.writeString(capture.samples().get(i).name());
            json.writeNumber(capture.samples().get(i).parent());
            if (!capture.timing().disturbed() && !capture.timeDoubt(i).isEmpty()) {
                json.writeString(capture.timeDoubt(i));
            }
            json.writeEndArray();
        }
        json.writeEndArray();
        CaptureLines.writeRuns(json, capture);
        writeTable("table", grid.of(capture));
    }

    private void writeTable(String field, Table table) throws IOException {
        json.writeObjectFieldStart(field);
        tables.write(table);
        json.writeEndObject();
    }

    private static <T> void writeRows(JsonGenerator json, String field, List<T> items, Function<T, List<Number>> row)
            throws IOException {
        json.writeArrayFieldStart(field);
        for (T item : items) {
            writeNumbers(json, row.apply(item));
        }
        json.writeEndArray();
    }

    private static void writeNumbers(JsonGenerator json, List<? extends Number> numbers) throws IOException {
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
