package io.github.gpa4j.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Recordings as release 1.0.0 wrote them: frames of 40 ms, each with one sample that lasts as long on the GPU. */
class StoredVerdictTest {
    private static final long MS = 1_000_000;
    private static final long FRAME = 40 * MS;

    private final List<String> lines = new ArrayList<>(List.of(
            "{'format':'gpa4j-recording','version':1,'started':'2026-01-01T00:00:00Z'}",
            "{'type':'counters','counters':[{'name':'GPUTime','unit':'nanoseconds','inputs':['GPUTime']},"
                    + "{'name':'DoubleTime','unit':'nanoseconds','inputs':['GPUTime']}]}"));
    private int frames;

    @TempDir
    Path folder;

    @Test
    void aGpuThatRanEachBoundaryAsItCameIsNotTheLimit() throws IOException {
        addFrame(39 * MS, FRAME, "");

        assertThat(text()).contains("Limited by the CPU: of a 40.00 ms frame, the GPU works for 1.00 ms");
    }

    @Test
    void everyFormatShowsTheWaiting() throws IOException {
        addFrame(39 * MS, FRAME, "");

        assertThat(text()).containsPattern("GPU waiting +39.00 ms").containsPattern("GPU waiting .*\\nscene +39.00 ms");
        assertThat(report(Report.Format.HTML)).contains("GPU waiting");
        List<String> rows = report(Report.Format.CSV).lines().toList();
        assertThat(rows.get(0)).endsWith(",waiting_ns,waiting_ns_status,waiting_ns_self,waiting_ns_self_status");
        assertThat(rows.get(1)).endsWith(",39000000,measured,39000000,measured");
    }

    @Test
    void aGpuThatLagsIsTheLimit() throws IOException {
        addFrame(MS, FRAME, "");

        assertThat(text()).contains("Limited by the GPU: of a 40.00 ms frame, the GPU works for 39.00 ms");
    }

    @Test
    void theAgentTellsASleepInASampleFromWork() throws IOException {
        for (int index = 0; index < 3; index++) {
            addFrame(39 * MS, FRAME, "");
            lines.add("{'type':'swap','index':%s,'start':%s,'duration':%s,'busy':%s}"
                    .formatted(index, index * FRAME, FRAME, 2 * MS));
        }

        assertThat(text()).contains("Limited by neither", "is busy for 2.00 ms");
    }

    @Test
    void aVerdictOnEstimatesIsMarked() throws IOException {
        addFrame(MS, FRAME, "estimated");

        assertThat(text()).contains("Limited by the GPU (from estimated times)", "works for ~39.00 ms");
    }

    @Test
    void suspectTimesGiveNoVerdict() throws IOException {
        addFrame(MS, FRAME, "suspect");

        assertThat(text()).contains("the limit is unknown").doesNotContain("Limited by");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 36_500})
    void aTimeFarBeyondTheWallClockIsMarkedAndLeftOut(int days) throws IOException {
        addFrame(MS, FRAME, "");
        addFrame(MS, Duration.ofDays(days).toNanos(), "");

        assertThat(text().lines().filter(line -> line.matches(".*(GPUTime|GPU time) .*\\d ms.*")))
                .isNotEmpty()
                .allMatch(line -> line.matches(".*( +40\\.00 ms){3}.*"));
        assertThat(text()).contains("far more time than had passed");
        assertThat(report(Report.Format.CSV))
                .contains("" + 2 * FRAME)
                .doesNotContain("" + Duration.ofDays(days).toNanos())
                .doesNotContain("" + Duration.ofDays(2L * days).toNanos());
    }

    private void addFrame(long cpu, long gpu, String status) {
        String value = status.isEmpty() ? "" + gpu : "[" + gpu + ",0]";
        String doubts = status.isEmpty() ? "" : ",'doubts':[{'status':'" + status + "','reason':'why'}]";
        lines.add("{'type':'frame','index':%s,'start':%s,'duration':%s,'gpu':%s,"
                        .formatted(frames, frames * FRAME, FRAME, gpu)
                + "'samples':[{'name':'scene','cpu':%s,'values':[%s,%s]}],'runs':[[0,0,%s,0,%s]]%s}"
                        .formatted(cpu, value, 2 * gpu, cpu, gpu, doubts));
        frames++;
    }

    private String text() throws IOException {
        return report(Report.Format.TEXT);
    }

    private String report(Report.Format format) throws IOException {
        Path file = Files.writeString(
                folder.resolve("old.gpa"), String.join("\n", lines).replace('\'', '"') + "\n");
        StringWriter out = new StringWriter();
        Report.of(file).write(format, out);
        return out.toString();
    }
}
