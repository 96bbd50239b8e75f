package io.github.gpa4j.report;

import static io.github.gpa4j.report.Recordings.MS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.Sample;
import io.github.gpa4j.report.internal.shared.AgentRecording;
import io.github.gpa4j.report.internal.shared.calls.CallErrors;
import io.github.gpa4j.report.internal.shared.calls.CallSummary;
import io.github.gpa4j.report.internal.shared.calls.Draws;
import io.github.gpa4j.report.internal.shared.calls.FunctionCalls;
import io.github.gpa4j.report.internal.shared.calls.ObjectMemory;
import io.github.gpa4j.report.internal.shared.calls.TracedCall;
import io.github.gpa4j.spi.DeviceFacts;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AgentRecordingTest {
    private static String play(AgentRecording recording) {
        Clocks clocks = new Clocks(false, "");
        recording.device(new DeviceFacts("Mesa", "llvmpipe", "4.5", OptionalInt.empty(), false), clocks);
        for (int i = 0; i < 10; i++) {
            recording.swap(i, i * 10 * MS, 10 * MS, 50, 5, -1, -1, false);
        }
        recording.traced(List.of(new TracedCall("main", MS, -1, "glIsTexture", "7", "GL_TRUE")));
        recording.total(calls("so far", 1));
        recording.interval(calls("interval 1", 20));
        recording.total(calls("whole run", 500));
        recording.memory(objects(3, 0));
        recording.memory(objects(2, 4096));
        return recording.finish();
    }

    private static CallSummary calls(String label, long count) {
        return new CallSummary(
                label,
                0,
                100 * MS,
                10,
                false,
                List.of(new FunctionCalls("glClear", count, 0, false)),
                List.of(new Draws("display list", 50, 50, 0, 0)),
                List.of(new CallErrors("glClear", "GL_INVALID_VALUE", 1, "Game.main")),
                List.of("Counting only."));
    }

    private static ObjectMemory objects(long nanos, long bytes) {
        List<ObjectMemory.Item> largest =
                bytes == 0 ? List.of() : List.of(new ObjectMemory.Item("texture", 7, bytes, "32x32"));
        return new ObjectMemory(
                nanos,
                List.of(new ObjectMemory.Kind("texture", largest.size(), bytes, 2)),
                largest,
                OptionalLong.empty());
    }

    @Test
    void theSummaryNeedsNoFileAndNoCounters() throws IOException {
        assertThat(Recordings.squeezed(play(AgentRecording.open(null))))
                .contains("llvmpipe, 4.5", "Frame time 10.00 ms", "Counting only.", "glIsTexture(7) -> GL_TRUE")
                .contains("Function calls a second a frame errors\nglClear 500 5,000 50 1\n")
                .contains("Primitive type draws a frame of unknown size\ndisplay list 50 5 50\n")
                .contains("GL objects at the peak", "texture 7 32x32 4.00 KiB", "never deleted")
                .doesNotContain("so far", "GL time", "Limited by");
    }

    @Test
    void theRecordingGivesTheSameSummary(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("game.gpa");
        String atExit = play(AgentRecording.open(file));

        assertThat(Recordings.as(Report.Format.TEXT, file).replaceFirst("Started: .*\n", ""))
                .isEqualToIgnoringWhitespace(atExit);
        assertThat(Recordings.csv(Report.of(file))).hasSize(10);
        assertThat(Recordings.as(Report.Format.CSV, Report.of(file).calls())).endsWith("\nglClear,500,5000,50,,,,,1\n");
    }

    @Test
    void aStartThatWasAllTimedDoesNotSetTheGlTimeOfALongRun() throws IOException {
        AgentRecording recording = AgentRecording.open(null);
        for (int i = 0; i < 2000; i++) {
            long glNanos = i < 100 ? 9 * MS : i % 50 == 0 ? MS : -1;
            recording.swap(i, i * 10 * MS, 10 * MS, 50, 5, glNanos, -1, false);
        }

        // The mean is (100 * 9 + 1900 * 1) / 2000, and the median follows it.
        assertThat(Recordings.squeezed(recording.finish())).contains("GL time ~1.40 ms ~1.00 ms");
    }

    @Test
    void aFrameOfManyDrawsIsCutToTheDearest() throws IOException {
        AgentRecording recording = AgentRecording.open(null);
        try (Game game = new Game()) {
            recording.results("draw by draw", game.gpa.measure(game.counters, pass -> {
                for (int i = 1; i <= 100; i++) {
                    try (Sample draw = pass.beginSample("draw " + i + ".")) {
                        game.gpu.elapse(Duration.ofMillis(i));
                    }
                }
            }));
        }

        String text = Recordings.squeezed(recording.finish());
        assertThat(text).contains("highest 40 of 100", "left out\ndraw 100. 100.00 ms", "draw 61. 61.00 ms");
        assertThat(text).doesNotContain("draw 60. 60.00 ms");
    }
}
