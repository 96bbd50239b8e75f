package io.github.gpa4j.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.Results;
import io.github.gpa4j.report.internal.shared.AgentRecording;
import io.github.gpa4j.testkit.Allocations;
import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecorderTest {
    private final Game game = new Game();

    @TempDir
    private Path folder;

    @AfterEach
    void closeGame() {
        game.close();
    }

    @Test
    void keepsFramesWithTheirDeviceAndCounters() throws IOException {
        Path file = folder.resolve("game.gpa");
        try (Recorder recorder = Recorder.toFile(game.gpa, file)) {
            game.play(20, recorder);
            assertThat(recorder.droppedFrames()).isZero();
        }

        assertThat(Recordings.warnings(file)).isEmpty();
        assertThat(Recordings.text(file))
                .contains(game.gpa.device().name(), "(simulated)", "not held steady", "Frames: 20\n")
                .contains("Limited by the GPU")
                .contains("\nscene 2.00 ms 5.00 ms 5.00 ms 5.00 ms 5.00 ms 5.00 ms 20 0\n")
                .contains("\n shadows 300 300 300 300 300 300 20 0\n");
        assertThat(Recordings.JSON
                        .readTree(Files.readAllLines(file).get(2))
                        .at("/counters/0/summary")
                        .asText())
                .isEqualTo(game.gpa.counter("GPUTime").summary());
    }

    @Test
    void recordedResultsReportAsTheLiveOnesDo() throws IOException {
        Results results = game.measure(Duration.ofMillis(3));
        Path file = folder.resolve("session.gpa");
        try (Recorder recorder = Recorder.toFile(game.gpa, file)) {
            recorder.add("session", results);
        }

        assertThat(Recordings.as(Report.Format.TEXT, file)).contains(results.toString());
        for (Report.Format format : List.of(Report.Format.CSV, Report.Format.TRACE)) {
            assertThat(Recordings.as(format, file)).isEqualTo(Recordings.as(format, Report.of(results)));
        }
    }

    @Test
    void takingAFrameAllocatesNothing() throws IOException {
        AgentRecording agent = AgentRecording.open(folder.resolve("agent.gpa"));
        AtomicLong bytes = new AtomicLong(-1);
        try (Recorder recorder = Recorder.toFile(game.gpa, folder.resolve("game.gpa"))) {
            game.play(
                    1,
                    frame -> bytes.set(Allocations.inSteadyState(500, () -> {
                        recorder.accept(frame);
                        agent.frame(frame);
                        agent.swap(1, 2, 3, 4, 5, 6, 7, false);
                    })));
            assertThat(recorder.droppedFrames()).isZero();
        }
        agent.finish();
        assertThat(bytes).hasValue(0);
    }

    @Test
    void spikeModeSavesOnlyWhatLedUpToEachSpike() throws IOException {
        Path file = folder.resolve("spikes.gpa");
        // Frames take 5 ms, so a history of 16 ms is three of them.
        try (Recorder recorder = Recorder.spikesToFile(game.gpa, file, Duration.ofMillis(20), Duration.ofMillis(16))) {
            for (int frame = 0; frame < 100; frame++) {
                game.frame(Duration.ofMillis(frame == 30 || frame == 32 || frame == 80 ? 40 : 3), recorder);
            }
        }

        assertThat(Recordings.csv(Report.of(file)).stream()
                        .map(row -> Integer.valueOf(row.get("frame")))
                        .distinct())
                .containsExactly(27, 28, 29, 30, 31, 32, 77, 78, 79, 80);
        assertThat(Recordings.warnings(file)).singleElement().asString().contains("over 20.00 ms");
    }

    @Test
    void aFullDiskDropsAndCountsEveryFrame() throws IOException {
        Path full = Path.of("/dev/full");
        Assumptions.assumeTrue(Files.isWritable(full), "Only Linux has a device that is always full.");
        Recorder recorder = Recorder.toFile(game.gpa, full);
        game.play(25, recorder);
        recorder.close();

        assertThat(recorder.droppedFrames()).isEqualTo(25);
        assertThat(recorder.failure().orElseThrow()).contains("Cannot write /dev/full");
    }

    @Test
    void anInterruptedThreadStillClosesTheFileAndLaterFramesAreCounted() throws IOException {
        Path file = folder.resolve("game.gpa");
        Recorder recorder = Recorder.toFile(game.gpa, file);
        game.play(5, recorder);
        Thread.currentThread().interrupt();
        recorder.close();
        assertThat(Thread.interrupted()).isTrue();
        game.play(2, recorder);
        recorder.close();

        assertThat(Recordings.warnings(file)).isEmpty();
        assertThat(Recordings.text(file)).contains("Frames: 5\n");
        assertThat(recorder.droppedFrames()).isEqualTo(2);
    }

    @Test
    void aFileTakesOneRecorderAtATime() throws IOException {
        Path file = folder.resolve("game.gpa");
        try (Recorder first = Recorder.toFile(game.gpa, file)) {
            game.play(20, first);
            Outcome other = ChildJvm.on(DriverSetup.inherited()).run(Killed.class, file.toString());

            assertThat(other.toString()).contains("another recorder is writing it");
            assertThatThrownBy(() -> Recorder.toFile(game.gpa, file))
                    .isInstanceOf(IOException.class)
                    .hasMessageContainingAll(file.toString(), "another recorder is writing it");
        }
        assertThat(Recordings.csv(Report.of(file))).hasSize(2 * 20);

        try (Recorder next = Recorder.toFile(game.gpa, file)) {
            game.play(1, next);
        }
        assertThat(Recordings.csv(Report.of(file))).hasSize(2);
    }

    @Test
    void badArgumentsAreRefusedBeforeTheFileIsTouched() throws IOException {
        Path file = Files.writeString(folder.resolve("kept.gpa"), "kept");

        assertThatThrownBy(() -> Recorder.spikesToFile(game.gpa, file, Duration.ZERO, Duration.ofSeconds(1)))
                .hasMessageContaining("The threshold is");
        assertThatThrownBy(() -> Recorder.spikesToFile(game.gpa, file, Duration.ofMillis(9), Duration.ofDays(1)))
                .hasMessageContaining("The history is");
        assertThatThrownBy(() -> Recorder.toFile(game.gpa, folder.resolve("no/such.gpa")))
                .hasMessageContainingAll("such.gpa", "its folder does not exist");
        assertThat(file).hasContent("kept");
    }

    @Test
    void aKilledProcessLeavesItsFramesEvenOnARuntimeWithoutFlightRecorder() throws IOException {
        Path file = folder.resolve("killed.gpa");
        Outcome outcome = ChildJvm.on(DriverSetup.inherited())
                .option("--limit-modules=java.base")
                .run(Killed.class, file.toString());

        assertThat(outcome.exitCode()).as(outcome.toString()).isEqualTo(Killed.STATUS);
        assertThat(outcome.out()).contains("Add the module jdk.jfr");
        assertThat(Recordings.warnings(file)).anyMatch(warning -> warning.contains("truncated"));
        List<CSVRecord> rows = Recordings.csv(Report.of(file));
        assertThat(rows.size()).isGreaterThanOrEqualTo(2 * Killed.FRAMES);
        assertThat(rows).allMatch(row -> row.get("VerticesSubmitted").equals("300"));
    }

    /** Records until enough is on the disk, and then stops dead with the recorder open. */
    static final class Killed {
        static final int STATUS = 9;
        static final int FRAMES = 200;

        public static void main(String[] args) throws IOException {
            Game game = new Game();
            Recorder flight = Recorder.toFlightRecorder();
            System.out.println(flight.failure().orElse(""));
            Path file = Path.of(args[0]);
            Recorder recorder = Recorder.toFile(game.gpa, file);
            while (Files.readAllLines(file).size() < FRAMES + 5) {
                game.play(20, recorder.andThen(flight));
            }
            Runtime.getRuntime().halt(STATUS);
        }
    }
}
