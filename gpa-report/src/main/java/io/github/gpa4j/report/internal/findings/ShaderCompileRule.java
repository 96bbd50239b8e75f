package io.github.gpa4j.report.internal.findings;

import io.github.gpa4j.Value;
import io.github.gpa4j.report.internal.shared.activity.ActivityKind;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.List;

/** Finds shaders that are compiled or linked during play. */
final class ShaderCompileRule implements Rule {
    @Override
    public List<Finding> find(Summary summary) {
        return Stalls.of(summary, kind -> kind == ActivityKind.COMPILE).stream()
                .map(ShaderCompileRule::finding)
                .toList();
    }

    private static Finding finding(Stalls.Stall stall) {
        String what = "Shaders are built during play (" + stall.sum().name() + ").";
        if (stall.cost() instanceof Cost.Steady) {
            return stall.finding(
                    FindingKind.SHADER_COMPILE, what, "Build each program once, and keep it.", Value.Status.MEASURED);
        }
        // The cost of a hitch includes what the driver seems to have put off until the first draw.
        return stall.finding(
                FindingKind.SHADER_COMPILE,
                what,
                "Build them while loading, and draw once with each, since drivers finish the work at the first draw.",
                Value.Status.ESTIMATED);
    }
}
