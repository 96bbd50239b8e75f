package io.github.gpa4j.report.internal.export;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.gpa4j.report.internal.format.Json;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;

/** Writes events in the Chrome trace format, one a line, with times in microseconds to the exact nanosecond. */
final class TraceEvents {
    private static final int PROCESS = 1;
    private static final int MICROSECOND_DIGITS = 3;

    private final JsonGenerator json;
    private final long origin;
    private int tracks;
    private boolean first = true;

    TraceEvents(Writer out, long origin) throws IOException {
        this.origin = origin;
        json = Json.FACTORY.createGenerator(out);
        json.writeRaw("{\"displayTimeUnit\":\"ms\",\"traceEvents\":[\n");
    }

    void nameProcess(String name) throws IOException {
        begin("M", "process_name", 0);
        end(args -> args.writeStringField("name", name));
    }

    /** Adds a track below the others. */
    int newTrack(String name) throws IOException {
        int track = ++tracks;
        begin("M", "thread_name", track);
        end(args -> args.writeStringField("name", name));
        begin("M", "thread_sort_index", track);
        end(args -> args.writeNumberField("sort_index", track));
        return track;
    }

    void slice(int track, String name, long start, long end, Json.Fields<JsonGenerator> args) throws IOException {
        begin("X", name, track);
        microseconds("ts", start - origin);
        microseconds("dur", end - start);
        end(args);
    }

    void instant(int track, String name, long nanos, Json.Fields<JsonGenerator> args) throws IOException {
        begin("i", name, track);
        microseconds("ts", nanos - origin);
        json.writeStringField("s", "t");
        end(args);
    }

    /** A value that is not known gives no event. */
    void counter(String name, String unit, long nanos, double value) throws IOException {
        if (Double.isFinite(value)) {
            begin("C", name, 0);
            microseconds("ts", nanos - origin);
            end(args -> Json.number(args, unit, value));
        }
    }

    void finish(Json.Fields<JsonGenerator> metadata) throws IOException {
        json.writeRaw("\n],\"metadata\":");
        json.writeStartObject();
        metadata.write(json);
        json.writeEndObject();
        json.writeRaw("}\n");
        json.close();
    }

    private void begin(String phase, String name, int track) throws IOException {
        if (!first) {
            json.writeRaw(",\n");
        }
        first = false;
        json.writeStartObject();
        json.writeStringField("ph", phase);
        json.writeStringField("name", name);
        json.writeNumberField("pid", PROCESS);
        json.writeNumberField("tid", track);
    }

    private void microseconds(String field, long nanos) throws IOException {
        json.writeFieldName(field);
        json.writeNumber(BigDecimal.valueOf(nanos, MICROSECOND_DIGITS).toPlainString());
    }

    private void end(Json.Fields<JsonGenerator> args) throws IOException {
        json.writeObjectFieldStart("args");
        args.write(json);
        json.writeEndObject();
        json.writeEndObject();
    }
}
