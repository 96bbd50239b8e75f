package io.github.gpa4j.report;

import static io.github.gpa4j.report.Recordings.MS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportTest {
    @TempDir
    private Path folder;

    @Test
    void csvHasAStatusBesideEveryValueAndNoZeroForAMissingOne() throws IOException {
        List<CSVRecord> rows = Recordings.csv(Report.of(Recordings.sample()));

        assertThat(rows).hasSize(7).allMatch(CSVRecord::isConsistent);
        assertThat(rows.get(0).toMap())
                .containsEntry("path", "scene")
                .containsEntry("GPUTime", "8000000")
                .containsEntry("GPUTime_self", "5000000")
                .containsEntry("TexUnitBusy", "")
                .containsEntry("TexUnitBusy_status", "missing");
        assertThat(rows.get(3).toMap())
                .containsEntry("frame_status", "suspect")
                .containsEntry("frame_gpu_ns", "")
                .containsEntry("GPUTime_status", "suspect")
                .containsEntry("TexUnitBusy_status", "estimated");
        assertThat(rows.get(6).toMap()).containsEntry("label", "menu").containsEntry("frame", "");
    }

    @Test
    void usersTextStaysText() throws IOException {
        List<String> names = Recordings.HOSTILE_NAMES;
        Path file = folder.resolve("names.gpa");
        try (Game game = new Game();
                Recorder recorder = Recorder.toFile(game.gpa, file)) {
            recorder.add("=label", game.measure(names));
        }
        Report report = Report.of(file);

        Set<String> marked = Set.of("=1+1", "@SUM(A1)", "1/2");
        assertThat(Recordings.csv(report))
                .allMatch(row -> row.get("label").equals("'=label"))
                .extracting(row -> row.get("path"))
                .isEqualTo(names.stream()
                        .map(name -> marked.contains(name) ? "'" + name : name)
                        .map(name -> name.replace("\u001b", "\\x1b").replace("\u2028", "\\u2028"))
                        .map(name -> name.startsWith("gnp.") ? "gnp.\\u202eexe \\u2066\\x9b\\x0dover" : name)
                        .toList());
        assertThat(slices(Recordings.trace(report), "GPU: =label"))
                .extracting(slice -> slice.get("name").asText())
                .isEqualTo(names);
        assertThat(Recordings.text(file)).contains("two\\nlines", "\\x1b[2J", "\\u202eexe");
        for (Report.Format format : Report.Format.values()) {
            assertThat(Recordings.as(format, report)).doesNotContain("\u001b", "\u009b", "\u202E", "\u2066", "\rover");
        }
        assertThat(Recordings.as(Report.Format.HTML, report)).doesNotContain("<script>window", "<img", "<!--");
    }

    @Test
    void aNameWithASlashIsNotTheSampleAtThatPath() throws IOException {
        String two = "{\"name\":\"b\",\"parent\":0,\"cpu\":0,\"values\":[100]},"
                + "{\"name\":\"scene/b\",\"cpu\":0,\"values\":[700]}],";
        Path file = Files.writeString(
                folder.resolve("slash.gpa"),
                Recordings.HEADER
                        + Recordings.COUNTERS
                        + Recordings.frame(0, 0, MS).replace("}],", "}," + two));

        assertThat(Recordings.text(file)).contains("\n b 100 ns 100 ns", "\nscene/b 700 ns 700 ns");
    }

    @Test
    void theTraceIsInMicrosecondsWithParentsFirstAndOnlyTrustedCounters() throws IOException {
        List<JsonNode> events = Recordings.trace(Report.of(Recordings.sample()));

        assertThat(slices(events, "GPU").subList(0, 2))
                .extracting(ExportTest::span)
                .containsExactly("scene 1000.0 8000.0", "cie\u0144 1000.001 3000.0");
        assertThat(slices(events, "CPU")).hasSize(6);
        assertThat(slices(events, "Frames").get(1).at("/args/suspect time").asText())
                .contains("hardware counters");
        assertThat(counter(events, "GPUTime in scene")).containsExactly(8e6, 10e6);
        assertThat(counter(events, "Frame time")).containsExactly(10.0, 20.0);
        assertThat(counter(events, "Live texture estimate")).containsExactly(4194304.0, 1024.0);
        assertThat(slices(events, "GL calls: main"))
                .extracting(ExportTest::span)
                .contains("glDrawArrays 2000.0 1.5");
        JsonNode total = slices(events, "GL calls in total").get(0).get("args");
        assertThat(total.at("/Functions/glDrawArrays/calls").asInt()).isEqualTo(300);
        assertThat(total.at("/Draws/GL_TRIANGLES/vertices a draw").asInt()).isEqualTo(30);
    }

    @Test
    void slicesThatOverlapAreTrimmedToNestAndNoTimeIsNegative() throws IOException {
        String frame = "{\"type\":\"frame\",\"index\":0,\"start\":-9000,\"duration\":9000,\"samples\":["
                + "{\"name\":\"a\",\"cpu\":0},{\"name\":\"b\",\"parent\":0,\"cpu\":0},{\"name\":\"c\",\"cpu\":0}],"
                + "\"runs\":[[0,0,0,1000,5000],[1,0,0,900,5100],[2,0,0,4000,7000]]}";
        Path file = Files.writeString(folder.resolve("overlap.gpa"), Recordings.HEADER + frame);

        assertThat(slices(Recordings.trace(Report.of(file)), "GPU"))
                .extracting(ExportTest::span)
                .containsExactly("a 1.0 4.0", "b 1.0 3.999", "c 5.001 1.999");
    }

    @Test
    void estimatedTimesOfCallsAreMarked() throws IOException {
        String total = """
                {"type":"total","label":"run","start":0,"duration":1000,"frames":1,"timed":true,"functions":[\
                {"function":"glEnable","calls":3,"time":300,"estimated":true},\
                {"function":"glFinish","calls":1,"time":100}],"draws":[],"errors":[],"notes":[]}""";
        Report calls = Report.of(Files.writeString(folder.resolve("calls.gpa"), Recordings.HEADER + total))
                .calls();

        assertThat(Recordings.as(Report.Format.CSV, calls))
                .contains(",errors,time_status\n", ",300,100,75,30,,estimated\n", ",100,100,25,10,,measured\n");
        assertThat(Recordings.squeezed(Recordings.as(Report.Format.TEXT, calls)))
                .contains("~75.0% ~30.0%", "~25.0% 10.0%");
    }

    @Test
    void callsHaveRatesAndBothShares() throws IOException {
        Report calls = Report.of(Recordings.sample()).calls();

        assertThat(Recordings.as(Report.Format.CSV, calls).lines())
                .containsExactly(
                        "function,calls,calls_per_second,calls_per_frame,total_ns,mean_ns,"
                                + "percent_of_gl_time,percent_of_lifetime,errors",
                        "glDrawArrays,300,3000,75,6000000,20000,80,6,0",
                        "glEnable,10,100,2.5,1500000,150000,20,1.5,2");
        assertThat(Recordings.squeezed(Recordings.as(Report.Format.TEXT, calls)))
                .contains("Frames: 4 in 100.00 ms, 40 a second.", "7.5% of the context's lifetime")
                .contains("GL_TRIANGLES 300 75 100 6,000 60,000 30 2,000 20,000 10\n")
                .contains("GL_INVALID_ENUM glEnable Game.draw(Game.java:12) 2\n", "GL calls: interval 1")
                .contains("glDrawArrays(GL_TRIANGLES, 0, 3) main");
    }

    @Test
    void aTracedCallsResultReadsTheSameFromItsOwnFieldAndFromBehindItsArguments() throws IOException {
        String call = "{\"type\":\"traced\",\"calls\":[{\"thread\":\"main\",\"start\":0,\"function\":\"glIsTexture\",";
        for (String rest : List.of("\"arguments\":\"7 -> GL_TRUE\"", "\"arguments\":\"7\",\"result\":\"GL_TRUE\"")) {
            Path file = Files.writeString(folder.resolve("call.gpa"), Recordings.HEADER + call + rest + "}]}");

            assertThat(Recordings.text(file)).contains("glIsTexture(7) -> GL_TRUE");
            assertThat(Recordings.as(Report.Format.TRACE, file)).contains("\"arguments\":\"7\",\"result\":\"GL_TRUE\"");
        }
    }

    @Test
    void everyFormatIsTheSameInEveryLocale() throws IOException {
        Locale before = Locale.getDefault();
        Set<String> outputs = new HashSet<>();
        try {
            for (String tag : List.of("en-US", "pl-PL", "tr-TR", "ar-EG-u-nu-arab")) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                StringBuilder all = new StringBuilder();
                Report report = Report.of(Recordings.sample());
                for (Report.Format format : Report.Format.values()) {
                    all.append(Recordings.as(format, report));
                }
                Path file = folder.resolve("game.gpa");
                try (Game game = new Game();
                        Recorder recorder = Recorder.toFile(game.gpa, file)) {
                    recorder.add("I", game.measure(Duration.ofNanos(1_234_567)));
                }
                Files.readAllLines(file).stream().skip(1).forEach(all::append);
                outputs.add(all.append(Comparison.of(report, report, 0.025)).toString());
            }
        } finally {
            Locale.setDefault(before);
        }
        assertThat(outputs.size()).isEqualTo(1);
    }

    @Test
    void aFailedReportLeavesTheOldFileAndTheRecordingIsNeverOverwritten() throws IOException {
        Path recording = Recordings.write(folder.resolve("game.gpa"), 2000, i -> 5 * MS);
        Path link = Files.createLink(folder.resolve("link.csv"), recording);
        Path old = Files.writeString(folder.resolve("old.csv"), "old");
        Report failing = Report.of(recording).withProgress(done -> {
            if (done > 0.9) {
                throw new IllegalStateException("stopped");
            }
        });

        assertThatThrownBy(() -> failing.write(Report.Format.CSV, old)).hasMessage("stopped");
        assertThatThrownBy(() -> Report.of(recording).write(Report.Format.CSV, link))
                .hasMessageContaining("over its own recording");
        assertThat(old).hasContent("old");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("game.gpa", "link.csv", "old.csv");
        assertThat(Recordings.text(recording)).contains("Frames: 2,000");
    }

    private static List<JsonNode> slices(List<JsonNode> events, String track) {
        JsonNode id = events.stream()
                .filter(event -> event.get("name").asText().equals("thread_name")
                        && event.at("/args/name").asText().equals(track))
                .findFirst()
                .orElseThrow()
                .get("tid");
        return events.stream()
                .filter(event ->
                        event.get("ph").asText().equals("X") && event.get("tid").equals(id))
                .toList();
    }

    private static String span(JsonNode slice) {
        return slice.get("name").asText() + " " + slice.get("ts").asDouble() + " "
                + slice.get("dur").asDouble();
    }

    private static List<Double> counter(List<JsonNode> events, String name) {
        return events.stream()
                .filter(event -> event.get("name").asText().equals(name))
                .map(event -> event.get("args").elements().next().asDouble())
                .toList();
    }
}
