package io.github.gpa4j.report.internal.model;

import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.Platform;
import io.github.gpa4j.internal.shared.rules.CounterRule;
import io.github.gpa4j.report.internal.shared.activity.FrameActivity;
import io.github.gpa4j.report.internal.shared.calls.AgentStatus;
import io.github.gpa4j.report.internal.shared.calls.CallSummary;
import io.github.gpa4j.report.internal.shared.calls.ObjectMemory;
import io.github.gpa4j.report.internal.shared.calls.TracedCall;
import io.github.gpa4j.report.internal.shared.experiments.PassExperiments;
import io.github.gpa4j.report.internal.shared.passes.CapturedCalls;
import io.github.gpa4j.report.internal.shared.passes.PassList;
import io.github.gpa4j.report.internal.shared.passes.ProgramSource;
import java.io.IOException;
import java.util.List;

/** Receives the entries of a recording in order, on one thread. It overrides the kinds that it cares about. */
public interface EntrySink {
    /** Receives the facts about the recording itself, before anything else. */
    default void header(Header header) throws IOException {}

    /** Receives the device. The last one wins. */
    default void platform(Platform platform) throws IOException {}

    /** Receives the user's rules as a file stored them. Live counters carry their own. */
    default void rules(List<CounterRule> rules) throws IOException {}

    /** Receives a frame or a set of results. */
    default void capture(Capture capture) throws IOException {}

    /** Receives the stretch between two buffer swaps. */
    default void swap(Swap swap) throws IOException {}

    /** Receives what the render thread did in some frames, a little after their swaps. */
    default void activity(List<FrameActivity> frames) throws IOException {}

    /** Receives the GL calls of an interval. */
    default void interval(CallSummary calls) throws IOException {}

    /** Receives the GL calls of the whole run so far. The last one wins. */
    default void total(CallSummary calls) throws IOException {}

    /** Receives what the agent is doing. The last one wins. */
    default void status(AgentStatus status) throws IOException {}

    /** Receives some traced calls. */
    default void traced(List<TracedCall> calls) throws IOException {}

    /** Receives a look at the live GL objects. */
    default void objects(ObjectMemory objects) throws IOException {}

    /** Receives the passes of the whole run so far. The last one wins. */
    default void passes(PassList passes) throws IOException {}

    /** Receives the experiments on a pass. The last of each pass wins. */
    default void experiments(PassExperiments experiments) throws IOException {}

    /** Receives a shader program. The last one of each id wins. */
    default void program(ProgramSource program) throws IOException {}

    /** Receives what the calls of a frame that was sampled draw by draw worked with. */
    default void captured(CapturedCalls calls) throws IOException {}

    /** Receives how much of one kind has been dropped so far. */
    default void dropped(Loss kind, long count) throws IOException {}

    /** Says that nothing more is waiting for now. */
    default void flush() throws IOException {}

    /** Returns whether the sink is inside a call to the disk. Unlike the other methods, any thread may call this. */
    default boolean waitingForDisk() {
        return false;
    }

    /** Says that nothing more will come. */
    default void end() throws IOException {}
}
