package io.github.gpa4j.agent.internal.experiments;

import io.github.gpa4j.Frame;
import io.github.gpa4j.internal.shared.statistics.Medians;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the dearest passes in a few ordinary frames. */
final class Survey {
    static final int FRAMES = 15;
    static final int MAX_CHOSEN = 5;

    /** The share of all passes' GPU time below which a pass is not worth its frames. */
    private static final double MIN_SHARE = 0.05;

    /** Its size is bounded by that of the table of passes. */
    private final Map<String, double[]> nanosByPass = new HashMap<>();

    private int frames;

    /** Makes a pass a candidate. Samples of other names are groups, clears and the like. */
    void saw(String pass) {
        nanosByPass.computeIfAbsent(pass, first -> new double[FRAMES]);
    }

    void add(Frame frame) {
        if (complete()) {
            return;
        }
        int time = frame.counterIndex(TrialFrame.TIME);
        for (int sample = 0; sample < frame.sampleCount(); sample++) {
            double[] nanos = nanosByPass.get(frame.name(sample));
            if (nanos != null && frame.self(sample, time) > 0) {
                nanos[frames] += frame.self(sample, time);
            }
        }
        frames++;
    }

    boolean complete() {
        return frames == FRAMES;
    }

    /** Returns the passes to try, dearest first. The median leaves out those that most frames lack. */
    List<String> dearest() {
        Map<String, Double> typical = new HashMap<>();
        nanosByPass.forEach((pass, nanos) -> typical.put(pass, Medians.of(nanos)));
        double all = typical.values().stream().mapToDouble(nanos -> nanos).sum();
        return typical.entrySet().stream()
                .filter(pass -> pass.getValue() > MIN_SHARE * all)
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(MAX_CHOSEN)
                .map(Map.Entry::getKey)
                .toList();
    }
}
