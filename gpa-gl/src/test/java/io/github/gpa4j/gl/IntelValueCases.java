package io.github.gpa4j.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gpa4j.Counter;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.Results;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL11C;

/**
 * Every counter of one chip, over nested and repeated samples. The driver's own are held to {@link IntelReference}, and
 * ours to the rule in {@code dev/gpus/counting-intel.c}, by which a draw adds 10,000 × (n + 1) to raw counter n.
 */
class IntelValueCases extends OnIntel {
    private static final boolean XE2 = Set.of("lnl", "ptl").contains(CHIP);

    /** Ratios whose divisor the driver does not give, and a flag. */
    private static final String UNCOMBINED = ".*PerCacheLine|.* per Thread|XVE BUSY";

    @Test
    void aSessionGivesThePredictedValues() {
        Map<String, Double> perDraw = predictions();
        Results results = gpa.measure(gpa.enable("*"), Duration.ofMinutes(1), this::scene);

        DRAWS.forEach((path, draws) -> perDraw.forEach((counter, amount) -> {
            Value value = results.sample(path).value(counter);
            check(counter, path, value.asDouble(), amount);
        }));
        assertThat(results.sample("scene").value("GPUBusy").status()).isEqualTo(Value.Status.MEASURED);
        assertThat(results.sample("scene").value("PSPixelsOut").status()).isEqualTo(Value.Status.ESTIMATED);
        assertThat(gpa.counters().stream().filter(Counter::intrusive).map(Counter::name))
                .filteredOn(name -> results.sample("scene").value(name).status() == Value.Status.MISSING)
                .allMatch(name -> name.matches(UNCOMBINED));
    }

    @Test
    void framesGiveThePredictedValues() {
        Map<String, Double> perDraw = predictions();
        CounterSet all = gpa.enable("*");
        Set<String> unseen = new HashSet<>(perDraw.keySet());
        try (FrameProfiler profiler =
                gpa.profileFrames(all, FrameOptions.defaults().withHardwareInterval(1))) {
            for (int i = 0; i < 10 * all.passCount() + 20 && !unseen.isEmpty(); i++) {
                scene(profiler);
                GL11C.glFlush();
                profiler.endFrame();
                profiler.poll(frame -> perDraw.forEach((counter, amount) -> {
                    int index = frame.counterIndex(counter);
                    if (frame.status(frame.sampleIndex("scene"), index) != Value.Status.MISSING) {
                        unseen.remove(counter);
                        DRAWS.keySet()
                                .forEach(path ->
                                        check(counter, path, frame.value(frame.sampleIndex(path), index), amount));
                    }
                }));
            }
            assertThat(profiler.droppedFrames()).isZero();
        }
        assertThat(unseen).isEmpty();
    }

    @Test
    void theUsualCountersTakeOnePass() {
        CounterSet usual = gpa.enable("GPUBusy", "ShaderActive", "ShaderStalled", "FetchSize", "WriteSize", "GPU Busy");

        assertThat(usual.passCount()).isOne();
    }

    @Test
    void theDriversNamesHaveTheirUnitsAndTestCountersAreLeftOut() {
        assertThat(gpa.counter("GPU Busy").unit()).isEqualTo(Unit.PERCENTAGE);
        assertThat(gpa.counter("GPU Time Elapsed").unit()).isEqualTo(Unit.NANOSECONDS);
        assertThat(gpa.counter("GPU Core Clocks").unit()).isEqualTo(Unit.CYCLES);
        assertThat(gpa.counter("AVG GPU Core Frequency").unit()).isEqualTo(Unit.RATIO);
        assertThat(gpa.counter(XE2 ? "GPU Memory Byte Read" : "GTI Read Throughput")
                        .unit())
                .isEqualTo(Unit.BYTES);
        assertThat(gpa.rawCounters()).noneMatch(counter -> counter.name().matches("(?i).*(reserved|testcounter).*"));
    }

