package io.github.gpa4j.report;

import static io.github.gpa4j.report.Recordings.MS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.Results;
import io.github.gpa4j.report.internal.shared.AgentRecording;
import io.github.gpa4j.report.internal.shared.calls.CallSummary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.IntToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComparisonTest {
    @TempDir
    private Path folder;

    private int files;

    private Path frames(int count, IntToLongFunction duration) throws IOException {
        return Recordings.write(folder.resolve(files++ + ".gpa"), count, duration);
    }

    private Path noisy(long seed, double millis, double deviation) throws IOException {
        Random random = new Random(seed);
        return frames(600, i -> Math.round((millis + deviation * random.nextGaussian()) * MS));
    }

    private static Comparison compare(Path before, Path after, double threshold, String... only) throws IOException {
        return Comparison.of(Report.of(before), Report.of(after), threshold, only);
    }

    private Path edited(Path file, String from, String to) throws IOException {
        return Files.writeString(
                folder.resolve(files++ + ".gpa"), Files.readString(file).replace(from, to));
    }

    @Test
    void onlyARisePastBothTheThresholdAndTheNoiseIsARegression() throws IOException {
        Path base = noisy(1, 10, 0.5);

        assertThat(compare(base, noisy(2, 11, 0.5), 0.05).regressed()).isTrue();
        assertThat(compare(base, noisy(3, 10.3, 0.5), 0.05).regressed()).isFalse();
        assertThat(compare(base, noisy(3, 10.3, 0.5), 0.01).regressed()).isTrue();
        assertThat(compare(base, noisy(4, 9, 0.5), 0.05).toString()).contains("improved", "No regression");

        Comparison few =
                compare(frames(6, i -> (i % 2 == 0 ? 6 : 14) * MS), frames(6, i -> (i % 2 == 0 ? 7 : 15) * MS), 0.05);
        assertThat(few.regressed()).isFalse();
        assertThat(few.toString()).contains("within noise", "may hide a regression");
    }

    private Path underAgent(String... notes) throws IOException {
        Path file = folder.resolve(files++ + ".gpa");
        AgentRecording recording = AgentRecording.open(file);
        for (int i = 0; i < 10; i++) {
            recording.swap(i, i * 10 * MS, 10 * MS, 50, 5, -1, -1, false);
        }
        recording.total(
                new CallSummary("total", 0, 100 * MS, 10, false, List.of(), List.of(), List.of(), List.of(notes)));
        recording.finish();
        return file;
    }

    @Test
    void differentModesOfTheAgentAreWarnedOf() throws IOException {
        Path counted = underAgent("Modes: counting.");

        assertThat(compare(counted, underAgent("Modes: counting, timing."), 0.05)
                        .warnings())
                .anyMatch(warning -> warning.contains("Old: counting. New: counting, timing."));
        assertThat(compare(counted, frames(10, i -> 10 * MS), 0.05).warnings())
                .anyMatch(warning -> warning.contains("New: none recorded."));
        assertThat(compare(counted, underAgent("Modes: counting.", "Schedule: for 5 s."), 0.05)
                        .warnings())
                .noneMatch(warning -> warning.contains("modes"));
    }

    @Test
    void exactlyTheThresholdIsAllowed() throws IOException {
        Path base = frames(10, i -> 20 * MS);

        assertThat(compare(base, frames(10, i -> 21 * MS), 0.05, "FrameTime").regressed())
                .isFalse();
        assertThat(Recordings.squeezed(compare(base, frames(10, i -> 22 * MS), 0.05)))
                .contains("REGRESSED (whole frame) Frame time 20.00 ms 22.00 ms +10.0% 0.0%");
    }

    @Test
    void oneStallNeitherCountsAsARegressionNorHidesOne() throws IOException {
        Path steady = frames(600, i -> 10 * MS);
        Path stalled = frames(600, i -> (i == 0 ? 3000 : 10) * MS);

        assertThat(compare(steady, stalled, 0.05).regressed()).isFalse();
        assertThat(compare(stalled, frames(600, i -> (i == 0 ? 3000 : 12) * MS), 0.05)
                        .regressed())
                .isTrue();
        assertThat(compare(steady, frames(600, i -> (i % 20 == 0 ? 40 : 10) * MS), 0.05)
                        .regressed())
                .isTrue();
    }

    @Test
    void suspectValuesCannotFailABuild() throws IOException {
        Path base = frames(40, i -> 10 * MS);
        Path slowed = edited(
                frames(40, i -> (i % 2 == 0 ? 10 : 51) * MS),
                "\"values\":[50000000]}]",
                "\"values\":[[50000000,0]]}],\"intrusive\":true,\"doubts\":[{\"status\":\"suspect\"}]");

        assertThat(Recordings.warnings(slowed)).isEmpty();
        assertThat(compare(base, slowed, 0.05).regressed()).isFalse();
    }

    @Test
    void listsSamplesThatAppearedOrVanishedAndWarnsOfAnotherDevice() throws IOException {
        Path base = frames(10, i -> 10 * MS);
        Comparison comparison = compare(base, edited(edited(base, "scene", "world"), "Card A", "Card B"), 0.05);

        assertThat(comparison.regressed()).isFalse();
        assertThat(comparison.toString()).contains("Appeared: world\n", "Vanished: scene\n");
        assertThat(comparison.warnings()).singleElement().asString().contains("devices differ", "Card A", "Card B");
        assertThat(compare(base, edited(base, "Driver 1", "Driver 2"), 0.05).toString())
                .contains("drivers differ");
    }

    @Test
    void aCapturedFrameThatOnlyOneSideHasIsNamedOnce() throws IOException {
        Path base = frames(10, i -> 10 * MS);
        String draws = IntStream.range(0, 1000)
                .mapToObj(i -> "{\"name\":\"draw " + i + "\",\"cpu\":1,\"values\":[1]}")
                .collect(Collectors.joining(",", "[", "]"));
        String results =
                "{\"type\":\"results\",\"label\":\"frame 7\",\"start\":0,\"runs\":[],\"samples\":" + draws + "}\n";
        Path captured = edited(base, Recordings.END, results + Recordings.END);

        assertThat(compare(base, captured, 0.05).toString())
                .containsOnlyOnce("Appeared: ")
                .contains("Appeared: frame 7: ");
        assertThat(compare(captured, base, 0.05).toString()).containsOnlyOnce("Vanished: ");
    }

    @Test
    void cpuTimeIsJudgedOnlyWhenAskedFor() throws IOException {
        Path base = frames(10, i -> 10 * MS);
        Path slower = edited(base, "\"cpu\":1000000", "\"cpu\":2000000");

        assertThat(Recordings.squeezed(compare(base, slower, 0.05)))
                .contains("changed scene CPU time", "only if asked for: --only CPUTime\n", "No regression");
        assertThat(compare(slower, base, 0.05).toString()).doesNotContain("Note:");
        assertThat(compare(base, slower, 0.05, "cputime").regressed()).isTrue();
        assertThatThrownBy(() -> compare(base, slower, 0.05, "GPUTme")).hasMessageContaining("did you mean 'GPUTime'");
    }

    @Test
    void oneSessionShowsACountButNotATime() throws IOException {
        try (Game game = new Game()) {
            Results fast = game.measure(Duration.ofMillis(3));
            Results slow = game.measure(Duration.ofMillis(6));
            game.gpu.sample("scene").counts("VerticesSubmitted", 100);
            Results heavy = game.measure(Duration.ofMillis(3));

            Comparison once = Comparison.of(Report.of(fast), Report.of(slow), 0.05);
            assertThat(once.regressed()).isFalse();
            assertThat(once.warnings()).singleElement().asString().contains("cannot be told from noise");
            assertThat(Comparison.of(Report.of(fast, fast, fast), Report.of(slow, slow, slow), 0.05)
                            .regressed())
                    .isTrue();
            assertThat(Comparison.of(Report.of(fast), Report.of(heavy), 0.05).regressed())
                    .isTrue();
        }
    }

    @Test
    void anEmptyRecordingCannotPass() {
        assertThatThrownBy(() -> compare(frames(5, i -> MS), frames(0, i -> MS), 0.05))
                .hasMessageContaining("1.gpa holds no frame");
    }

    @Test
    void recordingsWithNothingInCommonCannotPass() throws IOException {
        Path base = frames(10, i -> 10 * MS);
        Path doubted = edited(base, "\"gpu\":", "\"unbalanced\":true,\"gpu\":");

        assertThatThrownBy(() -> compare(base, doubted, 0.05, "CPUTime"))
                .hasMessageContaining("no sample has a trustworthy value of CPUTime in both");
        try (Game game = new Game()) {
            Report session = Report.of(game.measure(Duration.ofMillis(3)));
            assertThatThrownBy(() -> Comparison.of(Report.of(base), session, 0.05))
                    .hasMessageContaining("Nothing can be compared");
        }
    }
}
