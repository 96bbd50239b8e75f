package io.github.gpa4j.vk;

import static io.github.gpa4j.vk.TestGpu.ONCE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.lwjgl.vulkan.VK10.VK_SUBPASS_CONTENTS_INLINE;

import io.github.gpa4j.Counter;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.Results;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import io.github.gpa4j.vk.TestGpu.Commands;
import io.github.gpa4j.vk.internal.calls.Feature;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.lwjgl.system.MemoryUtil;

/**
 * RADV's hardware counters over the counting GPU, as navi21 or, on Mesa 26.2, navi31. The expected values follow from
 * the counting rule and the events that RADV's formulas read.
 */
class RadvCases extends DeviceCases {
    private static final boolean GFX11 = "navi31".equals(System.getenv("AMDGPU_GPU_ID"));
    private static final String WAVES = "Wavefronts";
    private static final int DRAWS = 3;

    @Test
    void everyCounterHasThePredictedValue() {
        open(new TestGpu());
        Map<String, Double> predicted = predictions();
        List<String> offered = gpa.counters().stream()
                .filter(Counter::intrusive)
                .map(Counter::name)
                .toList();

        assertThat(offered).containsExactlyInAnyOrderElementsOf(predicted.keySet());
        assertPredicted(offered, predicted);
    }

    @Test
    void noSetOfCountersIsReadWrongly() {
        open(new TestGpu());
        Map<String, Double> predicted = predictions();
        List<String> names = new ArrayList<>(new TreeSet<>(predicted.keySet()));
        Random random = new Random(1);
        for (int round = 0; round < 25; round++) {
            Collections.shuffle(names, random);
            assertPredicted(names.subList(0, 2 + random.nextInt(8)), predicted);
        }
    }

    @Test
    void writeSizeIsNotOfferedInAnyForm() {
        open(new TestGpu());

        assertThat(gpa.supports("WriteSize")).isFalse();
        assertThat(gpa.rawCounters())
                .isNotEmpty()
                .noneMatch(counter -> counter.name().contains("write size"));
    }

    @Test
    void acrossSpansCountsAddSharesAreWeightedAndHitRatiosAreMissing() {
        open(new TestGpu());
        Results results = run(
                gpa.enable(TIME, WAVES, "VALUBusy", "L2CacheHit"),
                c -> c.sample("parent", () -> {
                    c.sample("child", () -> c.wholeRenderPass(1));
                    c.wholeRenderPass(2);
                }));
        SampleResult parent = results.sample("parent");

        assertMeasured(parent.value(WAVES), predictions().get(WAVES));
        assertThat(parent.value("VALUBusy").asDouble())
                .isCloseTo(predictions().get("VALUBusy"), withinPercentage(1e-6));
        assertThat(parent.value("L2CacheHit").status()).isEqualTo(Value.Status.MISSING);
        assertTime(parent, DRAWS);
    }

    @Test
    void cuttingAtARenderPassesEndsMakesAnEstimate() {
        open(new TestGpu());
        SampleResult pass = run(
                        gpa.enable(WAVES, "VALUBusy"),
                        c -> c.sample("pass", () -> {
                            c.dispatches(1);
                            c.renderPass(VK_SUBPASS_CONTENTS_INLINE, () -> c.draws(2));
                        }))
                .sample("pass");

        assertStatus(pass.value(WAVES), Value.Status.ESTIMATED, "clears");
        assertThat(pass.value(WAVES).asDouble()).isEqualTo(predictions().get(WAVES));
        assertThat(pass.value("VALUBusy").asDouble()).isCloseTo(predictions().get("VALUBusy"), withinPercentage(1e-6));
    }

    @Test
    void hitRatioOfNoWorkIsNotAZero() {
        open(new TestGpu());

        assertMissing(
                run(gpa.enable("L2CacheHit"), c -> c.sample("idle", () -> {}))
                        .sample("idle")
                        .value("L2CacheHit"),
                "nothing to divide by");
    }

    @Test
    void withoutMultiplePoolsABufferAndItsSecondariesUseOne() {
        open(new TestGpu(TestGpu::modernFeatures, real -> {
            real.features().remove(Feature.MULTIPLE_PERFORMANCE_POOLS);
            return real;
        }));
        gpu.calls.onePerformancePool = true;
        Results results = run(gpa.enable(WAVES), c -> {
            c.sample("first", () -> c.dispatches(DRAWS));
            c.execute(gpu.secondary().record(ONCE, inner -> inner.sample("secondary", () -> inner.dispatches(1))));
            for (int i = 0; i < 100; i++) {
                c.sample("s" + i, () -> {});
            }
        });

        assertMeasured(results.sample("first").value(WAVES), predictions().get(WAVES));
        assertMissing(results.sample("secondary").value(WAVES), "performanceCounterMultipleQueryPools");
        assertMissing(results.sample("s99").value(WAVES), "performanceCounterMultipleQueryPools");
    }

