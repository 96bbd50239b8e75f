package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.report.internal.shared.experiments.PassExperiments;
import io.github.gpa4j.report.internal.shared.passes.PassFacts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The latest experiments on each pass. */
public final class ExperimentSummary {
    /** A run tries five passes, so this holds twenty runs on different scenes. */
    private static final int MAX_PASSES = 100;

    /** With fewer calls, a time that has doubled is a change in the scene or the machine, and no cost of timing. */
    private static final int MANY_CALLS = 10;

    private final PassSummary passes;
    private final Map<String, PassExperiments> byPass = new LinkedHashMap<>();

    ExperimentSummary(PassSummary passes) {
        this.passes = passes;
    }

    void add(PassExperiments experiments) {
        byPass.put(experiments.pass(), experiments);
        if (byPass.size() > MAX_PASSES) {
            byPass.remove(byPass.keySet().iterator().next());
        }
    }

    /** Returns them all, in the order the passes were first tried. */
    public List<PassExperiments> all() {
        return List.copyOf(byPass.values());
    }

    /**
     * Returns whether timing each of a pass's many draws more than doubled the time that it has in ordinary frames. The
     * savings still hold, but what they leave is mostly the cost of the timers.
     */
    public boolean inflated(PassExperiments experiments) {
        return passes.ranked().stream()
                .filter(pass -> pass.name().equals(experiments.pass()))
                .anyMatch(pass -> {
                    PassFacts.Work work = pass.facts().work();
                    double nanos = experiments.unchangedNanos() * pass.perFrame(work.frames());
                    return work.calls() >= MANY_CALLS * work.frames()
                            && nanos > 2 * pass.gpuTime().value();
                });
    }

    /** Returns those on the pass of this name. */
    public Optional<PassExperiments> of(String pass) {
        return Optional.ofNullable(byPass.get(pass));
    }
}
