package io.github.gpa4j.report.internal.format;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.gpa4j.Counter;
import io.github.gpa4j.Frame;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.Doubt;
import io.github.gpa4j.internal.shared.capture.Values;
import java.io.IOException;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes and reads the lines of frames and results. Each stands alone, but for the counters named before it. */
public final class CaptureLines {
    private CaptureLines() {}

    /** Writes the fields of a capture into an object that has been begun. */
    public static void write(JsonGenerator json, Capture capture) throws IOException {
        Capture.Timing timing = capture.timing();
        if (capture.isFrame()) {
            json.writeNumberField("index", timing.index());
            json.writeNumberField("duration", timing.durationNanos());
            Json.number(json, "gpu", timing.gpuNanos());
        } else {
            json.writeStringField("label", capture.label());
        }
        json.writeNumberField("start", timing.startNanos());
        if (timing.gpuStatus() != Value.Status.MEASURED && !Double.isNaN(timing.gpuNanos())) {
            json.writeStringField("gpuStatus", Values.word(timing.gpuStatus()));
        }
        if (timing.intrusive()) {
            json.writeBooleanField("intrusive", true);
        }
        if (timing.unbalanced()) {
            json.writeBooleanField("unbalanced", true);
        }
        if (timing.overflowed()) {
            json.writeBooleanField("overflowed", true);
        }
        Map<Doubt, Integer> doubts = new LinkedHashMap<>();
        Json.objects(json, "samples", capture.samples(), sample -> writeSample(json, sample, doubts));
        writeRuns(json, capture);
        if (!doubts.isEmpty()) {
            Json.objects(json, "doubts", doubts.keySet(), doubt -> {
                json.writeStringField("status", Values.word(doubt.status()));
                json.writeStringField("reason", doubt.reason());
            });
        }
        if (!capture.memory().isEmpty()) {
            json.writeObjectFieldStart("memory");
            for (Map.Entry<MemorySnapshot.Figure, Long> figure :
                    capture.memory().entrySet()) {
                json.writeNumberField(Values.word(figure.getKey()), figure.getValue());
            }
            json.writeEndObject();
        }
    }

    private static void writeSample(JsonGenerator json, Capture.Sample sample, Map<Doubt, Integer> doubts)
            throws IOException {
        json.writeStringField("name", sample.name());
        if (sample.parent() >= 0) {
            json.writeNumberField("parent", sample.parent());
        }
        if (sample.count() != 1) {
            json.writeNumberField("count", sample.count());
        }
        json.writeNumberField("cpu", sample.cpuNanos());
        writeValues(json, "values", sample.values(), doubts);
        if (!sample.selves().equals(sample.values())) {
            writeValues(json, "self", sample.selves(), doubts);
        }
    }

    private static void writeValues(JsonGenerator json, String field, List<Value> values, Map<Doubt, Integer> doubts)
            throws IOException {
        json.writeArrayFieldStart(field);
        for (Value value : values) {
            if (value.status() == Value.Status.MEASURED) {
                Json.number(json, value.asDouble());
            } else {
                json.writeStartArray();
                Json.number(json, value.asDouble());
                json.writeNumber(doubts.computeIfAbsent(new Doubt(value.status(), value.reason()), d -> doubts.size()));
                json.writeEndArray();
            }
        }
        json.writeEndArray();
    }

    /** Writes the field that says when each sample ran, counted from the capture's start. */
    public static void writeRuns(JsonGenerator json, Capture capture) throws IOException {
        long start = capture.timing().startNanos();
        json.writeArrayFieldStart("runs");
        for (Capture.Run run : capture.runs()) {
            json.writeStartArray();
            json.writeNumber(run.sample());
            json.writeNumber(run.cpuStart() - start);
            json.writeNumber(run.cpuEnd() - start);
            if (run.onGpu()) {
                json.writeNumber(run.gpuStart() - start);
                json.writeNumber(run.gpuEnd() - start);
            }
            json.writeEndArray();
        }
        json.writeEndArray();
    }

    /** Reads a frame. Where the counters are unknown, which null says, it has no values and no GPU times. */
    static Capture readFrame(Node line, @Nullable List<Counter> counters) throws BadLine {
        Node gpuStatus = line.get("gpuStatus");
        Capture.Timing timing = new Capture.Timing(
                line.get("index").amount(),
                line.get("start").signed(),
                line.get("duration").amount(),
                counters == null ? Double.NaN : line.get("gpu").number(),
                gpuStatus.absent() ? Value.Status.MEASURED : gpuStatus.constant(Value.Status.values()),
                line.get("intrusive").flag(),
                line.get("unbalanced").flag(),
                line.get("overflowed").flag());
        return read(line, "", timing, counters);
    }

