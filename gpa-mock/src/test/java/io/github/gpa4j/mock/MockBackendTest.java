package io.github.gpa4j.mock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.Counter;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import io.github.gpa4j.Value.Status;
import io.github.gpa4j.mock.internal.DeviceFileWriter;
import io.github.gpa4j.mock.internal.DeviceModel;
import io.github.gpa4j.testkit.Allocations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class MockBackendTest {
    private static final Duration MILLISECOND = Duration.ofMillis(1);

    private final MockBackend gpu = MockBackend.generic();

    @Test
    void theGenericDeviceHasPortableCountersOnlyAndSaysThatItIsSimulated() {
        try (GpaContext gpa = GpaContext.open(gpu)) {
            assertThat(gpa.device().simulated()).isTrue();
            assertThat(gpa.supports("FragmentShaderInvocations")).isTrue();
            assertThat(gpa.whyUnsupported("TexUnitBusy")).get().asString().contains("portable counters only");
        }
    }

    @Test
    void eventsGoThroughTheRealFormulas() {
        MockBackend ideal = MockBackend.ofFamily("GFX103");
        try (GpaContext gpa = GpaContext.open(ideal)) {
            SampleResult draw = measure(
                    gpa,
                    () -> ideal.count("CPF.CPF_STAT_BUSY", 1000)
                            .count("TA.TA_BUSY", 3, 250)
                            .count("TA.15", 4, 100),
                    "TexUnitBusy",
                    "TA.15");

            // The busiest copy was at work for 250 of 1,000 cycles.
            assertThat(draw.value("TexUnitBusy").asDouble()).isEqualTo(25);
            assertThat(draw.value("TA.15").asDouble()).isEqualTo(350);
        }
    }

    @Test
    void aConstantCanBeOverriddenUntilTheHardwareIsRead(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("mine.yaml"), """
                format: 1
                counters:
                  BusyPerSimd: {unit: ratio, summary: A test., formula: sum(TA.15) / NUM_SIMDS}
                """);
        MockBackend ideal = MockBackend.ofFamily("gfx103").constant("num_simds", 176);
        try (GpaContext gpa = GpaContext.builder(ideal).definitions(file).open()) {
            SampleResult draw = measure(gpa, () -> ideal.count("TA.15", 0, 352), "BusyPerSimd");

            assertThat(draw.value("BusyPerSimd").asDouble()).isEqualTo(2);
            assertThatThrownBy(() -> ideal.constant("NUM_SIMDS", 1)).isInstanceOf(IllegalStateException.class);
        }
    }

    @Test
    void theAdrenoOffersItsFamilyAndCountsByTheDriversNames() {
        MockBackend adreno = MockBackend.of("a630");
        try (GpaContext gpa = GpaContext.open(adreno)) {
            SampleResult draw = measure(
                    gpa,
                    () -> adreno.count("TP.PERF_TP_L1_CACHELINE_REQUESTS", 200)
                            .count("TP.PERF_TP_L1_CACHELINE_MISSES", 50),
                    "*");

            assertThat(draw.value("TextureL1MissRate").asDouble()).isEqualTo(25);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Render Metrics Basic set, GPU Busy",
        "Render Metrics Basic set, EU Active",
        "Render Metrics Basic set, EU Stall",
        "Render Metrics Basic set, Samplers Busy",
        "Render Metrics Basic set, GPU Core Clocks",
        "Render Metrics Basic set, Rasterized Pixels",
        "Render Metrics Basic set, Sampler Texels",
        "Compute Metrics Basic set, CS Threads Dispatched",
        "Compute Metrics Basic set, Typed Bytes Read",
        "Compute Metrics Basic set, EU Thread Occupancy"
    })
    void irisKeepsTheCountersOfTheFirstRelease(String set, String counter) {
        for (String name : List.of(counter, set + "." + counter)) {
            MockBackend iris = MockBackend.of("iris");
            try (GpaContext gpa = GpaContext.open(iris)) {
                Value value = measure(gpa, () -> iris.count(name, 30), name).value(name);

                assertThat(value.status()).as(name).isEqualTo(Value.Status.MEASURED);
                assertThat(value.asDouble()).as(name).isEqualTo(30);
            }
        }
    }

    @Test
    void aShareThatTheDriverDerivedIsWeightedByClocks() {
        MockBackend iris = MockBackend.of("iris");
        iris.sample("scene").counts("EU Active", 30).counts("GPU Core Clocks", 100);
        iris.sample("scene/shadows").counts("EU Active", 80).counts("GPU Core Clocks", 400);
        try (GpaContext gpa = GpaContext.open(iris)) {
            Results results = gpa.measure(gpa.enable("EU Active"), Scenes::sceneWithShadows);

            assertThat(results.sample("scene/shadows").value("EU Active").asDouble())
                    .isEqualTo(80);
            assertThat(results.sample("scene").value("EU Active").asDouble()).isEqualTo(70);
            assertThat(gpa.enable("EU Active", "Typed Bytes Read").passCount()).isEqualTo(2);
        }
    }

    @Test
    void aSavedDeviceOffersTheSameCountersAndReasons(@TempDir Path folder) throws IOException {
        MockBackend original = MockBackend.of("vega10");
        try (GpaContext gpa = GpaContext.open(original)) {
            Path file = Files.writeString(folder.resolve("saved.yaml"), DeviceFileWriter.write(DeviceModel.of(gpa)));

            try (GpaContext loaded = GpaContext.open(MockBackend.load(file))) {
                assertThat(loaded.counters().stream().map(Counter::name))
                        .contains("TexUnitBusy")
                        .isEqualTo(gpa.counters().stream().map(Counter::name).toList());
                assertThat(loaded.whyUnsupported("QueuedTime")).isPresent().isEqualTo(gpa.whyUnsupported("QueuedTime"));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("io.github.gpa4j.mock.MockBackend#deviceNames")
    void everyShippedDeviceMeasuresAllThatItOffers(String device) {
        MockBackend shipped = MockBackend.of(device);
        try (GpaContext gpa = GpaContext.open(shipped)) {
            SampleResult draw = measure(gpa, () -> shipped.count("VerticesSubmitted", 300), "*");

            assertThat(draw.value("VerticesSubmitted").asDouble()).isEqualTo(300);
            assertThat(gpa.enable("*").counters())
                    .noneMatch(counter -> draw.value(counter.name()).status() == Status.MISSING);
        }
    }

    @Test
    void theTwoClocksMoveApartAndMeetAtTheSwap() {
        try (GpaContext gpa = GpaContext.open(gpu);
                FrameProfiler profiler = gpa.profileFrames(gpa.enable("GPUTime"))) {
            List<List<Long>> frames = new ArrayList<>();
            for (int[] millis : new int[][] {{2, 10}, {7, 3}}) {
                try (Sample draw = profiler.beginSample("draw")) {
                    gpu.elapseCpu(Duration.ofMillis(millis[0])).elapse(Duration.ofMillis(millis[1]));
                }
                gpu.swapBuffers();
                profiler.endFrame();
                profiler.poll(frame ->
                        frames.add(List.of(frame.cpuNanos(0), (long) frame.gpuNanos(), frame.durationNanos())));
            }

            assertThat(frames)
                    .containsExactly(
                            List.of(2_000_000L, 10_000_000L, 10_000_000L), List.of(7_000_000L, 3_000_000L, 7_000_000L));
        }
    }

    @Test
    void aSessionsWorkDoesNotLengthenTheNextFrame() {
        try (GpaContext gpa = GpaContext.open(gpu)) {
            gpuTime(gpa, () -> gpu.elapse(Duration.ofSeconds(1)));
            List<Long> durations = new ArrayList<>();
            try (FrameProfiler profiler = gpa.profileFrames(gpa.enable("GPUTime"))) {
                frame(profiler);
                profiler.poll(frame -> durations.add(frame.durationNanos()));
            }

            assertThat(durations).containsExactly(1_000_000L);
        }
    }

    @Test
    void lateResultsArriveAfterSoManySwapsOrAtFinish() {
        gpu.latency(3);
        try (GpaContext gpa = GpaContext.open(gpu);
                FrameProfiler profiler = gpa.profileFrames(gpa.enable("GPUTime"))) {
            List<Integer> arrivals = new ArrayList<>();
            for (int i = 0; i < 5; i++) {
                frame(profiler);
                arrivals.add(profiler.poll(frame -> {}));
            }
            assertThat(arrivals).containsExactly(0, 0, 0, 1, 1);

            gpu.finish();
            assertThat(profiler.poll(frame -> {})).isEqualTo(3);
        }
    }

    @Test
    void lostResultsNeverArriveAndTheNextSessionWorks() {
        try (GpaContext gpa = GpaContext.open(gpu)) {
            CounterSet time = gpa.enable("GPUTime");
            gpu.loseResults();

            assertThatThrownBy(() -> gpa.measure(time, MILLISECOND, Scenes::sceneWithShadows))
                    .isInstanceOf(GpaException.class)
                    .hasMessageContaining("scene");
            assertThat(gpuTime(gpa, () -> gpu.elapse(MILLISECOND)).asDouble()).isEqualTo(1e6);
        }
    }

    @Test
    void aTimerThatWrapsInsideASampleStillGivesItsTime() {
        gpu.wrapTimer(36, MILLISECOND);
        try (GpaContext gpa = GpaContext.open(gpu)) {
            assertThat(gpuTime(gpa, () -> gpu.elapse(Duration.ofMillis(3))).asDouble())
                    .isEqualTo(3e6);
        }
    }

    @Test
    void aClockResetSpoilsOnlyItsOwnSample() {
        try (GpaContext gpa = GpaContext.open(gpu)) {
            assertThat(gpuTime(gpa, () -> gpu.resetClock().elapse(MILLISECOND)).status())
                    .isEqualTo(Status.MISSING);
            assertThat(gpuTime(gpa, () -> gpu.elapse(MILLISECOND)).asDouble()).isEqualTo(1e6);
        }
    }

    @Test
    void aDeadCounterReadsZeroBesideLiveOnes() {
        gpu.deadCounter("VerticesSubmitted");
        try (GpaContext gpa = GpaContext.open(gpu)) {
            SampleResult draw = measure(
                    gpa, () -> gpu.count("VerticesSubmitted", 300).count("PrimitivesSubmitted", 100), "*Submitted");

            assertThat(draw.value("VerticesSubmitted").asDouble()).isZero();
            assertThat(draw.value("PrimitivesSubmitted").asDouble()).isEqualTo(100);
        }
    }

    @Test
    void afterContextLossFramesInFlightAreMissing() {
        gpu.latency(2);
        try (GpaContext gpa = GpaContext.open(gpu);
                FrameProfiler profiler = gpa.profileFrames(gpa.enable("GPUTime"))) {
            frame(profiler);
            gpu.loseContext();
            List<Status> statuses = new ArrayList<>();
            profiler.poll(frame -> statuses.add(frame.status(0, 0)));

            assertThat(statuses).containsExactly(Status.MISSING);
        }
    }

    @Test
    void stableClocksAreGrantedUnlessRefused() {
        try (GpaContext gpa = GpaContext.builder(gpu).stableClocks(true).open()) {
            assertThat(gpa.clocks().stable()).isTrue();
        }

        MockBackend busy = MockBackend.generic().refuseStableClocks("another program holds them");
        try (GpaContext gpa = GpaContext.builder(busy).stableClocks(true).open()) {
            assertThat(gpa.clocks()).isEqualTo(new Clocks(false, "another program holds them"));
        }
    }

    @Test
    void memorySnapshotsKeepTheFiguresOfTheirMoment() {
        try (GpaContext gpa = GpaContext.open(gpu)) {
            assertThat(gpa.memory().available()).isFalse();
            gpu.memory(MemorySnapshot.Figure.FREE, 1000);
            MemorySnapshot before = gpa.memory();
            gpu.memory(MemorySnapshot.Figure.FREE, 400);

            assertThat(gpa.memory().minus(before).bytes(MemorySnapshot.Figure.FREE))
                    .hasValue(-600);
        }
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        MockBackend navi = MockBackend.of("navi21").latency(2).deadCounter("TA.1");
        navi.sample("scene/shadows").takes(MILLISECOND).counts("TA.15", 9).reads("TexUnitBusy", 90);
        navi.sample("scene").missing("VerticesSubmitted");
        Consumer<Frame> ignore = frame -> {};
        try (GpaContext gpa = GpaContext.open(navi);
                FrameProfiler profiler = gpa.profileFrames(gpa.enable("GPUTime", "VerticesSubmitted", "TexUnitBusy"))) {
            long bytes = Allocations.inSteadyState(1000, () -> {
                try (Sample draw = profiler.beginSample("draw")) {
                    navi.elapse(MILLISECOND).count("VerticesSubmitted", 300).count("TA.TA_BUSY", 2, 500);
                }
                Scenes.sceneWithShadows(profiler);
                navi.swapBuffers();
                profiler.endFrame();
                profiler.poll(ignore);
            });

            assertThat(bytes).isZero();
            assertThat(profiler.droppedFrames()).isZero();
        }
    }

    @Test
    void mistakesNameTheirFix() {
        assertThatThrownBy(() -> MockBackend.of("navi12")).hasMessageContainingAll("did you mean", "'navi21'");
        assertThatThrownBy(() -> gpu.count("VertexesSubmitted", 1)).hasMessageContaining("'VerticesSubmitted'");
        assertThatThrownBy(() -> gpu.count("TexUnitBusy", 1)).hasMessageContaining("reads(name, value)");
        assertThatThrownBy(() -> gpu.count("GPUTime", 1)).hasMessageContaining("elapse");
        assertThatThrownBy(() -> gpu.count("VerticesSubmitted", Double.NaN)).hasMessageContaining("0 or more");
        assertThatThrownBy(() -> gpu.elapse(MILLISECOND.negated())).hasMessageContaining("from zero");
        assertThatThrownBy(() -> gpu.latency(-1)).hasMessageContaining("0 or more");
        assertThatThrownBy(() -> gpu.wrapTimer(30, Duration.ofSeconds(2))).hasMessageContaining("more bits");

        GpaContext.open(gpu).close();
        assertThatThrownBy(() -> GpaContext.open(gpu)).hasMessageContaining("one for each context");
        assertThatThrownBy(() -> gpu.wrapTimer(36, MILLISECOND)).hasMessageContaining("before GpaContext.open");
    }

    @Test
    void anUnknownFamilyBlockEventOrCopyIsRefused() {
        try (GpaContext gpa = GpaContext.open(MockBackend.ofFamily("gfx99"))) {
            assertThatThrownBy(() -> gpa.enable("TexUnitBusy")).hasMessageContainingAll("gfx99", "gfx103");
        }
        MockBackend ideal = MockBackend.ofFamily("gfx103");
        try (GpaContext gpa = GpaContext.open(ideal)) {
            gpa.enable("TexUnitBusy");

            assertThatThrownBy(() -> ideal.count("TAA.15", 1)).hasMessageContainingAll("no block 'TAA'", "'TA'");
            assertThatThrownBy(() -> ideal.count("TA.BUSSY", 1)).hasMessageContaining("no event 'BUSSY'");
            assertThatThrownBy(() -> ideal.count("TA.15", 80, 1)).hasMessageContaining("0 to 79");
        }
    }

    private void frame(FrameProfiler profiler) {
        try (Sample draw = profiler.beginSample("draw")) {
            gpu.elapse(MILLISECOND);
        }
        gpu.swapBuffers();
        profiler.endFrame();
    }

    private static Value gpuTime(GpaContext gpa, Runnable work) {
        return measure(gpa, work, "GPUTime").value("GPUTime");
    }

    private static SampleResult measure(GpaContext gpa, Runnable work, String... counters) {
        Results results = gpa.measure(gpa.enable(counters), pass -> {
            try (Sample draw = pass.beginSample("draw")) {
                work.run();
            }
        });
        return results.sample("draw");
    }
}
