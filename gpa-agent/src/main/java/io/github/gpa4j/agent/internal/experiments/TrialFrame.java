package io.github.gpa4j.agent.internal.experiments;

import io.github.gpa4j.Pass;
import io.github.gpa4j.Results;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Session;
import io.github.gpa4j.Value;
import io.github.gpa4j.report.internal.shared.experiments.OverrideKind;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One turn of a trial, from its frame's first draw until its results have come. Each draw is a run of one sample. So
 * neither the game's Java code between the draws nor the setting of the override is in the time.
 */
final class TrialFrame {
    static final String TIME = "GPUTime";
    static final String SAMPLES = "SamplesPassed";
    static final String VERTICES = "VertexShaderInvocations";

    private static final String SAMPLE = "experiment";

    private final PassTrial.Turn turn;
    private final Session session;
    private final Pass pass;
    private @Nullable DrawOverride applied;
    private boolean drawing;
    private boolean overrode;
    private int draws;

    TrialFrame(PassTrial.Turn turn, Session session) {
        this.turn = turn;
        this.session = session;
        pass = session.beginPass();
    }

    PassTrial.Turn turn() {
        return turn;
    }

    void beforeDraw(PassOverrides overrides) throws NotApplicable {
        if (++draws > HeapBudget.RUNS_PER_FRAME) {
            throw new NotApplicable("it has over " + HeapBudget.RUNS_PER_FRAME + " draws in a frame");
        }
        OverrideKind kind = turn.variant().kind();
        if (kind != null && !turn.variant().refused()) {
            try {
                apply(overrides.get(kind));
            } catch (NotApplicable refusal) {
                turn.variant().refuse(refusal.reason());
            }
        }
        pass.beginSample(SAMPLE);
        drawing = true;
    }

    private void apply(DrawOverride override) throws NotApplicable {
        if (override.apply()) {
            applied = override;
            overrode = true;
            if (turn.checks() && !override.inEffect()) {
                throw new NotApplicable("it did not take effect: the driver kept the game's state");
            }
        }
    }

    void afterDraw() {
        try {
            if (drawing) {
                drawing = false;
                pass.endSample();
            }
        } finally {
            restore();
        }
    }

    private void restore() {
        DrawOverride override = applied;
        applied = null;
        if (override != null) {
            override.restore();
        }
    }

    /** Ends the frame. Returns false if the pass was not drawn, so that there are no results to wait for. */
    boolean end() {
        pass.close();
        session.end();
        OverrideKind kind = turn.variant().kind();
        if (draws > 0 && kind != null && !overrode) {
            turn.variant().refuse(whyNothingToOverride(kind));
        }
        return draws > 0;
    }

    private static String whyNothingToOverride(OverrideKind kind) {
        return switch (kind) {
            case TINY_TEXTURES -> "it samples no colour texture larger than 64x64";
            case NO_BLENDING -> "it does not blend";
            case CONSTANT_SHADER -> "the game has deleted its program";
            case TINY_SCISSOR -> "it could not be set";
        };
    }

    /** Gives the results to the variant, and returns true, if the GPU has finished. */
    boolean poll() {
        Optional<Results> results = session.poll();
        results.flatMap(arrived -> arrived.findSample(SAMPLE)).ifPresent(this::read);
        return results.isPresent();
    }

    private void read(SampleResult sample) {
        if (turn.checks()) {
            turn.variant()
                    .counted(new Variant.Counts(
                            sample.value(SAMPLES).asDouble(),
                            sample.value(VERTICES).asDouble()));
        } else {
            Value time = sample.value(TIME);
            turn.variant().timed(turn.round(), time.asDouble(), time.status(), time.reason());
        }
    }

    void close() {
        session.close();
    }
}
