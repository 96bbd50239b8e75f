package io.github.gpa4j.report.internal.live;

import io.github.gpa4j.report.internal.format.RecordingReader;
import io.github.gpa4j.report.internal.shared.calls.AgentStatus;
import io.github.gpa4j.report.internal.summary.RecentFrames;
import io.github.gpa4j.report.internal.summary.Summary;
import io.github.gpa4j.report.internal.summary.SummaryLimits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What has been read of one recording, from its first line on. Use it only inside {@link Follower#inspect}. */
public final class FollowedRecording {
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(3);

    /** A reader that is further behind than this would show old frames as if they were new. */
    private static final long MAX_UNREAD_BYTES = 4 << 20;

    private final Path file;
    private final int number;
    private final RecentFrames recent = new RecentFrames();
    private final Summary summary = new Summary(SummaryLimits.LIVE, recent);
    private @Nullable RecordingReader reader;
    private String failure = "";
    private boolean caughtUp;
    private boolean seenAlive;
    private long position;
    private long grewNanos = System.nanoTime() - QUIET_NANOS;
    private long frameNanos = System.nanoTime();
    private long lastFrame = -1;

    FollowedRecording(Path file, int number) {
        this.file = file;
        this.number = number;
    }

    /** Reads for as long as the stream gives lines. */
    void read(GrowingFile bytes) throws IOException {
        RecordingReader opened = RecordingReader.of(file, bytes, summary);
        reader = opened;
        opened.read();
    }

    void advanced(long newPosition) {
        // What was there from the start says nothing of a writer, unless the file is fresh.
        if (caughtUp || (position == 0 && isFresh())) {
            grewNanos = System.nanoTime();
        }
        position = newPosition;
        noteFrames();
    }

    void reachedEnd() {
        caughtUp = true;
        noteFrames();
    }

    void failed(String why) {
        failure = why;
    }

    private boolean isFresh() {
        return System.currentTimeMillis() - file.toFile().lastModified() < TimeUnit.NANOSECONDS.toMillis(QUIET_NANOS);
    }

    private void noteFrames() {
        if (recent.lastIndex() != lastFrame
                || !agent().map(AgentStatus::watching).orElse(true)) {
            lastFrame = recent.lastIndex();
            frameNanos = System.nanoTime();
        }
    }

    /** Returns the state as it is now. */
    public RecordingState state() {
        if (!failure.isEmpty()) {
            return RecordingState.UNREADABLE;
        }
        if (reader == null) {
            return RecordingState.WAITING;
        }
        if (!file.toFile().exists()) {
            return RecordingState.DELETED;
        }
        if (file.toFile().length() - position > MAX_UNREAD_BYTES || !(caughtUp || isGrowing())) {
            return RecordingState.READING;
        }
        if (reader.ended()) {
            return RecordingState.ENDED;
        }
        boolean alive = game().isPresent();
        seenAlive |= alive;
        // A game in a container has another process id here, so only the file's growth shows that it runs.
        if (!alive && (seenAlive ? position == file.toFile().length() : !isGrowing())) {
            return agent().isPresent() ? RecordingState.KILLED : RecordingState.QUIET;
        }
        if (!agent().map(AgentStatus::watching).orElse(true)) {
            return RecordingState.PAUSED;
        }
        return System.nanoTime() - frameNanos < QUIET_NANOS ? RecordingState.LIVE : RecordingState.STALLED;
    }

    private boolean isGrowing() {
        return System.nanoTime() - grewNanos < QUIET_NANOS;
    }

    private Optional<AgentStatus> agent() {
        return summary.agent().status();
    }

    /** Returns the agent's status, if its game is still running on this machine and writing this recording. */
    public Optional<AgentStatus> game() {
        return agent().filter(status -> reader != null && !reader.ended() && status.isAlive());
    }

    /** Returns why the file cannot be read, or nothing. */
    public String failure() {
        return failure;
    }

    /** Returns how many recordings the file held before this one. */
    public int number() {
        return number;
    }

    /** Returns how many bytes have been read. */
    public long position() {
        return position;
    }

    /** Returns the whole run so far. */
    public Summary summary() {
        if (reader != null) {
            summary.setSourceWarnings(reader.damageSoFar());
        }
        return summary;
    }

    /** Returns the latest frames. */
    public RecentFrames recent() {
        return recent;
    }
}
