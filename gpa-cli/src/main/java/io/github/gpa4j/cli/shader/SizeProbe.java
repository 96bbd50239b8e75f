package io.github.gpa4j.cli.shader;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.cli.Progress;
import io.github.gpa4j.cli.gl.Size;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Finds how large the shaders can be run. A draw cannot be interrupted, and one of a few seconds makes the system reset
 * the GPU, so this starts at one pixel and works up.
 */
final class SizeProbe {
    /** Leaves room for the warm-up and about ten rounds, each of which runs every shader twice. */
    private static final int TURNS_PER_LIMIT = 24;

    private static final double MIN_BUDGET = 0.2e9;
    private static final double MAX_BUDGET = 1e9;
    private static final int TRIES = 3;
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final GpaContext gpa;
    private final CounterSet timer;
    private final Duration timeLimit;
    private final Progress progress;

    SizeProbe(GpaContext gpa, Duration timeLimit, Progress progress) {
        this.gpa = gpa;
        this.timeLimit = timeLimit;
        this.progress = progress;
        timer = gpa.enable("GPUTime");
    }

    /** Returns the wanted size, or the largest halving of it at which the shaders leave time for enough samples. */
    Size largestAffordable(Size wanted, List<ShaderProgram> programs, Inputs inputs) {
        double budget = Math.max(MIN_BUDGET, Math.min(MAX_BUDGET, (double) timeLimit.toNanos() / TURNS_PER_LIMIT));
        Deque<Size> ladder = new ArrayDeque<>(List.of(wanted));
        while (ladder.element().pixels() > 1) {
            ladder.push(ladder.element().half());
        }
        Size size = ladder.pop();
        for (Size next : ladder) {
            progress.show("trying " + size);
            if (!fits(size, budget * (double) size.pixels() / (double) next.pixels(), programs, inputs)) {
                break;
            }
            size = next;
        }
        return size;
    }

    /** A slow turn is tried again, since it may have been compiling, or have met another program on the GPU. */
    private boolean fits(Size size, double mostNanos, List<ShaderProgram> programs, Inputs inputs) {
        try (Canvas canvas = new Canvas(size)) {
            List<Workload> workloads = programs.stream()
                    .map(program -> new Workload(program, inputs, canvas))
                    .toList();
            double spent = 0;
            for (int attempt = 0; attempt < TRIES && (attempt < 2 || spent < MAX_BUDGET); attempt++) {
                double nanos = turnNanos(size, workloads);
                if (nanos <= mostNanos) {
                    return true;
                }
                spent += nanos;
            }
            return false;
        }
    }

    private double turnNanos(Size size, List<Workload> workloads) {
        long start = System.nanoTime();
        String name = "one draw at " + size;
        Results results = gpa.measure(timer, timeLimit.plus(PATIENCE), pass -> {
            try (Sample sample = pass.beginSample(name)) {
                workloads.forEach(Workload::run);
            }
        });
        double nanos = results.child(name).value("GPUTime").asDouble();
        return Double.isNaN(nanos) ? (double) (System.nanoTime() - start) : nanos;
    }
}
