package io.github.gpa4j.report.internal.shared;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.gpa4j.internal.shared.capture.Values;
import io.github.gpa4j.report.internal.format.Json;
import io.github.gpa4j.report.internal.format.RecordingFile;
import io.github.gpa4j.report.internal.html.PageTemplate;
import io.github.gpa4j.report.internal.html.ReportData;
import io.github.gpa4j.report.internal.live.FollowedRecording;
import io.github.gpa4j.report.internal.live.Follower;
import io.github.gpa4j.report.internal.live.RecordingState;
import io.github.gpa4j.report.internal.shared.calls.AgentStatus;
import io.github.gpa4j.report.internal.summary.RecentFrames;
import io.github.gpa4j.report.internal.summary.Summary;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The page of a recording that may still grow, and the JSON that keeps it up to date. Thread-safe. Answers are made in
 * memory, so that a slow browser holds nothing up.
 */
public final class LiveReport implements AutoCloseable {
    private final Path file;
    private final Follower follower;
    private String wholeVersion = "";
    private String wholeRun = "";
    private volatile boolean owesEnd;

    private LiveReport(Path file, Follower follower) {
        this.file = file;
        this.follower = follower;
    }

    /**
     * Follows what a file holds now, and whatever replaces that.
     *
     * @throws IOException if there is no such file, or it is foreign or newer
     */
    public static LiveReport of(Path file) throws IOException {
        RecordingFile recording = RecordingFile.at(file);
        if (Files.size(file) > 0) {
            recording.checkHeader();
        }
        return new LiveReport(file, Follower.start(file, false));
    }

    /** Follows the recording that is about to be written to a file. */
    public static LiveReport ofNext(Path file) {
        return new LiveReport(file, Follower.start(file, true));
    }

    /** Returns the page, which has no figures until it asks for an {@link #update}. */
    public static String page() throws IOException {
        PageTemplate page = PageTemplate.live();
        return page.head() + "null" + page.tail();
    }

    /** Returns the agent's status, while the game that writes the recording runs on this machine. */
    public Optional<AgentStatus> game() throws IOException {
        return follower.inspect(FollowedRecording::game);
    }

    /** Returns whether a page was last told of a run that goes on, and so has yet to be given the whole of it. */
    public boolean owesEnd() {
        return owesEnd;
    }

    /**
     * Returns the recording's state, and its figures: those of the latest frames, or once it is over the whole report.
     *
     * @param shownVersion the version that the page has; the figures are left out if they are still the same
     */
    public String update(String shownVersion) throws IOException {
        return answer(shownVersion, true);
    }

    /** Like {@link #update}, with no figures until the run is over. */
    public String state(String shownVersion) throws IOException {
        return answer(shownVersion, false);
    }

    private String answer(String shownVersion, boolean withRecent) throws IOException {
        Update update = follower.inspect(recording -> {
            Update status = Update.of(recording);
            boolean wanted = withRecent
                    && !status.version().equals(shownVersion)
                    && status.state().hasFigures()
                    && !status.state().isOver();
            return wanted ? status.with(recent(recording, Long.MAX_VALUE, false)) : status;
        });
        if (update.state().isOver() && !update.version().equals(shownVersion)) {
            update = update.with(wholeRun(update.version()));
        }
        owesEnd = update.state() == RecordingState.READING || update.state().isRunning();
        return update.json();
    }

    /**
     * Returns the figures of the latest frames up to one of them, with the samples of each.
     *
     * @param number that of the recording which the page shows
     * @throws IllegalArgumentException if another recording has taken its place
     */
    public String framesUntil(int number, long index) throws IOException {
        return follower.inspect(recording -> {
            if (recording.number() != number) {
                throw new IllegalArgumentException("That frame is gone, since the recording has been replaced.");
            }
            return recent(recording, index, true);
        });
    }

    private String recent(FollowedRecording recording, long lastIndex, boolean withDetails) throws IOException {
        Summary summary = recording.summary();
        RecentFrames.Window window = recording.recent().until(lastIndex, summary.platform());
        StringWriter json = new StringWriter();
        ReportData.writeRecent(String.valueOf(file.getFileName()), summary, window, withDetails, json);
        return json.toString();
    }

    /** Returns the stored report of all that the file holds now. */
    public synchronized String storedPage() throws IOException {
        PageTemplate page = PageTemplate.report();
        return page.head() + readWhole() + page.tail();
    }

    private String readWhole() throws IOException {
        RecordingFile source = RecordingFile.at(file);
        StringWriter json = new StringWriter();
        ReportData data = new ReportData(source.name(), Summary.of(source, done -> {}), json, "");
        source.play(data, done -> {});
        data.end();
        return json.toString();
    }

    /** Several pages share the result. */
    private synchronized String wholeRun(String version) throws IOException {
        if (!version.equals(wholeVersion)) {
            wholeRun = readWhole();
            wholeVersion = version;
        }
        return wholeRun;
    }

    @Override
    public void close() {
        follower.close();
    }

    /** One answer to the page. Its report is JSON, or empty. */
    private record Update(
            RecordingState state,
            String sentence,
            int number,
            long position,
            Optional<AgentStatus> game,
            String report) {
        static Update of(FollowedRecording recording) {
            RecordingState state = recording.state();
            String sentence = state.sentence() + recording.failure();
            return new Update(state, sentence, recording.number(), recording.position(), recording.game(), "");
        }

        Update with(String figures) {
            return new Update(state, sentence, number, position, game, figures);
        }

        String version() {
            return state.hasFigures() ? number + "-" + position + (state.isOver() ? "-whole" : "") : "";
        }

        String json() throws IOException {
            StringWriter text = new StringWriter();
            try (JsonGenerator json = Json.FACTORY.createGenerator(text)) {
                json.writeStartObject();
                json.writeStringField("state", Values.word(state));
                json.writeStringField("title", state.title());
                json.writeStringField("sentence", sentence);
                json.writeBooleanField("over", state.isOver());
                json.writeNumberField("recording", number);
                json.writeStringField("version", version());
                if (game.isPresent()) {
                    json.writeObjectFieldStart("game");
                    json.writeBooleanField("watching", game.orElseThrow().watching());
                    Json.texts(json, "counters", game.orElseThrow().counters());
                    json.writeStringField("experiments", game.orElseThrow().experiments());
                    json.writeEndObject();
                }
                if (!report.isEmpty()) {
                    json.writeFieldName("report");
                    json.writeRawValue(report);
                }
                json.writeEndObject();
            }
            return text.toString();
        }
    }
}
