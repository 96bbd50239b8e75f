package io.github.gpa4j.report.internal.shared;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.Device;
import io.github.gpa4j.Frame;
import io.github.gpa4j.Results;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.Platform;
import io.github.gpa4j.report.internal.export.TextReport;
import io.github.gpa4j.report.internal.format.Losses;
import io.github.gpa4j.report.internal.model.Loss;
import io.github.gpa4j.report.internal.record.Entry;
import io.github.gpa4j.report.internal.record.Pump;
import io.github.gpa4j.report.internal.record.Pumps;
import io.github.gpa4j.report.internal.shared.activity.FrameActivity;
import io.github.gpa4j.report.internal.shared.calls.AgentStatus;
import io.github.gpa4j.report.internal.shared.calls.CallSummary;
import io.github.gpa4j.report.internal.shared.calls.ObjectMemory;
import io.github.gpa4j.report.internal.shared.calls.TracedCall;
import io.github.gpa4j.report.internal.shared.experiments.PassExperiments;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import io.github.gpa4j.report.internal.shared.passes.CapturedCalls;
import io.github.gpa4j.report.internal.shared.passes.PassList;
import io.github.gpa4j.report.internal.shared.passes.ProgramSource;
import io.github.gpa4j.report.internal.summary.IntervalFrames;
import io.github.gpa4j.report.internal.summary.Summary;
import io.github.gpa4j.report.internal.summary.SummaryLimits;
import io.github.gpa4j.report.internal.tables.CallTables;
import io.github.gpa4j.report.internal.tables.Detail;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Takes all that the agent measures, writes it to a recording if one is wanted, and gives the summary at the end. Every
 * method may be called from any thread, and none but {@link #open} throws.
 */
public final class AgentRecording {
    private final IntervalFrames intervalFrames = new IntervalFrames();
    private final Summary summary = new Summary(SummaryLimits.IN_GAME, intervalFrames);
    /** The summary has a thread of its own, so that a stuck disk costs it nothing. */
    private final Pump toSummary = Pump.inGame(summary, new Losses());

    private final @Nullable Pump toFile;
    private final AtomicLong waitingSource = new AtomicLong();

    /** Results join the summary at the end, since their statistics take several times the room that they do. */
    private final List<Capture> keptResults = new ArrayList<>();

    private long keptWeight;
    private int resultsLeftOut;

    private AgentRecording(@Nullable Pump toFile) {
        this.toFile = toFile;
    }

    /**
     * Starts a recording.
     *
     * @param file where to write it, or null for the summary alone
     * @throws IOException if the file cannot be made
     */
    public static AgentRecording open(@Nullable Path file) throws IOException {
        return new AgentRecording(file == null ? null : Pumps.inGameToFile(file));
    }

    /** Returns the latest interval's tables: its calls, and the GPU's figures of the frames that have come back. */
    public String text(CallSummary calls) {
        return CallTables.of(calls) + intervalFrames.text(TextReport::interval);
    }

    /** Says that an interval began at a time, so that {@link #text} leaves out the frames before it. */
    public void beginInterval(long startNanos) {
        intervalFrames.begin(startNanos);
    }

    /** Says what the agent is doing, for whoever follows the file. */
    public void status(AgentStatus status) {
        if (toFile != null) {
            toFile.offer(new Entry(Loss.RESULTS, 1, sink -> sink.status(status)));
        }
    }

    /** Names the device of an open context. The last call wins. */
    public void device(Device device, Clocks clocks) {
        Platform platform = Platform.of(device, clocks);
        offer(sink -> sink.platform(platform));
    }

    /** Adds a frame of the frame profiler. Never waits or allocates. */
    public void frame(Frame frame) {
        toSummary.offer(frame);
        if (toFile != null) {
            toFile.offer(frame);
        }
    }

    /**
     * Adds the stretch between two buffer swaps, whether or not the frame profiler runs. Never waits or allocates.
     *
     * @param calls the GL calls in it, or -1 if unknown; likewise the later figures, which are those of {@code Swap}
     * @param disturbed whether it held the game's start-up, read hardware counters, or was sampled draw by draw
     */
    public void swap(
            long index,
            long startNanos,
            long durationNanos,
            long calls,
            long draws,
            long glNanos,
            long busyNanos,
            boolean disturbed) {
        toSummary.offer(index, startNanos, durationNanos, calls, draws, glNanos, busyNanos, disturbed);
        if (toFile != null) {
            toFile.offer(index, startNanos, durationNanos, calls, draws, glNanos, busyNanos, disturbed);
        }
    }

    /** Adds results that stand apart from the frames, such as one frame sampled draw by draw. */
    public void results(String label, Results results) {
        Capture capture = Capture.of(label.isEmpty() ? "results" : label, results);
        if (toFile != null) {
            toFile.offer(new Entry(Loss.RESULTS, 1, sink -> sink.capture(capture)));
        }
        synchronized (keptResults) {
            if (keptResults.isEmpty() || keptWeight + capture.weight() <= HeapBudget.RESULT_WEIGHT) {
                keptResults.add(capture);
                keptWeight += capture.weight();
            } else {
                resultsLeftOut++;
            }
        }
    }

    /** Adds a batch of traced calls. Never waits; a batch that the disk cannot keep up with is dropped and counted. */
    public void traced(List<TracedCall> calls) {
        List<TracedCall> batch = List.copyOf(calls);
        offer(new Entry(Loss.CALLS, batch.size(), sink -> sink.traced(batch)));
    }

    /** Waits up to a second for the queue of traced calls to be short, and returns whether it is. */
    public boolean awaitRoomForTrace() {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(1);
        while (Math.max(toSummary.waiting(Loss.CALLS), toFile == null ? 0 : toFile.waiting(Loss.CALLS))
                >= HeapBudget.TRACED_CALLS) {
            if (System.nanoTime() - deadline > 0) {
                return false;
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
        }
        return true;
    }

    /** Adds what the render thread did in some frames, in their order. Never waits. */
    public void activity(List<FrameActivity> frames) {
        offer(new Entry(Loss.ACTIVITIES, FrameActivity.weight(frames), sink -> sink.activity(frames)));
    }

    /** Adds an interval that has ended. */
    public void interval(CallSummary calls) {
        offer(sink -> sink.interval(calls));
    }

    /** Sets the totals of the run. The last call wins, so call it now and then for the sake of a run that is killed. */
    public void total(CallSummary calls) {
        offer(sink -> sink.total(calls));
    }

    /** Adds a look at the live objects. Each is a point of memory over time, and the last fills the tables. */
    public void memory(ObjectMemory memory) {
        offer(sink -> sink.objects(memory));
    }

    /** Sets the passes of the run. The last call wins, as for {@link #total}. */
    public void passes(PassList passes) {
        offer(sink -> sink.passes(passes));
    }

    /** Sets what the experiments on a pass have found. The last call for each pass wins. */
    public void experiments(PassExperiments experiments) {
        offer(sink -> sink.experiments(experiments));
    }

    /** Adds a shader program. Its source goes to the file alone, so that it takes none of the game's heap for long. */
    public void program(ProgramSource program) {
        ProgramSource outline = program.withoutSource("only a recording holds the source");
        toSummary.offer(new Entry(Loss.RESULTS, 1, sink -> sink.program(outline)));
        if (toFile != null) {
            boolean room = waitingSource.get() < HeapBudget.SOURCE_BYTES;
            ProgramSource kept = room ? program : program.withoutSource("the disk was too slow for it");
            waitingSource.addAndGet(kept.length());
            toFile.offer(new Entry(Loss.RESULTS, 1, sink -> {
                waitingSource.addAndGet(-kept.length());
                sink.program(kept);
            }));
        }
    }

    /** Adds what the calls of a frame that was sampled draw by draw worked with. It goes to the file alone. */
    public void captured(CapturedCalls calls) {
        if (toFile != null) {
            toFile.offer(new Entry(Loss.RESULTS, 1, sink -> sink.captured(calls)));
        }
    }

    /** Waits a bounded time for the writer, closes the file and returns the summary with every table. */
    public String finish() {
        return finish(whole -> TextReport.of(whole, Detail.BRIEF));
    }

    /** Finishes likewise, and returns a summary that fits one screen. */
    public String finishWithScreen() {
        return finish(TextReport::screen);
    }

    private String finish(Function<Summary, String> layout) {
        String text = toSummary.close() ? summaryText(layout) : "The summary could not be finished in time.\n";
        if (toFile == null) {
            return text;
        }
        toFile.close();
        List<String> faults = new ArrayList<>();
        toFile.losses().failure().ifPresent(faults::add);
        for (Loss kind : Loss.values()) {
            long count = toFile.losses().of(kind);
            if (count > 0) {
                faults.add(kind.sentence(count));
            }
        }
        return text + faults.stream().map(fault -> "Warning: " + fault + "\n").collect(Collectors.joining());
    }

    private String summaryText(Function<Summary, String> layout) {
        synchronized (keptResults) {
            keptResults.forEach(summary::capture);
            String leftOut = "Warning: the summary has no room for the last " + resultsLeftOut
                    + " frames sampled draw by draw. A recording holds them all.\n";
            return layout.apply(summary) + (resultsLeftOut == 0 ? "" : leftOut);
        }
    }

    private void offer(Entry.Delivery delivery) {
        offer(new Entry(Loss.RESULTS, 1, delivery));
    }

    private void offer(Entry entry) {
        toSummary.offer(entry);
        if (toFile != null) {
            toFile.offer(entry);
        }
    }
}