    @Test
    void lockThatAnotherProgramHoldsGivesAReasonAndIsTriedAgain() {
        open(new TestGpu());
        MemoryUtil.memPutLong(TestGpu.exported("counting_gpu_clocks_taken"), 1);
        try {
            assertThatThrownBy(() -> gpa.enable(WAVES))
                    .isInstanceOf(GpaException.class)
                    .hasMessageContaining("profiling lock");
            assertThat(gpa.enableAvailable(TIME, WAVES).counters())
                    .extracting(Counter::name)
                    .containsExactly(TIME);
        } finally {
            MemoryUtil.memPutLong(TestGpu.exported("counting_gpu_clocks_taken"), 0);
        }

        assertPredicted(List.of(WAVES), predictions());
    }

    @Test
    void lockForClocksEndsWithItsContextAndOneForCountersWithTheBackEnd() {
        open(new TestGpu());
        gpa.close();
        gpa = GpaContext.builder(gpu.vk).stableClocks(true).open();
        assertThat(gpa.clocks().stable()).isTrue();
        gpa.close();
        assertThat(TestGpu.valueOf("counting_gpu_pstate")).isZero();

        gpa = GpaContext.open(gpu.vk);
        gpa.enable(WAVES);
        gpa.close();
        assertThat(TestGpu.valueOf("counting_gpu_pstate")).isNotZero();
        gpu.vk.close();
        assertThat(TestGpu.valueOf("counting_gpu_pstate")).isZero();
    }

    private void assertPredicted(List<String> names, Map<String, Double> predicted) {
        SampleResult sample = run(
                        gpa.enable(names.toArray(String[]::new)), c -> c.sample("a", () -> c.wholeRenderPass(DRAWS)))
                .sample("a");
        for (String name : names) {
            Value value = sample.value(name);
            assertThat(value.asDouble())
                    .as("%s among %s", name, names)
                    .isCloseTo(predicted.get(name), withinPercentage(1e-6));
            // The counting rule gives more misses than requests, which no real cache does.
            Value.Status status = name.contains("Cache")
                    ? Value.Status.SUSPECT
                    : GFX11 && name.matches(".*Insts|.ALUBusy") ? Value.Status.ESTIMATED : Value.Status.MEASURED;
            assertThat(value.status()).as("%s: %s", name, value).isEqualTo(status);
        }
    }

    /** The layer takes a performance query to have been submitted only once the application has waited for it. */
    private Results run(CounterSet counters, Consumer<Commands> body) {
        return gpa.measure(counters, PATIENCE, pass -> {
            gpu.run(body);
            gpu.device.waitIdle();
        });
    }

    private static Map<String, Double> predictions() {
        int engines = GFX11 ? 6 : 4;
        int slices = GFX11 ? 24 : 16;
        int units = GFX11 ? 96 : 60;
        double waves = GFX11 ? read(35, 20, engines, 1) : sequencers(4, 0);
        double busy = read(22, 24, 1, 1);
        double l2Miss = 100 * read(8, 43, 1, slices) / read(8, 3, 1, slices);
        Map<String, Double> values = new HashMap<>();
        values.put("GPUBusyCycles", DRAWS * read(1, 2, 1, 1));
        values.put(WAVES, DRAWS * waves);
        values.put("VALUInsts", sequencers(64, 62) / waves);
        values.put("SALUInsts", sequencers(60, 58) / waves);
        values.put("VFetchInsts", sequencers(69, 66) / waves);
        values.put("SFetchInsts", sequencers(61, 59) / waves);
        values.put("VWriteInsts", sequencers(70, 67) / waves);
        values.put("LDSInsts", sequencers(59, 57) / waves);
        values.put("GDSInsts", sequencers(55, 54) / waves);
        values.put("VALUBusy", 100 * sequencers(117, 103) / busy / (2 * units));
        values.put("SALUBusy", 100 * sequencers(60, 58) / busy / units);
        double bytes = 0;
        for (int size = 1; size <= 4; size++) {
            bytes += 32 * size * read(8, 98 + size, 1, slices);
        }
        values.put("FetchSize", DRAWS * bytes);
        int caches = GFX11 ? 8 : 10;
        values.put("L0CacheHit", 100 - 100 * read(6, GFX11 ? 17 : 18, engines, caches) / read(6, 9, engines, caches));
        values.put("L1CacheHit", 100 - 100 * read(18, 18, engines, 4) / read(18, 14, engines, 4));
        values.put("L2CacheHit", 100 - l2Miss);
        values.put("L2CacheMiss", l2Miss);
        return values;
    }

    /** On navi31 RADV reads one of each engine's two arrays. */
    private static double sequencers(int gfx103Select, int gfx11Select) {
        return GFX11 ? 2 * read(2, gfx11Select, 6, 4) : read(2, gfx103Select, 4, 1);
    }

    /** The counting rule, for one draw. */
    private static double read(int block, int select, int engines, int instances) {
        double sum = 0;
        for (int engine = 0; engine < engines; engine++) {
            for (int instance = 0; instance < instances; instance++) {
                sum += 1_000_000 * block + 1000 * select + 20 * engine + instance;
            }
        }
        return sum;
    }
}
