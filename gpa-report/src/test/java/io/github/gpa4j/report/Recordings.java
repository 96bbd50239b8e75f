package io.github.gpa4j.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.gpa4j.testkit.Project;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntToLongFunction;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;

/** Recordings written out as docs/reports.md describes them, with no help from the recorder; and other readers. */
final class Recordings {
    static final long MS = 1_000_000;
    static final String HEADER = "{\"format\":\"gpa4j-recording\",\"version\":1}\n";
    static final String DEVICE = "{\"type\":\"device\",\"name\":\"Card A\",\"driver\":\"Driver 1\"}\n";
    static final String COUNTERS =
            "{\"type\":\"counters\",\"counters\":[{\"name\":\"GPUTime\",\"unit\":\"nanoseconds\"}]}\n";
    static final String END = "{\"type\":\"end\"}\n";
    static final ObjectMapper JSON = new ObjectMapper();
    static final List<String> HOSTILE_NAMES = List.of(
            "a,b",
            "say \"hi\"",
            "two\nlines",
            "a/b",
            "</script><script>window.broken=1</script>",
            "<img src=x onerror=window.broken=1>",
            "<!--<script>",
            "=1+1",
            "@SUM(A1)",
            "1/2",
            "{{data}} $1 \\",
            "__proto__",
            "\u001b[2J",
            "gnp.\u202Eexe \u2066\u009b\rover",
            "cie\u0144 \u0130 \u0638\u0644 \uD83C\uDFAE \u2028");

    private Recordings() {}

    /** Returns a frame with one sample, "scene", that takes 1 ms of the CPU and 1 ms less than the frame on the GPU. */
    static String frame(long index, long start, long duration) {
        long gpu = duration - MS;
        return "{\"type\":\"frame\",\"index\":" + index + ",\"start\":" + start + ",\"duration\":" + duration
                + ",\"gpu\":" + gpu + ",\"samples\":[{\"name\":\"scene\",\"cpu\":" + MS + ",\"values\":[" + gpu
                + "]}],\"runs\":[[0,0," + MS + ",0," + gpu + "]]}\n";
    }

    static Path write(Path file, int frames, IntToLongFunction duration) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write(HEADER + DEVICE + COUNTERS);
            long start = 0;
            for (int i = 0; i < frames; i++) {
                long nanos = duration.applyAsLong(i);
                out.write(frame(i, start, nanos));
                start += nanos;
            }
            out.write(END);
        }
        return file;
    }

    /** The sample of version 1, which has every kind of line. */
    static Path sample() {
        return Project.root().resolve("gpa-report/src/test/resources/formats/version-1.gpa");
    }

    static String as(Report.Format format, Path recording) throws IOException {
        return as(format, Report.of(recording));
    }

    static String as(Report.Format format, Report report) throws IOException {
        StringWriter out = new StringWriter();
        report.write(format, out);
        return out.toString();
    }

    /** Returns the text with each run of spaces as one, so that a row can be matched whatever its columns' widths. */
    static String text(Path recording) throws IOException {
        return squeezed(as(Report.Format.TEXT, recording));
    }

    static String squeezed(Object text) {
        return text.toString().replaceAll(" +", " ");
    }

    static List<String> warnings(Path recording) throws IOException {
        return Report.of(recording).write(Report.Format.TEXT, Writer.nullWriter());
    }

    static List<CSVRecord> csv(Report report) throws IOException {
        return CSVFormat.RFC4180
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(as(Report.Format.CSV, report)))
                .getRecords();
    }

    static List<JsonNode> trace(Report report) throws IOException {
        return JSON.readTree(as(Report.Format.TRACE, report))
                .get("traceEvents")
                .valueStream()
                .toList();
    }
}
