package io.github.gpa4j.report;

import static io.github.gpa4j.report.Recordings.COUNTERS;
import static io.github.gpa4j.report.Recordings.END;
import static io.github.gpa4j.report.Recordings.HEADER;
import static io.github.gpa4j.report.Recordings.MS;
import static io.github.gpa4j.report.Recordings.frame;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Sample;
import io.github.gpa4j.report.internal.export.TextReport;
import io.github.gpa4j.report.internal.format.RecordingFile;
import io.github.gpa4j.report.internal.summary.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordedStatisticsTest {
    @TempDir
    private Path folder;

    private Path file(String lines) throws IOException {
        return Files.writeString(folder.resolve("game.gpa"), HEADER + lines + END);
    }

    private static String swap(int index, int startMillis, int millis, boolean disturbed) {
        return "{\"type\":\"swap\",\"index\":%s,\"start\":%s,\"duration\":%s,\"disturbed\":%s}\n"
                .formatted(index, startMillis * MS, millis * MS, disturbed);
    }

    /** Frames 1 and 3 have captures. Frame 2 was sampled draw by draw, and frame 4 was on the GPU at exit. */
    private Path runWithAHitchAtTheEnd() throws IOException {
        return file(COUNTERS
                + swap(0, 0, 10, false)
                + swap(1, 10, 20, false)
                + swap(2, 30, 900, true)
                + swap(3, 930, 30, false)
                + frame(1, 10 * MS, 20 * MS)
                + swap(4, 960, 500, false)
                + frame(3, 930 * MS, 30 * MS));
    }

    @Test
    void everyFrameThatTheAgentSawCountsOnce() throws IOException {
        assertThat(Recordings.text(runWithAHitchAtTheEnd()))
                .contains("Frames: 5\n", "Slowest: #4 500.00 ms, #3 30.00 ms, #1 20.00 ms, #0 10.00 ms\n")
                .contains("left out below: #2 900.00 ms")
                .contains("Frame time 140.00 ms 20.00 ms 500.00 ms 500.00 ms 500.00 ms 4 1\n")
                .contains("GPU time 24.00 ms 19.00 ms 29.00 ms 29.00 ms 29.00 ms 2 0\n");
    }

    @Test
    void theOneScreenSummaryNamesTheHitch() throws IOException {
        Summary summary = Summary.of(RecordingFile.at(runWithAHitchAtTheEnd()), done -> {});

        assertThat(TextReport.screen(summary)).contains("\nSlowest: #4 500.00 ms, ");
    }

    @Test
    void theExportsHaveTheFramesThatLackACapture() throws IOException {
        Report report = Report.of(runWithAHitchAtTheEnd());

        assertThat(Recordings.csv(report))
                .extracting(row -> row.get("frame") + " " + row.get("frame_status") + " " + row.get("path"))
                .containsExactly("0 measured ", "1 measured scene", "2 suspect ", "3 measured scene", "4 measured ");
        assertThat(Recordings.trace(report))
                .filteredOn(event -> event.path("name").asText().equals("Frame time"))
                .extracting(event -> event.path("args").path("ms").asInt())
                .containsExactly(10, 20, 30, 500);
    }

    @Test
    void aCaptureThatComesThousandsOfFramesLateIsNoSecondFrame() throws IOException {
        String swaps =
                IntStream.range(0, 3000).mapToObj(i -> swap(i, 2 * i, 2, false)).collect(Collectors.joining());

        assertThat(Recordings.text(file(COUNTERS + swaps + frame(1, 2 * MS, 2 * MS))))
                .contains("Frames: 3,000\n", "2.00 ms 3,000 0\n", "GPU time 1.00 ms");
    }

    /** Release 1.0.0 gave a status only to the samples' values. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"gpuStatus\":\"estimated\",\"samples\":[{\"name\":\"s\",\"cpu\":1,\"values\":[9000000]}]",
                "\"samples\":[{\"name\":\"s\",\"cpu\":1,\"values\":[[9000000,0]]}]"
            })
    void anEstimatedGpuTimeIsMarkedInTheTableAndTheVerdict(String fields) throws IOException {
        String frame = "{\"type\":\"frame\",\"index\":0,\"start\":0,\"duration\":10000000,\"gpu\":9000000," + fields
                + ",\"runs\":[],\"doubts\":[{\"status\":\"estimated\",\"reason\":\"a tiler\"}]}\n";

        assertThat(Recordings.text(file(COUNTERS + frame)))
                .contains("GPU time ~9.00 ms", "Frame time 10.00 ms", "Limited by the GPU (from estimated times)");
    }

    @Test
    void aStageThatAnOldRecordingCallsAUnitIsNotRanked() throws IOException {
        String lines = """
                {"type":"counters","counters":[\
                {"name":"CSBusy","unit":"percentage","group":"Timing","busyUnit":"compute shaders"},\
                {"name":"CSVALUBusy","unit":"percentage","group":"ComputeShader"},\
                {"name":"PSBusy","unit":"percentage","group":"Mine","busyUnit":"my unit"}]}
                {"type":"frame","index":0,"start":0,"duration":1,"gpu":null,\
                "samples":[{"name":"s","cpu":1,"values":[99,85,70]}],"runs":[]}
                """;

        assertThat(Recordings.text(file(lines)))
                .contains("\ns vector ALUs in compute shaders (CSVALUBusy 85.0%) and my unit (PSBusy 70.0%)\n");
    }

    @Test
    void aNameWithASlashHasATrackOfItsOwnInTheTrace() throws IOException {
        Path file = folder.resolve("slashes.gpa");
        try (Game game = new Game();
                Recorder recorder = Recorder.toFile(game.gpa, file)) {
            var profiler = game.gpa.profileFrames(game.gpa.enable("GPUTime"));
            try (Sample flat = profiler.beginSample("ui/text")) {
                game.gpu.elapse(Duration.ofNanos(9));
            }
            try (Sample ui = profiler.beginSample("ui");
                    Sample text = profiler.beginSample("text")) {
                game.gpu.elapse(Duration.ofNanos(1));
            }
            profiler.endFrame();
            profiler.await(Duration.ofMinutes(1), recorder);
        }

        assertThat(Recordings.trace(Report.of(file)))
                .filteredOn(event -> event.path("name").asText().startsWith("GPUTime in "))
                .extracting(event -> event.path("name").asText() + " "
                        + event.path("args").path("nanoseconds").asInt())
                .containsExactly("GPUTime in ui\\/text 9", "GPUTime in ui 1", "GPUTime in ui/text 1");
    }
}
