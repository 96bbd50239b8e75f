package io.github.gpa4j.report.internal.findings;

import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.text.Amounts;
import io.github.gpa4j.report.internal.shared.passes.PassFacts;
import io.github.gpa4j.report.internal.shared.passes.StateKind;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Finds a caller that makes many draws of few primitives, and says what keeps them from being one. */
final class SmallDrawsRule implements Rule {
    private static final int MIN_DRAWS = 100;
    private static final int MAX_PRIMITIVES = 100;

    /** The share of the draws that a change must come before to be what breaks the batch. */
    private static final double BREAKING_SHARE = 0.4;

    @Override
    public List<Finding> find(Summary summary) {
        return CallerPasses.of(summary, PassFacts::place).stream()
                .map(caller -> new CallerPasses(caller.passes().stream()
                        .filter(pass -> hasSmallDraws(pass.facts()))
                        .toList()))
                .filter(caller -> caller.perFrame(pass -> pass.work().calls()) >= MIN_DRAWS)
                .map(SmallDrawsRule::finding)
                .toList();
    }

    private static boolean hasSmallDraws(PassFacts pass) {
        PassFacts.Work work = pass.work();
        return work.draws() > 0 && work.unknownSize() == 0 && work.primitives() / MAX_PRIMITIVES < work.calls();
    }

    private static Finding finding(CallerPasses caller) {
        double draws = caller.perFrame(pass -> pass.work().calls());
        double primitives = caller.perFrame(pass -> pass.work().primitives()) / draws;
        // The kinds are in the order in which they are worth mending: a new texture brings new vertices with it.
        Optional<StateKind> breaker = Arrays.stream(StateKind.values())
                .filter(kind ->
                        caller.perFrame(pass -> pass.changes().getOrDefault(kind, 0L)) >= BREAKING_SHARE * draws)
                .findFirst();
        boolean doubtful =
                caller.passes().stream().anyMatch(pass -> pass.facts().doubtful());
        return new Finding(
                FindingKind.SMALL_DRAWS,
                new Cost.Steady(caller.nanos(PassFacts::glNanos)
                        - caller.nanos(pass -> pass.redundant().nanos())),
                caller.first().where(),
                List.of(
                        "It makes " + Amounts.count(Math.round(draws), "draw") + " a frame, of "
                                + Amounts.count(Math.round(primitives), "primitive") + " each.",
                        breaker.map(SmallDrawsRule::change).orElse("No state that the agent follows changes")
                                + " between them."),
                breaker.map(SmallDrawsRule::advice).orElse("Join them into one draw, or draw them as instances."),
                doubtful ? Value.Status.ESTIMATED : Value.Status.MEASURED);
    }

    private static String change(StateKind kind) {
        return switch (kind) {
            case TEXTURE -> "The texture changes";
            case PROGRAM -> "The shader program changes";
            case UNIFORM -> "A uniform changes";
            case MESH -> "The mesh changes";
            case BUFFER_DATA -> "A buffer is filled anew";
            case TARGET -> "The framebuffer changes";
            case SETTING -> "A setting such as blending or the scissor changes";
        };
    }

    private static String advice(StateKind kind) {
        return switch (kind) {
            case TEXTURE -> "Use an atlas or an array texture, or sort the draws by texture.";
            case PROGRAM -> "Sort the draws by program, or let one program do the work of several.";
            case UNIFORM -> "Draw them as instances, with the values that differ in a buffer.";
            case MESH -> "Put the meshes into one buffer, and join their draws.";
            case BUFFER_DATA -> "Fill the buffer once and draw it once; look for a flush inside a loop.";
            case TARGET -> "Sort the draws by framebuffer.";
            case SETTING -> "Sort the draws by that setting, and join those that share it.";
        };
    }
}
