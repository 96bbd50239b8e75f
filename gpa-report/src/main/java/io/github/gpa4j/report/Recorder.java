package io.github.gpa4j.report;

import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.Platform;
import io.github.gpa4j.report.internal.format.Losses;
import io.github.gpa4j.report.internal.jfr.FlightEvents;
import io.github.gpa4j.report.internal.model.EntrySink;
import io.github.gpa4j.report.internal.model.Loss;
import io.github.gpa4j.report.internal.record.Entry;
import io.github.gpa4j.report.internal.record.Pump;
import io.github.gpa4j.report.internal.record.Pumps;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Records frames and results on a thread of its own. Hand it to {@link FrameProfiler#poll} in every frame:
 *
 * <pre>{@code
 * try (Recorder recorder = Recorder.toFile(gpa, Path.of("game.gpa"))) {
 *     while (running) {
 *         render(profiler);
 *         profiler.endFrame();
 *         profiler.poll(recorder);
 *     }
 *     profiler.await(Duration.ofSeconds(1), recorder);
 * }
 * }</pre>
 *
 * <p>Taking a frame never waits, locks or throws, and allocates only when a very large frame makes the queue grow. When
 * the disk is slow or full, frames are dropped and counted. Lines reach the operating system within about 10 ms, so a
 * killed process leaves a readable recording. Make a recorder on the thread of its context; after that any thread may
 * use it.
 */
public final class Recorder implements Consumer<Frame>, AutoCloseable {
    private static final Duration MAX_DURATION = Duration.ofHours(1);

    private final Pump pump;

    private Recorder(Pump pump, Platform platform) {
        this.pump = pump;
        pump.offer(new Entry(Loss.RESULTS, 1, sink -> sink.platform(platform)));
    }

    /**
     * Starts recording to a file, which is replaced if it exists. By custom its name ends in {@code .gpa}.
     *
     * @throws IOException if the file cannot be made, or another recorder is writing it
     */
    public static Recorder toFile(GpaContext gpa, Path file) throws IOException {
        Platform platform = Platform.of(gpa.device(), gpa.clocks());
        return new Recorder(Pumps.toFile(file), platform);
    }

    /**
     * Starts recording spikes alone. The latest frames are kept in memory, and saved when one passes the threshold.
     *
     * @param threshold the longest frame time or GPU time that is no spike
     * @param history how much of the run before each spike to save with it
     * @throws IllegalArgumentException if the threshold is not positive, or either is negative or over an hour
     * @throws IOException if the file cannot be made, or another recorder is writing it
     */
    public static Recorder spikesToFile(GpaContext gpa, Path file, Duration threshold, Duration history)
            throws IOException {
        if (threshold.isNegative() || threshold.isZero() || threshold.compareTo(MAX_DURATION) > 0) {
            throw new IllegalArgumentException("The threshold is " + threshold
                    + "; give more than zero and at most an hour, such as Duration.ofMillis(33).");
        }
        if (history.isNegative() || history.compareTo(MAX_DURATION) > 0) {
            throw new IllegalArgumentException(
                    "The history is " + history + "; give zero to an hour, such as Duration.ofSeconds(3).");
        }
        Platform platform = Platform.of(gpa.device(), gpa.clocks());
        return new Recorder(Pumps.spikesToFile(file, threshold.toNanos(), history.toNanos()), platform);
    }

    /**
     * Starts committing JDK Flight Recorder events, which go into whatever flight recordings are running. On a runtime
     * without the {@code jdk.jfr} module, the recorder does nothing and {@link #failure} says so.
     */
    public static Recorder toFlightRecorder() {
        Losses losses = new Losses();
        Optional<EntrySink> events = FlightEvents.sink(true);
        if (events.isEmpty()) {
            losses.fail(FlightEvents.ABSENT);
        }
        return new Recorder(Pump.to(events.orElse(new EntrySink() {}), losses), Platform.UNKNOWN);
    }

    /** Copies a frame, to be written later. Never waits or throws. */
    @Override
    public void accept(Frame frame) {
        pump.offer(frame);
    }

    /**
     * Adds the results of a session, to be written later. Never waits.
     *
     * @param label what was measured. Results under one label are repeats of one measurement: reports give their
     *     statistics, and a comparison needs several to tell a change from noise.
     * @throws IllegalArgumentException if the label is empty
     */
    public void add(String label, Results results) {
        Objects.requireNonNull(results, "results");
        if (label.isEmpty()) {
            throw new IllegalArgumentException("The label is empty; name what was measured, such as \"main menu\".");
        }
        pump.offer(new Entry(Loss.RESULTS, 1, sink -> sink.capture(Capture.of(label, results))));
    }

    /**
     * Returns how many frames and sets of results were dropped: the disk was slow or full, they were too large, or this
     * was closed.
     */
    public long droppedFrames() {
        Losses losses = pump.losses();
        return losses.of(Loss.FRAMES) + losses.of(Loss.RESULTS) + losses.of(Loss.OVERSIZED);
    }

    /** Returns the first thing that went wrong, such as a full disk. It is also logged. */
    public Optional<String> failure() {
        return pump.losses().failure();
    }

    /**
     * Writes what is left and closes the file. It gives up after 10 seconds of waiting for the disk, or two minutes in
     * all. A second call does nothing.
     */
    @Override
    public void close() {
        pump.close();
    }
}
