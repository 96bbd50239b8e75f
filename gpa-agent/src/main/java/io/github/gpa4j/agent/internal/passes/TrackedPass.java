package io.github.gpa4j.agent.internal.passes;

import io.github.gpa4j.agent.internal.programs.TrackedProgram;
import io.github.gpa4j.report.internal.shared.passes.PassFacts;
import io.github.gpa4j.report.internal.shared.passes.WorkKind;
import io.github.gpa4j.report.internal.shared.places.Place;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The work that the same Java methods submit with the same shader program. Only the render thread counts in it. Another
 * thread that reads it may find some totals a frame ahead of others.
 */
public final class TrackedPass {
    /** The share of failed checks from which the figures are marked as estimates. */
    private static final double DOUBTFUL_SHARE = 0.05;

    final int number;
    final PassCounts frame = new PassCounts();
    final PlaceVote redundantPlace = new PlaceVote();
    final Map<String, AtomicLong> unsampled = new ConcurrentHashMap<>();

    /** Set once, by the catalog. */
    volatile String name = "";

    int samplesInFrame;
    long checks;
    long failedChecks;

    private final WorkKind kind;
    private final Place place;
    private final TrackedProgram program;
    private final PassCounts total = new PassCounts();
    private final TypicalTime glTime = new TypicalTime();
    private final TypicalTime redundantTime = new TypicalTime();
    private long frames;

    // A frame that is timed or compared also stands for the frames before it that were not.
    private long untimedFrames;
    private long uncomparedFrames;

    /** The calls of the compared frames, each counted for as many frames as it stands for. */
    private long comparedCalls;

    private int width;
    private int height;

    TrackedPass(int number, WorkKind kind, Place place, TrackedProgram program) {
        this.number = number;
        this.kind = kind;
        this.place = place;
        this.program = program;
    }

    /** Returns the name of its samples, or an empty string until its first frame has ended. */
    public String name() {
        return name;
    }

    public WorkKind kind() {
        return kind;
    }

    public Place place() {
        return place;
    }

    public TrackedProgram program() {
        return program;
    }

    void drawsInto(int viewportWidth, int viewportHeight) {
        if ((long) viewportWidth * viewportHeight > (long) width * height) {
            width = viewportWidth;
            height = viewportHeight;
        }
    }

    /** Ends a frame in which all calls were timed or not, and state was compared or not. */
    void endFrame(boolean timed, boolean compared) {
        total.addWork(frame);
        untimedFrames++;
        uncomparedFrames++;
        if (timed && compared) {
            redundantTime.add(frame.redundantNanos, untimedFrames);
        }
        if (timed) {
            glTime.add(frame.glNanos, untimedFrames);
            untimedFrames = 0;
        }
        if (compared) {
            total.addState(frame, uncomparedFrames);
            comparedCalls += uncomparedFrames * frame.calls;
            uncomparedFrames = 0;
        }
        frames++;
        frame.clear();
        samplesInFrame = 0;
    }

    boolean hasRun() {
        return frames > 0;
    }

    PassFacts facts(boolean timed) {
        Map<String, Long> elsewhere = new HashMap<>();
        unsampled.forEach((parent, calls) -> elsewhere.put(parent, calls.get()));
        // Scaling each frame by its own calls would multiply a one-draw frame's set-up by the draws of busier ones.
        double scale = (double) total.calls / (double) Math.max(1, comparedCalls);
        return new PassFacts(
                name,
                kind,
                place,
                program.id(),
                new PassFacts.Work(
                        frames, total.calls, total.draws, total.unknownSize, total.vertices, total.primitives),
                width,
                height,
                timed ? glTime.median() : -1,
                total.changesByKind(scale),
                new PassFacts.Redundant(
                        total.redundantByFunction(scale), timed ? redundantTime.median() : -1, redundantPlace.leader()),
                elsewhere,
                (double) failedChecks > DOUBTFUL_SHARE * (double) checks);
    }
}