    /** Returns what one draw gives for each counter that combines across spans. */
    private Map<String, Double> predictions() {
        Map<String, Double> reference = IntelReference.measure(() -> triangles.draw(1));
        Map<String, Double> perDraw = new HashMap<>();
        for (Counter counter : gpa.counters()) {
            boolean driversOwn = counter.intrusive() && counter.inputs().get(0).endsWith("." + counter.name());
            if (driversOwn && !counter.name().matches(UNCOMBINED)) {
                perDraw.put(
                        counter.name(),
                        reference.get(counter.inputs().get(0)) * (inMicroseconds(counter.name()) ? 1000 : 1));
            }
        }
        assertThat(perDraw).hasSizeGreaterThan(50);
        double busy = perDraw.get("GPU Busy");
        String cores = gpa.supports("EU Active") ? "EU" : "XVE";
        double active = perDraw.get(cores + " Active");
        double stalled = perDraw.get(cores + " Stall");
        // Haswell takes its clocks from an ordinary counter.
        double clocks = CHIP.equals("hsw") ? perDraw.get("GPU Core Clocks") : 1e6;
        perDraw.putAll(Map.of("GPUCycles", clocks, "GPUFrequency", clocks / 1000, "GPUBusy", busy));
        perDraw.put("GPUBusyCycles", clocks * busy / 100);
        perDraw.put("ShaderBusy", active + stalled);
        perDraw.put("ShaderActive", 100 * active / busy);
        perDraw.put("ShaderStalled", 100 * stalled / busy);
        perDraw.put("FetchSize", perDraw.get(XE2 ? "GPU Memory Byte Read" : "GTI Read Throughput"));
        perDraw.put("WriteSize", perDraw.get(XE2 ? "GPU Memory Byte Write" : "GTI Write Throughput"));
        if (CHIP.equals("lnl")) {
            perDraw.putAll(byTheRuleOnLunarLake());
        } else if (List.of("skl", "tgl", "dg2", "mtl").contains(CHIP)) {
            perDraw.putAll(byTheRuleBeforeXe2());
            perDraw.put("TexUnitBusy", 100 * perDraw.get("Samplers Busy") / busy);
        }
        return perDraw;
    }

    /** The hardware counts pixels and texels in fours. */
    private static Map<String, Double> byTheRuleBeforeXe2() {
        return Map.ofEntries(
                Map.entry("GPUBusy", 100 * raw(0) / 1e6),
                Map.entry("VSWavefronts", raw(1)),
                Map.entry("HSWavefronts", raw(2)),
                Map.entry("DSWavefronts", raw(3)),
                Map.entry("CSWavefrontsLaunched", raw(4)),
                Map.entry("GSWavefronts", raw(5)),
                Map.entry("PSWavefronts", raw(6)),
                Map.entry("PixelsRasterized", 4 * raw(21)),
                Map.entry("HiZQuadsCulledCount", raw(22)),
                Map.entry("PreZSamplesFailingZ", 4 * raw(23)),
                Map.entry("PixelsDiscarded", 4 * raw(24)),
                Map.entry("PostZSamplesFailingZ", 4 * raw(25)),
                Map.entry("PSPixelsOut", 4 * raw(26)),
                Map.entry("PixelsBlended", 4 * raw(27)),
                Map.entry("TexelsRead", 4 * raw(28)),
                Map.entry("TextureL1MissRate", 100 * raw(29) / raw(28)),
                Map.entry("ShaderMemoryAccesses", raw(32)),
                Map.entry("ShaderAtomics", raw(34)),
                Map.entry("ShaderBarriers", raw(35)));
    }

    /** The rule adds the set's tag, which is 18 for the basic one. */
    private static Map<String, Double> byTheRuleOnLunarLake() {
        return Map.of(
                "CSThreadGroupsLaunched", raw(0) + 18,
                "PixelsDiscarded", raw(3) + 18,
                "TexelsRead", 4 * (raw(5) + 18),
                "TextureL1MissRate", 100 * (raw(21) + 18) / (raw(6) + 18),
                "InstCacheHit", 100 * (raw(22) + 18) / (raw(22) + raw(23) + 36),
                "SharedMemoryBytesRead", raw(18) + 18,
                "PixelsBlended", raw(35) + 18,
                "PSPixelsOut", raw(36) + 18);
    }

    /** Haswell gives its stages' times in whole microseconds. */
    private static boolean inMicroseconds(String counter) {
        return counter.endsWith(" Duration");
    }

    private static double raw(int counter) {
        return 10_000.0 * (counter + 1);
    }

    /** Amounts grow with the draws and shares do not. The driver rounds the steps of a share to whole numbers. */
    private void check(String counter, String path, double actual, double perDraw) {
        Unit unit = gpa.counter(counter).unit();
        boolean share = unit == Unit.PERCENTAGE || unit == Unit.RATIO;
        double expected = share ? perDraw : perDraw * DRAWS.get(path);
        double rounding = inMicroseconds(counter) ? 1000 * DRAWS.get(path) : 1e-4;
        assertThat(actual)
                .as("%s in %s", counter, path)
                .isCloseTo(expected, within(Math.abs(expected) * (share ? 1e-2 : 1e-3) + rounding));
    }
}
