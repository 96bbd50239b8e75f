package io.github.gpa4j.agent.internal.passes;

import io.github.gpa4j.agent.internal.gpu.GroupSamples;
import io.github.gpa4j.agent.internal.programs.TrackedProgram;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import io.github.gpa4j.report.internal.shared.passes.WorkKind;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Puts each call that gives one context's GPU work into its pass. Like the context, it belongs to one thread. */
public final class PassTracker {
    /** Each sample costs the GPU two timestamps, so passes that take turns draw by draw get only so many. */
    private static final int MAX_SAMPLES_OF_PASS = 16;

    private final PassCatalog catalog;
    private final StateWatch state;
    private final Function<TrackedProgram, StackTraceElement[]> walk;
    private final KnownStacks stacks;
    private final PassPredictor predictor = new PassPredictor();
    private final SurveySchedule schedule = new SurveySchedule();
    private final List<TrackedPass> inFrame = new ArrayList<>();
    private final Set<TrackedPass> unnamed = new LinkedHashSet<>();
    private final SampledPairs pairs = new SampledPairs();
    private boolean counting;
    private boolean timed;
    /** Whether the latest survey has yet to locate redundant calls. */
    private boolean locating;

    private int samplesInFrame;
    private @Nullable TrackedPass current;

    /**
     * Starts on a context.
     *
     * @param walk walks the stack of the current call, which uses the program that it is given
     */
    public PassTracker(PassCatalog catalog, StateWatch state, Function<TrackedProgram, StackTraceElement[]> walk) {
        this.catalog = catalog;
        this.state = state;
        this.walk = walk;
        stacks = new KnownStacks(catalog);
    }

    /**
     * Begins a call, and returns its pass.
     *
     * @param function a number for its GL function
     * @param arguments a hash of its arguments
     */
    public TrackedPass begin(WorkKind kind, int function, long arguments) {
        TrackedPass pass = identify(kind, function, arguments);
        predictor.took(pass);
        if (pass.name.isEmpty()) {
            unnamed.add(pass);
        }
        state.passOn(counting ? pass : null);
        if (!counting) {
            return pass;
        }
        current = pass;
        if (pass.frame.calls++ == 0) {
            inFrame.add(pass);
        }
        if (kind == WorkKind.DRAW) {
            pass.drawsInto(state.width, state.height);
        }
        return pass;
    }

    /** Opens the sample of the call's pass, inside the samples that are open. A new pass has none until it is named. */
    public void sample(GroupSamples samples) {
        TrackedPass pass = current;
        if (pass == null || pass.name.isEmpty()) {
            samples.endPass();
            return;
        }
        if (!samples.isInPass(pass.name)) {
            samples.endPass();
            String parent = samples.innermost();
            if (parent.isEmpty()) {
                return;
            }
            if (pass.samplesInFrame < MAX_SAMPLES_OF_PASS
                    && samplesInFrame < HeapBudget.PASS_SAMPLES
                    && pairs.admit(parent, pass)) {
                pass.samplesInFrame++;
                samplesInFrame++;
                samples.beginPass(pass.name);
            } else {
                catalog.countUnsampled(pass, parent);
            }
        }
    }

    /** Counts draws of the current call. */
    public void drew(long draws, long unknownSize, long vertices, long primitives) {
        if (current != null) {
            current.frame.draws += draws;
            current.frame.unknownSize += unknownSize;
            current.frame.vertices += vertices;
            current.frame.primitives += primitives;
        }
    }

    /** Ends the current call, if there is one, which took so long. */
    public void end(long nanos) {
        if (current != null) {
            current.frame.glNanos += nanos;
            current = null;
        }
    }

    /**
     * Ends a frame that took so long, and begins the next.
     *
     * @param watched whether that one counts
     * @param allTimed whether it has all its calls timed
     * @param beforeTimed whether the frame after it has
     */
    public void nextFrame(long frameNanos, boolean watched, boolean allTimed, boolean beforeTimed) {
        if (!unnamed.isEmpty()) {
            unnamed.forEach(catalog::name);
            unnamed.clear();
        }
        if (counting) {
            for (int i = 0; i < inFrame.size(); i++) {
                inFrame.get(i).endFrame(timed, state.compares());
            }
            catalog.countFrame();
        }
        inFrame.clear();
        current = null;
        samplesInFrame = 0;
        counting = watched;
        timed = allTimed;
        predictor.beginFrame();
        if (schedule.endFrame(frameNanos)) {
            predictor.beginSurvey();
        }
        locating |= schedule.isFirstFrameOfSurvey();
        // A timed frame's first calls are compared with the values that the frame before it left.
        state.beginFrame(timed || beforeTimed, locating);
        locating &= !state.compares();
    }

    /** Keeps the frame that has just begun out of the counts. */
    public void leaveOutFrame() {
        counting = false;
    }

    private TrackedPass identify(WorkKind kind, int function, long arguments) {
        TrackedProgram program = kind.runsProgram() ? state.program : TrackedProgram.NONE;
        TrackedPass certain = predictor.next(Hashes.mix(function, program.serial()), state.calledMask());
        boolean due = schedule.next();
        if (certain != null && !due) {
            return certain;
        }
        predictor.describe(Hashes.mix(state.objects(), arguments));
        TrackedPass predicted = predictor.predict();
        boolean isNew = predictor.isNew();
        if (!due && !(isNew && schedule.mayWalkNewCall())) {
            return predicted == null ? catalog.others() : predicted;
        }
        long start = System.nanoTime();
        TrackedPass pass = stacks.pass(kind, walk.apply(program), program);
        predictor.learn(pass);
        if (predicted != null && !isNew) {
            check(predicted, pass);
        }
        schedule.walked(System.nanoTime() - start);
        return pass;
    }

    private void check(TrackedPass predicted, TrackedPass found) {
        boolean wrong = !predicted.equals(found);
        if (wrong) {
            schedule.mispredicted();
        }
        if (schedule.isChecking()) {
            found.checks++;
            found.failedChecks += wrong ? 1 : 0;
            predicted.checks += wrong ? 1 : 0;
            predicted.failedChecks += wrong ? 1 : 0;
        }
    }
}
