package io.github.gpa4j.report.internal.findings;

import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.statistics.Verdict;
import io.github.gpa4j.report.internal.shared.activity.ActivityKind;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.List;

/** Finds calls that block the render thread until the GPU has caught up. */
final class GpuWaitRule implements Rule {
    @Override
    public List<Finding> find(Summary summary) {
        return Stalls.of(summary, ActivityKind::waitsForGpu).stream()
                .filter(stall -> stall.isBeyondChance() && !isPacing(stall, summary))
                .map(stall -> stall.finding(
                        FindingKind.GPU_WAIT,
                        stall.sum().name() + " waits for the GPU.",
                        advice(stall.sum().kind()),
                        Value.Status.MEASURED))
                .toList();
    }

    /** A thread that is ahead of the display or of a full GPU has to wait somewhere, and these calls are the way. */
    private static boolean isPacing(Stalls.Stall stall, Summary summary) {
        ActivityKind kind = stall.sum().kind();
        if (!(stall.cost() instanceof Cost.Steady) || (kind != ActivityKind.FENCE && kind != ActivityKind.FINISH)) {
            return false;
        }
        boolean gpuIsFull = summary.verdict()
                .filter(verdict -> verdict.kind() == Verdict.Kind.GPU)
                .isPresent();
        return summary.activity().pacing().looksLikeVsync() || (kind == ActivityKind.FENCE && gpuIsFull);
    }

    private static String advice(ActivityKind kind) {
        return switch (kind) {
            case READBACK -> "Read into a buffer on the GPU, and fetch that two or three frames later.";
            case QUERY -> "Ask whether the result is available, and use an earlier frame's until it is.";
            case MAP -> "Map a part of the buffer that no recent frame uses, unsynchronized, or invalidate it first.";
            case FENCE -> "Wait on an older frame's fence, so that more frames are in flight.";
            default -> "Remove the call, or wait on a fence from an earlier frame.";
        };
    }
}
