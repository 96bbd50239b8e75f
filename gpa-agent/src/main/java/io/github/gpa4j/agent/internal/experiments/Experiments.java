package io.github.gpa4j.agent.internal.experiments;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.report.internal.shared.experiments.PassExperiments;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11C;

/** Takes requests for experiments from any thread, and hands the render thread one run at a time. */
public final class Experiments {
    private final Consumer<PassExperiments> results;
    private final Consumer<String> note;
    private final AtomicReference<State> state = new AtomicReference<>(State.IDLE);
    private volatile String lastOutcome = "";
    private int runs;

    private enum State {
        IDLE,
        WANTED,
        RUNNING
    }

    /**
     * Starts with no request.
     *
     * @param results takes what is known of a pass, more than once; the last is the fullest
     * @param note takes sentences that the user should see
     */
    public Experiments(Consumer<PassExperiments> results, Consumer<String> note) {
        this.results = results;
        this.note = note;
    }

    /** Asks for a run, and returns false if one is under way or waiting already. */
    public boolean request() {
        return state.compareAndSet(State.IDLE, State.WANTED);
    }

    public boolean wanted() {
        return state.get() == State.WANTED;
    }

    /**
     * Begins the run that is {@link #wanted} on the current context, or says why there can be none and returns null.
     *
     * @param desktop whether the game calls GL through LWJGL's desktop binding
     * @param timed whether {@code GPUTime} is read in ordinary frames
     */
    public @Nullable ExperimentRun begin(GpaContext gpa, boolean desktop, boolean timed) {
        state.set(State.RUNNING);
        if (!desktop || !GL.getCapabilities().OpenGL20 || isEs()) {
            ended("There are no experiments: they need desktop OpenGL 2.0 or later.");
            return null;
        }
        if (!timed) {
            ended("There are no experiments: they need GPUTime, which is not being read.");
            return null;
        }
        return new ExperimentRun(gpa, this);
    }

    private static boolean isEs() {
        return String.valueOf(GL11C.glGetString(GL11C.GL_VERSION)).startsWith("OpenGL ES");
    }

    void report(PassExperiments ofPass) {
        results.accept(ofPass);
    }

    void postpone() {
        state.set(State.WANTED);
    }

    void ended(String sentence) {
        // The agent says each sentence only once.
        String said = ++runs == 1 ? sentence : "Run " + runs + ": " + sentence;
        lastOutcome = said;
        state.set(State.IDLE);
        note.accept(said);
    }

    /** Returns a sentence on how the latest run stands, or nothing if none was asked for. */
    public String progress() {
        return switch (Objects.requireNonNull(state.get())) {
            case IDLE -> lastOutcome;
            case WANTED -> "The experiments begin with the next frame that is not paused.";
            case RUNNING -> "The experiments have not ended yet. Hold the scene still.";
        };
    }

    /** Returns what to say at exit about a run that has not ended. */
    public Optional<String> closingNote() {
        return state.get() == State.IDLE ? Optional.empty() : Optional.of(ExperimentRun.CUT_SHORT);
    }
}
