package io.github.gpa4j.report.internal.compare;

import io.github.gpa4j.Device;
import io.github.gpa4j.internal.shared.capture.Platform;
import io.github.gpa4j.report.internal.shared.calls.CallSummary;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.ArrayList;
import java.util.List;

/**
 * How a run was recorded, which should be the same for all runs of a comparison.
 *
 * @param title what warnings call the run
 * @param platform its device
 * @param modes the agent's modes in its own words
 * @param warnings what is wrong with the recording itself
 */
record RunConditions(String title, Platform platform, String modes, List<String> warnings) {
    static RunConditions of(String title, Summary summary) {
        String modes = summary.agent().total().flatMap(CallSummary::modes).orElse("none recorded");
        return new RunConditions(title, summary.platform(), modes, summary.warnings());
    }

    /** Returns a sentence for each way in which this run differs from the first, and for each fault of its own. */
    List<String> warningsAgainst(RunConditions first) {
        List<String> found = new ArrayList<>();
        Device old = first.platform.device();
        Device now = platform.device();
        boolean otherChip = old.pciId().isPresent()
                && now.pciId().isPresent()
                && !old.pciId().equals(now.pciId());
        if (otherChip || !old.name().equals(now.name()) || old.simulated() != now.simulated()) {
            found.add("The devices differ, so a change may not be the program's: " + first.platform + " and " + platform
                    + ".");
        } else if (!old.driver().equals(now.driver())) {
            found.add("The drivers differ: " + old.driver() + " and " + now.driver() + ".");
        }
        if (first.platform.clocks().stable() != platform.clocks().stable()) {
            found.add("The clocks were not held steady in every recording, so the times are not comparable.");
        }
        if (!first.modes.equals(modes)) {
            found.add("The agent's modes differ, so a change may not be the program's. " + first.title + ": "
                    + first.modes + ". " + title + ": " + modes + ". Record both with the same options.");
        }
        warnings.forEach(warning -> found.add(title + ": " + warning));
        return found;
    }
}