    static Capture readResults(Node line, @Nullable List<Counter> counters) throws BadLine {
        Node label = line.get("label");
        if (label.text().isEmpty()) {
            throw label.not("a name");
        }
        return read(line, label.text(), Capture.Timing.from(line.get("start").signed()), counters);
    }

    private static Capture read(Node line, String label, Capture.Timing timing, @Nullable List<Counter> counters)
            throws BadLine {
        List<Doubt> doubts = line.get("doubts")
                .list(doubt -> new Doubt(
                        doubt.get("status").constant(Value.Status.values()),
                        doubt.get("reason").textOrEmpty()));
        List<Capture.Sample> samples = line.get("samples").list(sample -> readSample(sample, counters, doubts));
        checkTree(samples);
        List<Capture.Run> runs =
                line.get("runs").list(run -> readRun(run, samples.size(), timing.startNanos(), counters != null));
        return ImpossibleTimes.mark(new Capture(
                label, timing, counters == null ? List.of() : counters, samples, runs, readMemory(line.get("memory"))));
    }

    private static Capture.Sample readSample(Node sample, @Nullable List<Counter> counters, List<Doubt> doubts)
            throws BadLine {
        List<Value> values = readValues(sample.get("values"), counters, doubts);
        Node self = sample.get("self");
        Node parent = sample.get("parent");
        Node count = sample.get("count");
        return new Capture.Sample(
                sample.get("name").text(),
                parent.absent() ? -1 : (int) parent.whole(0, Integer.MAX_VALUE),
                count.absent() ? 1 : (int) count.whole(0, Integer.MAX_VALUE),
                sample.get("cpu").signed(),
                values,
                self.absent() ? values : readValues(self, counters, doubts));
    }

    private static List<Value> readValues(Node list, @Nullable List<Counter> counters, List<Doubt> doubts)
            throws BadLine {
        if (counters == null) {
            return List.of();
        }
        List<Value> values = list.list(value -> {
            if (!value.isList()) {
                return Values.of(value.number(), Value.Status.MEASURED, "");
            }
            Doubt doubt = doubts.get((int) value.at(1).whole(0, doubts.size() - 1L));
            return Values.of(value.at(0).number(), doubt.status(), doubt.reason());
        });
        if (values.size() != counters.size()) {
            throw list.not("a list of " + counters.size() + ", one for each counter named before");
        }
        return values;
    }

    private static Capture.Run readRun(Node run, int samples, long start, boolean withGpuTimes) throws BadLine {
        List<Long> numbers = run.list(Node::clamped);
        if (numbers.size() != 3 && numbers.size() != 5) {
            throw run.not("made of lists of 3 or 5 numbers");
        }
        boolean onGpu = withGpuTimes && numbers.size() == 5;
        return new Capture.Run(
                (int) run.at(0).whole(0, samples - 1L),
                start + run.at(1).signed(),
                start + run.at(2).signed(),
                onGpu ? start + numbers.get(3) : Frame.NO_TIME,
                onGpu ? start + numbers.get(4) : Frame.NO_TIME);
    }

    private static Map<MemorySnapshot.Figure, Long> readMemory(Node memory) throws BadLine {
        if (memory.absent()) {
            return Map.of();
        }
        Map<MemorySnapshot.Figure, Long> figures = new EnumMap<>(MemorySnapshot.Figure.class);
        for (MemorySnapshot.Figure figure : MemorySnapshot.Figure.values()) {
            Node bytes = memory.get(Values.word(figure));
            if (!bytes.absent()) {
                figures.put(figure, bytes.signed());
            }
        }
        return figures;
    }

    /** Paths are spelt out in reports, so a short line must not be able to stand for an enormous one. */
    private static void checkTree(List<Capture.Sample> samples) throws BadLine {
        int[] depths = new int[samples.size()];
        int[] lengths = new int[samples.size()];
        for (int i = 0; i < depths.length; i++) {
            int parent = samples.get(i).parent();
            if (parent >= i) {
                throw new BadLine("a sample comes before its parent");
            }
            depths[i] = parent < 0 ? 1 : depths[parent] + 1;
            lengths[i] = samples.get(i).name().length() + (parent < 0 ? 0 : lengths[parent] + 1);
            if (depths[i] > Format.MAX_SAMPLE_DEPTH) {
                throw new BadLine("its samples nest more than " + Format.MAX_SAMPLE_DEPTH + " deep");
            }
            if (lengths[i] > Format.MAX_PATH_LENGTH) {
                throw new BadLine("a sample's path is longer than " + Format.MAX_PATH_LENGTH + " characters");
            }
        }
    }
}
