package io.github.gpa4j.report;

import static io.github.gpa4j.report.Recordings.MS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.gpa4j.report.internal.shared.LiveReport;
import io.github.gpa4j.report.internal.shared.calls.AgentStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The test's own process stands in for the game, so that the recording counts as live however slow the machine is. */
@Timeout(180)
class LiveReportTest {
    private static final String START = Recordings.HEADER + Recordings.COUNTERS + status(0, true);

    private Path file;
    private LiveReport live;

    @BeforeEach
    void follow(@TempDir Path folder) throws IOException {
        file = Files.writeString(folder.resolve("game.gpa"), START);
        live = LiveReport.of(file);
    }

    @AfterEach
    void stop() {
        live.close();
    }

    private static String status(long startedEarlierMillis, boolean watching) {
        AgentStatus self = AgentStatus.here(watching, List.of(), "");
        return "{\"type\":\"status\",\"process\":" + self.process() + ",\"processStart\":"
                + (self.processStartMillis() - startedEarlierMillis) + ",\"watching\":" + watching + "}\n";
    }

    /** Returns frames that begin 20 ms apart. */
    private static String frames(int from, int to, long millis) {
        return IntStream.range(from, to)
                .mapToObj(i -> Recordings.frame(i, i * 20 * MS, millis * MS))
                .collect(Collectors.joining());
    }

    private void append(String text) throws IOException {
        Files.writeString(file, text, StandardOpenOption.APPEND);
    }

    private JsonNode await(Predicate<JsonNode> wanted) throws Exception {
        while (true) {
            JsonNode update = Recordings.JSON.readTree(live.update(""));
            if (wanted.test(update)) {
                return update;
            }
            Thread.sleep(20);
        }
    }

    private JsonNode awaitFrames(int count) throws Exception {
        return await(update -> update.at("/report/frameCount").asInt(-1) == count);
    }

    private JsonNode awaitState(String state) throws Exception {
        return await(update -> update.get("state").asText().equals(state));
    }

    @Test
    void theGamesStatusSaysHowTheExperimentsStand() throws Exception {
        assertThat(await(update -> update.has("game")).at("/game/experiments").textValue())
                .isEmpty();

        append(status(0, true).replace("}", ",\"experiments\":\"They have ended.\"}") + frames(0, 1, 10));
        assertThat(awaitFrames(1).at("/game/experiments").asText()).isEqualTo("They have ended.");
    }

    @Test
    void theOneFrameThatExperimentsLeaveUndisturbedGivesNoVerdict() throws Exception {
        String swap = "{\"type\":\"swap\",\"index\":%s,\"start\":%s,\"duration\":%s,\"busy\":%s,\"disturbed\":%s}\n";
        append(IntStream.range(0, 200)
                .mapToObj(i -> swap.formatted(i, i * 20 * MS, 20 * MS, MS, i >= 100 && i != 190)
                        + (i < 100 || i == 190 ? frames(i, i + 1, 20) : ""))
                .collect(Collectors.joining()));
        JsonNode report = awaitFrames(200).get("report");

        assertThat(report.get("verdict").asText()).startsWith("Limited by the GPU");
        assertThat(report.at("/recent/verdict").asText()).startsWith("Too few");
    }

    @Test
    void aLineThatIsHalfWrittenIsWaitedFor() throws Exception {
        String third = frames(2, 3, 10);
        append(frames(0, 2, 10) + third.substring(0, 30));
        assertThat(awaitFrames(2).at("/report/warnings")).isEmpty();

        append(third.substring(30));
        assertThat(awaitFrames(3).at("/report/warnings")).isEmpty();

        append("not JSON\n" + frames(3, 4, 10));
        assertThat(awaitFrames(4).at("/report/warnings/0").asText()).startsWith("A line was skipped: line 7");
    }

    @Test
    void aLongRunShowsItsLatestFramesAndAnyOfThemCanBeOpened() throws Exception {
        append(frames(0, 29_900, 10) + frames(29_900, 30_000, 18));
        JsonNode report = awaitFrames(30_000).get("report");

        // The chart has 20 seconds, and the figures one.
        assertThat(report.get("points").size()).isEqualTo(1000);
        assertThat(report.at("/frameMeasures/0/median").asLong()).isEqualTo(18 * MS);
        assertThat(report.get("frames")).isEmpty();
        JsonNode held = Recordings.JSON.readTree(live.framesUntil(0, 29_000));
        assertThat(held.at("/points/1000/1").asInt()).isEqualTo(29_000);
        assertThat(held.at("/frames/1000/duration").asLong()).isEqualTo(10 * MS);
        assertThat(Recordings.JSON.readTree(live.framesUntil(0, 5000)).get("points"))
                .as("frames that were let go")
                .isEmpty();
    }

    @Test
    void aFrameCountsOnceWhenItsSamplesComeAfterALook() throws Exception {
        append("{\"type\":\"swap\",\"index\":0,\"start\":0,\"duration\":10000000}\n");
        awaitFrames(1);
        append(frames(0, 2, 10));

        JsonNode update = await(found -> found.at("/report/points").size() == 2);
        assertThat(update.at("/report/frameCount").asInt()).isEqualTo(2);
    }

    @Test
    void theEndBringsTheStoredReportAndThenNothingMore() throws Exception {
        append(frames(0, 5, 10) + status(0, false));
        assertThat(awaitState("paused").at("/game/watching").asBoolean(true)).isFalse();
        append(Recordings.END);
        JsonNode ended = awaitState("ended");

        assertThat(ended.has("game")).isFalse();
        assertThat(ended.at("/report/frames")).hasSize(5);
        assertThat(live.storedPage()).isEqualTo(Recordings.as(Report.Format.HTML, file));
        assertThat(live.update(ended.get("version").asText())).doesNotContain("\"report\"");
    }

    @Test
    void aGameWhoseProcessIdHasGoneToAnotherCountsAsKilled() throws Exception {
        append(frames(0, 5, 10) + status(60_000, true));
        JsonNode killed = awaitState("killed");

        assertThat(live.game()).isEmpty();
        assertThat(killed.at("/report/warnings/0").asText()).contains("truncated");
    }

    @Test
    void aRecordingThatIsReplacedOrCutIsReadAnew() throws Exception {
        append(frames(0, 5, 10));
        awaitFrames(5);

        Files.writeString(file, START + frames(0, 9, 12));
        JsonNode longer = awaitFrames(9);
        assertThat(longer.get("recording").asInt()).isPositive();
        assertThat(longer.at("/report/frameMeasures/0/median").asLong()).isEqualTo(12 * MS);
        assertThatThrownBy(() -> live.framesUntil(0, 4)).hasMessageContaining("replaced");

        Files.writeString(file, START + frames(0, 3, 12));
        awaitFrames(3);
        Files.delete(file);
        assertThat(awaitState("deleted").at("/report/frameCount").asInt()).isEqualTo(3);

        Files.writeString(file, "some notes\n");
        JsonNode foreign = awaitState("unreadable");
        assertThat(foreign.get("sentence").asText()).contains("is not a gpa4j recording");
        assertThat(foreign.has("report")).isFalse();
        Files.writeString(file, START + frames(0, 2, 12));
        awaitFrames(2);
    }

    @Test
    void theRecordingOfAnEarlierRunIsNotShownAsTheNext() throws Exception {
        live.close();
        append(frames(0, 5, 10) + Recordings.END);
        live = LiveReport.ofNext(file);
        Thread.sleep(200);
        assertThat(live.update("")).contains("\"waiting\"");

        Files.writeString(file, START + frames(0, 2, 12));
        awaitFrames(2);
    }
}
