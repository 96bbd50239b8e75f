package io.github.gpa4j.cli.doctor;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.cli.gl.ShaderStage;
import io.github.gpa4j.cli.gl.Size;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;

/** Checks the GPU's timer against the CPU's clock. */
final class TimerChecks {
    private static final String TIME = "GPUTime";
    private static final double LONG_ENOUGH = 30e6;
    private static final int MAX_DRAWS = 1 << 14;
    private static final int TRIES = 10;
    private static final double TOLERANCE = 0.2;

    private static final String COVER = """
            #version 330 core
            void main() { gl_Position = vec4(4.0 * vec2(gl_VertexID % 2, gl_VertexID / 2) - 1.0, 0.0, 1.0); }
            """;
    private static final String CHURN = """
            #version 330 core
            out vec4 colour;
            void main() {
                vec2 point = gl_FragCoord.xy;
                for (int i = 0; i < 64; i++) point = sin(1.7 * point.yx + point);
                colour = vec4(abs(point), 0.5, 1.0);
            }
            """;

    private final GpaContext gpa;
    private final WorkRunner runner;
    private final IntConsumer churn;

    TimerChecks(GpaContext gpa, WorkRunner runner) {
        this.gpa = gpa;
        this.runner = runner;
        churn = runner.blendedDraws(new Size(512, 512), Map.of(ShaderStage.VERTEX, COVER, ShaderStage.FRAGMENT, CHURN));
    }

    List<Check> run() {
        Optional<String> lack = gpa.whyUnsupported(TIME);
        if (lack.isPresent()) {
            return List.of(Check.skipped(TIME, lack.get()));
        }
        return check(gpa.enable(TIME));
    }

    private List<Check> check(CounterSet timer) {
        time(timer, 1);
        int draws = 1;
        while (draws < MAX_DRAWS && time(timer, draws).nanos() < LONG_ENOUGH) {
            draws *= 2;
        }
        // A busy machine can stretch the CPU's wait or an empty sample, so the best try counts.
        Timed work = time(timer, draws);
        Timed empty = time(timer, 0);
        for (int i = 1; i < TRIES && !(work.agrees() && empty.tinyBeside(work)); i++) {
            work = work.agrees() ? work : time(timer, draws);
            empty = empty.tinyBeside(work) ? empty : time(timer, 0);
        }
        return List.of(
                Check.of(
                        work.agrees(),
                        "Against the CPU",
                        "the GPU says " + work + "; the CPU waited " + Unit.NANOSECONDS.format(work.wallNanos())),
                Check.of(empty.tinyBeside(work), "Empty sample", "takes " + empty));
    }

    private Timed time(CounterSet timer, int draws) {
        runner.finish();
        long[] wall = new long[1];
        Results results = gpa.measure(timer, Duration.ofSeconds(30), pass -> {
            long start = System.nanoTime();
            try (Sample sample = pass.beginSample("work")) {
                churn.accept(draws);
            }
            runner.finish();
            wall[0] = System.nanoTime() - start;
        });
        return new Timed(results.child("work").value(TIME), (double) wall[0]);
    }

    private record Timed(Value time, double wallNanos) {
        double nanos() {
            return Double.isNaN(time.asDouble()) ? wallNanos : time.asDouble();
        }

        boolean agrees() {
            return Math.abs(time.asDouble() / wallNanos - 1) <= TOLERANCE;
        }

        boolean tinyBeside(Timed work) {
            return time.asDouble() <= work.nanos() / 10;
        }

        @Override
        public String toString() {
            return Double.isNaN(time.asDouble())
                    ? "nothing (" + time.reason() + ")"
                    : Unit.NANOSECONDS.format(time.asDouble());
        }
    }
}
