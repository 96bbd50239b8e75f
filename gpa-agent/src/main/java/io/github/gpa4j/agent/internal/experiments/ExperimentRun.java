package io.github.gpa4j.agent.internal.experiments;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.Frame;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.agent.internal.programs.TrackedProgram;
import io.github.gpa4j.report.internal.shared.passes.WorkKind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * One run of experiments on one context: a warm-up, a survey of the passes, and then a trial of each dear one. Only one
 * pass is changed in a frame, since a changed pass feeds the later ones other data. Call it with the context current.
 */
public final class ExperimentRun {
    /** The longest that a run takes. The warm-up, the survey and five trials that use up their frames fit in it. */
    private static final int MAX_FRAMES = 1200;

    static final String CUT_SHORT =
            "The experiments were cut short. They need up to 1,200 frames of one context, with" + " no pause.";

    /** A game's first frames load and compile, and say nothing about which passes are dear. */
    static final int WARM_UP_FRAMES = 30;

    private static final int MAX_FRAMES_IN_FLIGHT = 4;

    /** Results are handed over every so many rounds, for the sake of a game that exits without warning. */
    private static final int ROUNDS_PER_REPORT = 8;

    private final GpaContext gpa;
    private final Experiments owner;
    private final CounterSet timer;
    private final CounterSet counts;
    private final Random order = new Random(0);
    private final PassOverrides overrides = new PassOverrides();
    private final Deque<PassTrial> trials = new ArrayDeque<>();
    private final Deque<TrialFrame> inFlight = new ArrayDeque<>();
    private @Nullable Survey survey = new Survey();
    private @Nullable TrialFrame frame;
    private int frames;
    private int reportedRounds;
    private boolean over;

    ExperimentRun(GpaContext gpa, Experiments owner) {
        this.gpa = gpa;
        this.owner = owner;
        timer = gpa.enable(TrialFrame.TIME);
        counts = gpa.enableAvailable(TrialFrame.SAMPLES, TrialFrame.VERTICES);
    }

    /** Returns whether the run has ended and left nothing behind. */
    public boolean over() {
        return over;
    }

    /** Returns whether the frame in progress belongs to an experiment. */
    public boolean ownsFrame() {
        return frame != null;
    }

    /** Takes the figures of an ordinary frame. */
    public void survey(Frame ordinary) {
        if (survey != null && frames > WARM_UP_FRAMES) {
            survey.add(ordinary);
        }
    }

    /**
     * Call at the start of each frame.
     *
     * @param watched whether the agent is watching; a pause ends the run
     * @param free whether the frame may be used, which one that is sampled draw by draw may not
     * @param pauseProfiler is run if the frame is taken, since a session cannot run beside the frame profiler
     */
    public void beginFrame(boolean watched, boolean free, Runnable pauseProfiler) {
        if (++frames >= MAX_FRAMES || !watched) {
            freeGlObjects();
            abandon();
            return;
        }
        if (survey != null && survey.complete()) {
            survey.dearest().forEach(pass -> trials.add(new PassTrial(pass, order)));
            survey = null;
            if (trials.isEmpty()) {
                end("There are no experiments: no pass took GPU time in the frames that were looked at.");
            }
        }
        Optional<PassTrial.Turn> turn = trials.isEmpty() ? Optional.empty() : trial().nextFrame();
        if (turn.isPresent() && free && inFlight.size() < MAX_FRAMES_IN_FLIGHT) {
            pauseProfiler.run();
            frame = new TrialFrame(turn.get(), gpa.beginSession(turn.get().checks() ? counts : timer));
        }
    }

    /** Call right before a call of a pass, after the agent's other GL calls. */
    public void beforeWork(String pass, WorkKind kind, String function, TrackedProgram program) {
        if (survey != null && kind.runsProgram()) {
            survey.saw(pass);
        }
        if (frame == null || !trial().pass().equals(pass) || trial().refused()) {
            return;
        }
        try {
            if (kind != WorkKind.DRAW) {
                throw new NotApplicable("it runs a compute shader, which no override reaches");
            }
            overrides.checkDraw(function, program);
            frame.beforeDraw(overrides);
        } catch (NotApplicable refusal) {
            trial().refuse(refusal.reason());
        }
    }

    /** Call right after that call. It gives the game its state back. */
    public void afterWork() {
        if (frame != null) {
            frame.afterDraw();
        }
    }

    /** Call right after the swap. */
    public void endFrame() {
        if (trials.isEmpty()) {
            return;
        }
        if (frame != null && frame.end()) {
            trial().drawn(frame.turn());
            inFlight.add(frame);
        } else if (frame != null) {
            frame.close();
        }
        frame = null;
        while (!inFlight.isEmpty() && inFlight.getFirst().poll()) {
            inFlight.removeFirst().close();
            trial().read();
        }
        if (trial().finished()) {
            endTrial();
        } else if (trial().rounds() >= reportedRounds + ROUNDS_PER_REPORT) {
            reportedRounds = trial().rounds();
            owner.report(trial().results());
        }
    }

    private void endTrial() {
        freeGlObjects();
        reportedRounds = 0;
        owner.report(trials.removeFirst().results());
        if (trials.isEmpty()) {
            end("The experiments have ended, and the picture is the game's own again.");
        }
    }

    /**
     * Ends the run without a GL call; its few objects go with their context. If it had changed no frame yet, the
     * request stands.
     */
    public void abandon() {
        if (!trials.isEmpty()) {
            owner.report(trial().results());
        }
        trials.clear();
        frame = null;
        if (!over && survey != null && frames < MAX_FRAMES) {
            over = true;
            owner.postpone();
        } else if (!over) {
            end(CUT_SHORT);
        }
    }

    private void freeGlObjects() {
        inFlight.forEach(TrialFrame::close);
        inFlight.clear();
        overrides.clear();
    }

    private void end(String sentence) {
        over = true;
        owner.ended(sentence);
    }

    private PassTrial trial() {
        return trials.getFirst();
    }
}
