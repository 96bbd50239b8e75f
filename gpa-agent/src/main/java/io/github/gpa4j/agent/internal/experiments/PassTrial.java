package io.github.gpa4j.agent.internal.experiments;

import io.github.gpa4j.report.internal.shared.experiments.OverrideKind;
import io.github.gpa4j.report.internal.shared.experiments.PassExperiments;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * The schedule of the experiments on one pass, which makes no GL call. A round gives one frame to each variant. The
 * first round is not timed: it checks that each override takes effect, and lets the driver compile what it needs.
 */
final class PassTrial {
    /** A fixed number, since stopping when an interval looks narrow would pick the ones that are narrow by luck. */
    static final int ROUNDS = 24;

    /** Its 125 turns, and room for frames that lack the pass or in which it waits for the GPU's answers. */
    static final int MAX_FRAMES = 220;

    private static final int CHECK_ROUND = -1;

    private final String pass;
    private final Random order;
    private final Variant unchanged = new Variant(null, ROUNDS);
    private final List<Variant> overridden = Arrays.stream(OverrideKind.values())
            .map(kind -> new Variant(kind, ROUNDS))
            .toList();
    private final List<Variant> due = new ArrayList<>();
    private int round = CHECK_ROUND;
    private int unread;
    private int frames;
    private String refusal = "";

    /** One variant's frame in one round. */
    record Turn(Variant variant, int round) {
        boolean checks() {
            return round == CHECK_ROUND;
        }
    }

    PassTrial(String pass, Random order) {
        this.pass = pass;
        this.order = order;
        // The unchanged pass goes first, so that one which must not be touched is refused before it is.
        due.add(unchanged);
        due.addAll(overridden);
    }

    String pass() {
        return pass;
    }

    /** Returns how many timed rounds have been begun. */
    int rounds() {
        return round + 1;
    }

    /** Counts a frame, and returns whose turn it is. There is none while only results are awaited. */
    Optional<Turn> nextFrame() {
        frames++;
        due.removeIf(Variant::refused);
        if (due.isEmpty() && hasRoundsLeft() && (round != CHECK_ROUND || unread == 0)) {
            beginRound();
        }
        return due.isEmpty() ? Optional.empty() : Optional.of(new Turn(due.get(0), round));
    }

    private void beginRound() {
        if (round == CHECK_ROUND) {
            overridden.forEach(variant -> variant.checkAgainst(unchanged));
        }
        round++;
        overridden.stream().filter(variant -> !variant.refused()).forEach(due::add);
        if (!due.isEmpty()) {
            due.add(unchanged);
            // In a fixed order, work that the game does every few frames could always fall on the same variant.
            Collections.shuffle(due, order);
        }
    }

    private boolean hasRoundsLeft() {
        return rounds() < ROUNDS && !overridden.stream().allMatch(Variant::refused);
    }

    /** Notes that the pass was drawn in a turn's frame. Without this call the same turn comes again. */
    void drawn(Turn turn) {
        due.remove(turn.variant());
        unread++;
    }

    /** Notes that the results of a turn that was drawn have been given to its variant. */
    void read() {
        unread--;
    }

    /** Ends the trial, because the pass can take no override. */
    void refuse(String reason) {
        refusal = reason;
    }

    boolean refused() {
        return !refusal.isEmpty();
    }

    boolean finished() {
        return refused() || frames >= MAX_FRAMES || (due.isEmpty() && unread == 0 && !hasRoundsLeft());
    }

    /** Returns what is known so far. */
    PassExperiments results() {
        if (refused()) {
            return PassExperiments.refused(pass, refusal);
        }
        if (due.contains(unchanged) && round == CHECK_ROUND) {
            return PassExperiments.refused(pass, "it was not drawn again before the experiments ended");
        }
        return new PassExperiments(
                pass,
                unchanged.medianNanos(),
                unchanged.estimated() || overridden.stream().anyMatch(Variant::estimated),
                overridden.stream()
                        .map(variant -> variant.savingAgainst(unchanged))
                        .toList(),
                "");
    }
}
