package io.github.gpa4j.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Sampler;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class NestingTest {
    private static final Map<String, Double> PER_UNIT =
            Map.of("GPUTime", 1e6, "VerticesSubmitted", 100.0, "ALU.0", 10.0);

    @Property(seed = "1", tries = 100)
    void inASessionInclusiveIsOwnPlusChildren(@ForAll long seed) {
        try (SmallGpu gpu = new SmallGpu()) {
            Map<String, Integer> ownUnits = new HashMap<>();
            Results results = gpu.gpa().measure(enableAll(gpu), pass -> {
                ownUnits.clear();
                play(gpu, pass, new Random(seed), "", ownUnits);
            });
            assertThat(check(results.samples(), ownUnits)).isEqualTo(ownUnits.size());
        }
    }

    @Property(seed = "2", tries = 50)
    void inFramesThatDifferInclusiveIsOwnPlusChildren(@ForAll long seed) {
        try (SmallGpu gpu = new SmallGpu()) {
            Random random = new Random(seed);
            FrameProfiler profiler = gpu.gpa()
                    .profileFrames(
                            enableAll(gpu),
                            FrameOptions.defaults().withHardwareInterval(1).withRingSize(2));
            for (int frame = 0; frame < 5; frame++) {
                Map<String, Integer> ownUnits = new HashMap<>();
                play(gpu, profiler, random, "", ownUnits);
                profiler.endFrame();
                assertThat(profiler.poll(
                                done -> assertThat(check(done.snapshot().samples(), ownUnits))
                                        .isEqualTo(ownUnits.size())))
                        .isOne();
            }
        }
    }

    private static CounterSet enableAll(SmallGpu gpu) {
        return gpu.gpa().enable(PER_UNIT.keySet().toArray(String[]::new));
    }

    private static void play(SmallGpu gpu, Sampler sampler, Random random, String path, Map<String, Integer> ownUnits) {
        for (int step = random.nextInt(8); step > 0; step--) {
            if (random.nextBoolean() && path.length() < 7) {
                String name = String.valueOf((char) ('a' + random.nextInt(4)));
                String inner = path.isEmpty() ? name : path + "/" + name;
                ownUnits.putIfAbsent(inner, 0);
                try (Sample sample = sampler.beginSample(name)) {
                    play(gpu, sampler, random, inner, ownUnits);
                }
            } else {
                int units = random.nextInt(9);
                gpu.draw(units);
                gpu.mock.count("ALU.0", 10 * units);
                ownUnits.computeIfPresent(path, (unused, before) -> before + units);
            }
        }
    }

    /** Returns how many samples it checked. */
    private static int check(List<SampleResult> samples, Map<String, Integer> ownUnits) {
        int checked = 0;
        for (SampleResult sample : samples) {
            PER_UNIT.forEach((counter, amount) -> {
                double children = sample.children().stream()
                        .mapToDouble(child -> child.value(counter).asDouble())
                        .sum();
                assertThat(sample.self(counter).asDouble()).isEqualTo(amount * ownUnits.get(sample.path()));
                assertThat(sample.value(counter).asDouble())
                        .isEqualTo(sample.self(counter).asDouble() + children);
            });
            checked += 1 + check(sample.children(), ownUnits);
        }
        return checked;
    }
}
