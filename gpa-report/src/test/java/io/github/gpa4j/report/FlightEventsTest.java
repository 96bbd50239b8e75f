package io.github.gpa4j.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.report.internal.jfr.FlightEvents;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlightEventsTest {
    @TempDir
    private Path folder;

    private List<RecordedEvent> during(Callable<?> work) throws Exception {
        try (Recording recording = new Recording()) {
            recording.start();
            work.call();
            recording.stop();
            recording.dump(folder.resolve("run.jfr"));
        }
        return RecordingFile.readAllEvents(folder.resolve("run.jfr"));
    }

    private static List<RecordedEvent> named(String type, List<RecordedEvent> events) {
        return events.stream()
                .filter(event -> event.getEventType().getName().equals(type))
                .toList();
    }

    @Test
    void aRunningGameGivesFramesSamplesAndValues() throws Exception {
        List<RecordedEvent> events = during(() -> {
            try (Game game = new Game();
                    Recorder recorder = Recorder.toFlightRecorder()) {
                game.play(3, recorder);
                return null;
            }
        });

        assertThat(named("gpa4j.Frame", events))
                .hasSize(3)
                .allMatch(frame -> frame.getDuration("gpuTime").equals(Duration.ofMillis(5)));
        assertThat(named("gpa4j.Sample", events))
                .filteredOn(sample -> sample.getString("path").equals("scene/shadows"))
                .hasSize(3)
                .allMatch(sample -> sample.getDuration("gpuTime").equals(Duration.ofMillis(3)));
        assertThat(named("gpa4j.CounterValue", events)).hasSize(12);
    }

    @Test
    void aSuspectTimeOfARecordingIsNoNumber() throws Exception {
        List<RecordedEvent> events = during(() -> {
            Report.of(Recordings.sample()).commitFlightEvents();
            return null;
        });

        assertThat(named("gpa4j.Frame", events))
                .extracting(frame -> frame.getLong("gpuTime"))
                .containsExactlyInAnyOrder(8_000_000L, Long.MIN_VALUE, 10_000_000L);
    }

    @Test
    void anEventLiesWhereItsFrameRanAndNotWhereItWasCommitted() throws Exception {
        Instant[] bracket = new Instant[2];
        List<RecordedEvent> events = during(() -> {
            bracket[0] = Instant.now();
            long start = System.nanoTime();
            bracket[1] = Instant.now();
            Thread.sleep(400);
            Capture.Timing timing = new Capture.Timing(0, start, 16_000_000, 9e6, false, false);
            FlightEvents.sink(true)
                    .orElseThrow()
                    .capture(new Capture("", timing, List.of(), List.of(), List.of(), Map.of()));
            return null;
        });

        RecordedEvent frame = named("gpa4j.Frame", events).get(0);
        assertThat(frame.getStartTime()).isBetween(bracket[0].minusMillis(200), bracket[1].plusMillis(200));
        assertThat(frame.getDuration().toNanos()).isCloseTo(16_000_000, withinPercentage(10));
    }
}
