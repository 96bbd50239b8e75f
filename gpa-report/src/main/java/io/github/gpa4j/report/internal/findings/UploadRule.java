package io.github.gpa4j.report.internal.findings;

import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.report.internal.shared.activity.Activity;
import io.github.gpa4j.report.internal.shared.activity.ActivityKind;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.List;

/** Finds buffers and textures that are sent to the GPU during play. */
final class UploadRule implements Rule {
    /** Copying less than this takes no time to speak of, so such an upload must have waited for something. */
    private static final long LARGE_BYTES = 256 << 10;

    @Override
    public List<Finding> find(Summary summary) {
        return Stalls.of(summary, kind -> kind == ActivityKind.UPLOAD).stream()
                .filter(stall -> isLarge(stall) || stall.isBeyondChance())
                .map(stall -> stall.finding(FindingKind.UPLOAD, what(stall), advice(stall), Value.Status.MEASURED))
                .toList();
    }

    private static boolean isLarge(Stalls.Stall stall) {
        return stall.sum().bytes() / stall.frames() >= LARGE_BYTES;
    }

    private static String what(Stalls.Stall stall) {
        Activity sum = stall.sum();
        if (sum.bytes() == 0) {
            return sum.name() + " makes or fills storage during play.";
        }
        return sum.name() + " sends " + Unit.BYTES.format(Math.rint((double) sum.bytes() / (double) stall.frames()))
                + " in such a frame.";
    }

    private static String advice(Stalls.Stall stall) {
        if (stall.cost() instanceof Cost.Hitches) {
            return "Send it while loading, or in parts over several frames.";
        }
        return isLarge(stall)
                ? "Send only what has changed, or keep the data on the GPU."
                : "Send fewer and larger parts, to storage that no recent draw reads: the driver may be waiting.";
    }
}
