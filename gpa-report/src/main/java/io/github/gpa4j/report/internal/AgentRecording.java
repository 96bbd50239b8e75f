package io.github.gpa4j.report.internal;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.Device;
import io.github.gpa4j.Frame;
import io.github.gpa4j.Results;
import io.github.gpa4j.report.internal.calls.CallSummary;
import io.github.gpa4j.report.internal.calls.ObjectMemory;
import io.github.gpa4j.report.internal.calls.TracedCall;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes all that the agent measures, writes it to a recording if one is wanted, and gives the summary at the end. Every
 * method may be called from any thread, and none but {@link #open} throws.
 */
public final class AgentRecording {
    private AgentRecording() {}

    /**
     * Starts a recording.
     *
     * @param file where to write it, or null for the summary alone
     * @throws IOException if the file cannot be made
     */
    public static AgentRecording open(@Nullable Path file) throws IOException {
        return new AgentRecording();
    }

    /** Returns one interval's tables, to print when it ends. */
    public static String text(CallSummary calls) {
        return "";
    }

    /** Names the device of an open context. The last call of either kind wins. */
    public void device(Device device, Clocks clocks) {}

    /** Names the device by GL's own strings, where no context was opened. */
    public void device(String vendor, String name, String driver) {}

    /** Adds a frame of the frame profiler. Never waits or allocates. */
    public void frame(Frame frame) {}

    /**
     * Adds the stretch between two buffer swaps, whether or not the frame profiler runs. Never waits or allocates.
     *
     * @param calls the GL calls in it, or -1 if unknown; likewise {@code draws}, and {@code glNanos} inside GL
     */
    public void swap(long index, long startNanos, long durationNanos, long calls, long draws, long glNanos) {}

    /** Adds results that stand apart from the frames, such as one frame sampled draw by draw. */
    public void results(String label, Results results) {}

    /** Adds a batch of traced calls. Never waits; a batch that the disk cannot keep up with is dropped and counted. */
    public void traced(List<TracedCall> calls) {}

    /** Adds an interval that has ended. */
    public void interval(CallSummary calls) {}

    /** Sets the totals of the run. The last call wins, so call it now and then for the sake of a run that is killed. */
    public void total(CallSummary calls) {}

    /** Adds a look at the live objects. Each is a point of memory over time, and the last fills the tables. */
    public void memory(ObjectMemory memory) {}

    /** Waits a few seconds at most for the writer, closes the file and returns the summary of everything. */
    public String finish() {
        return "";
    }
}
