package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.report.internal.shared.experiments.PassExperiments;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The latest experiments on each pass. */
public final class ExperimentSummary {
    /** A run tries five passes, so this holds twenty runs on different scenes. */
    private static final int MAX_PASSES = 100;

    private final Map<String, PassExperiments> byPass = new LinkedHashMap<>();

    ExperimentSummary() {}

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

    /** Returns those on the pass of this name. */
    public Optional<PassExperiments> of(String pass) {
        return Optional.ofNullable(byPass.get(pass));
    }
}
