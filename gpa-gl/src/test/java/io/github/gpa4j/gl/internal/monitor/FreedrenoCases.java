package io.github.gpa4j.gl.internal.monitor;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Counter;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The real freedreno driver. The expected values are the rule in the header of {@code dev/gpus/counting-adreno.c}. */
class FreedrenoCases extends OnGl {
    private static final boolean A7XX = System.getenv("FD_GPU_ID").equals("740");
    private static final List<String> BLOCK_NUMBERS =
            List.of("- CP RBBM PC VFD HLSQ VPC CCU TSE RAS UCHE TP SP RB VSC LRZ CMP BV_PC BV_TP BV_SP".split(" "));

    @Test
    void everyNamedCounterHasThePredictedValueInNestedSamples() {
        try (GpaContext gpa = open()) {
            Results results = gpa.measure(gpa.enable("*"), Duration.ofMinutes(1), pass -> {
                try (Sample outer = pass.beginSample("outer")) {
                    draw(1);
                    try (Sample inner = pass.beginSample("inner")) {
                        draw(1);
                    }
                }
            });

            List<String> counters = formulas(1).counters();
            assertThat(counters).hasSize(A7XX ? 31 : 40);
            for (String counter : counters) {
                formulas(2).check(counter, results.sample("outer").value(counter), Double.NaN);
                formulas(1).check(counter, results.sample("outer/inner").value(counter), Double.NaN);
            }
            assertThat(gpa.counters()).extracting(Counter::name).noneMatch(name -> name.startsWith("PERF_"));
        }
    }

    @Test
    void aRawCounterGoesByTheDriversNameAndIsAnEstimate() {
        String block = A7XX ? "BV_SP" : "SP";
        String counter = block + ".PERF_SP_STALL_CYCLES_TP";
        try (GpaContext gpa = open()) {
            SampleResult work = measure(gpa, gpa.enable(counter), () -> draw(1));

            assertThat(work.value(counter).asDouble()).isEqualTo(perDraw(block, 4));
            assertThat(work.value(counter).status()).isEqualTo(Value.Status.ESTIMATED);
            assertThat(work.value(counter).reason()).contains("renders in tiles");
        }
    }

    @Test
    void framesGiveThePredictedValues() {
        List<Double> primitives = new ArrayList<>();
        try (GpaContext gpa = open();
                FrameProfiler profiler = gpa.profileFrames(gpa.enable("InputPrimitives"))) {
            for (int frame = 0; frame < 8; frame++) {
                try (Sample sample = profiler.beginSample("work")) {
                    draw(1);
                }
                profiler.endFrame();
            }
            profiler.await(Duration.ofSeconds(30), frame -> {
                if (frame.intrusive()) {
                    primitives.add(frame.value(0, 0));
                }
            });
        }
        assertThat(primitives).containsExactly(perDraw("TSE", 6), perDraw("TSE", 6));
    }

    private static PlainFormulas formulas(int draws) {
        return new PlainFormulas(
                A7XX ? "a7xx" : "a6xx", A7XX ? "fd740" : "fd630", Map.of("NUM_CORES", A7XX ? 6 : 2), (block, select) ->
                        new double[] {draws * perDraw(block, select)});
    }

    private static double perDraw(String block, int select) {
        return 1e6 * BLOCK_NUMBERS.indexOf(block) + 1000 * select;
    }
}
