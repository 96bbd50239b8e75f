package io.github.gpa4j.report.internal.compare;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.CapturedCounter;
import io.github.gpa4j.internal.shared.capture.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/**
 * A scripted fly-through that the GPU limits, with the noise that docs/comparing.md states. It has times alone, so no
 * exact count can give a regression away.
 */
final class SimulatedGame {
    static final int FRAMES = 1800;
    static final RunLength LENGTH = new RunLength(Map.of("", (long) FRAMES), 0, 0, 0);

    private static final List<String> PASSES = List.of("world", "shadows", "post", "ui");
    private static final double[] MILLIS = {5, 3, 1.8, 0.2};
    private static final double[] PASS_DEVIATION = {0.01, 0.01, 0.01, 0.2};
    private static final int WARM_UP_FRAMES = 30;
    private static final double HITCH_CHANCE = 0.005;
    private static final List<Counter> COUNTERS = List.of(
            new CapturedCounter("GPUTime", Unit.NANOSECONDS, "", "", "", "", "", List.of(), false, Optional.empty()));

    private final Random random;
    private final double[][] script = new double[FRAMES][PASSES.size()];

    /** Writes a script of 3 to 8 scenes. In each, every pass goes steadily from one cost to another. */
    SimulatedGame(Random random) {
        this.random = random;
        int sceneFrames = FRAMES / (3 + random.nextInt(6)) + 1;
        for (int pass = 0; pass < PASSES.size(); pass++) {
            for (int start = 0; start < FRAMES; start += sceneFrames) {
                double from = Math.pow(2, random.nextDouble(-1, 1));
                double to = Math.pow(2, random.nextDouble(-1, 1));
                for (int i = 0; i < sceneFrames && start + i < FRAMES; i++) {
                    script[start + i][pass] = 1e6 * MILLIS[pass] * (from + (to - from) * i / sceneFrames);
                }
            }
        }
    }

    /**
     * Plays the script once.
     *
     * @param cost what every pass's cost is multiplied by
     * @param runDeviation how much whole runs differ
     */
    RunSeries run(double cost, double runDeviation) {
        SeriesReader reader = new SeriesReader(LENGTH, Stretches.of(List.of(LENGTH)), "GL");
        double ofRun = cost * Math.exp(runDeviation * random.nextGaussian());
        double[] ofPass = new double[PASSES.size()];
        for (int pass = 0; pass < ofPass.length; pass++) {
            ofPass[pass] = Math.exp(PASS_DEVIATION[pass] * random.nextGaussian());
        }
        double jitter = random.nextGaussian();
        double drift = random.nextGaussian();
        for (int frame = 0; frame < FRAMES; frame++) {
            jitter = next(jitter, 0.9);
            drift = next(drift, 1 - 1.0 / 300);
            boolean slow = frame < WARM_UP_FRAMES || random.nextDouble() < HITCH_CHANCE;
            double ofFrame = ofRun * Math.exp(0.05 * jitter + 0.02 * drift) * (slow ? random.nextDouble(2, 4) : 1);
            reader.capture(frame(frame, ofFrame, ofPass));
        }
        return reader.finish();
    }

    /** Returns the next value of noise whose deviation is 1, and which keeps a share of the last value. */
    private double next(double last, double memory) {
        return memory * last + Math.sqrt(1 - memory * memory) * random.nextGaussian();
    }

    private Capture frame(int index, double ofFrame, double[] ofPass) {
        List<Capture.Sample> samples = new ArrayList<>();
        double total = 0;
        for (int pass = 0; pass < PASSES.size(); pass++) {
            double nanos = script[index][pass] * ofFrame * ofPass[pass];
            List<Value> values = List.of(Values.of(nanos, Value.Status.MEASURED, ""));
            samples.add(new Capture.Sample(PASSES.get(pass), Capture.NO_PARENT, 1, 0, values, values));
            total += nanos;
        }
        Capture.Timing timing = new Capture.Timing(index, 0, (long) total, total, false, false);
        return new Capture("", timing, COUNTERS, samples, List.of(), Map.of());
    }
}
