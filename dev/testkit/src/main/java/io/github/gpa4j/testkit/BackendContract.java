package io.github.gpa4j.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.gpa4j.Backend;
import io.github.gpa4j.Counter;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Pass;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Sampler;
import io.github.gpa4j.Session;
import io.github.gpa4j.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * What every back end must do, seen through the public API alone. A subclass supplies a device that has
 * {@code GPUTime}, and work whose counts are known beforehand.
 */
public abstract class BackendContract {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final String TIME = "GPUTime";

    private GpaContext gpa;
    private CounterSet counters;

    /** Returns the back end for one test. */
    protected abstract Backend backend();

    /** Has the device do so many units of work. */
    protected abstract void work(int units);

    /** Returns what one unit of work adds to each counter that it dictates exactly, which may include none. */
    protected abstract Map<String, Long> countsPerUnit();

    /** Does what a buffer swap would. */
    protected void swap() {}

    @BeforeEach
    final void openContext() {
        gpa = GpaContext.open(backend());
        Set<String> names = new TreeSet<>(countsPerUnit().keySet());
        names.add(TIME);
        counters = gpa.enable(names.toArray(String[]::new));
    }

    @AfterEach
    final void closeContext() {
        gpa.close();
    }

    @Test
    final void nestedSamplesCountWhatTheWorkloadDictates() {
        assertScene(measure(this::scene));
    }

    @Test
    final void inclusiveTimeIsOwnTimePlusTheChildren() {
        SampleResult scene = measure(this::scene).sample("scene");

        double parts = scene.self(TIME).asDouble();
        for (SampleResult child : scene.children()) {
            parts += child.value(TIME).asDouble();
        }
        assertThat(scene.value(TIME).asDouble()).isPositive().isCloseTo(parts, within(1.0));
    }

    @Test
    final void workOutsideEverySampleIsNotCounted() {
        Results results = measure(pass -> {
            work(1);
            sample(pass, "first", 2);
            work(4);
            sample(pass, "second", 8);
            work(16);
        });

        assertUnits(results.sample("first")::value, 2);
        assertUnits(results.sample("second")::value, 8);
    }

    @Test
    final void repeatedNameAccumulates() {
        SampleResult sprite = measure(pass -> IntStream.rangeClosed(1, 3).forEach(i -> sample(pass, "sprite", i)))
                .sample("sprite");

        assertThat(sprite.count()).isEqualTo(3);
        assertUnits(sprite::value, 1 + 2 + 3);
    }

    @Test
    final void emptySampleCountsAMeasuredZero() {
        assertUnits(measure(pass -> sample(pass, "idle", 0)).sample("idle")::value, 0);
    }

    @Test
    final void passWithNoSampleGivesEmptyResults() {
        assertThat(measure(pass -> work(1)).samples()).isEmpty();
    }

    @Test
    final void hundredsOfSamplesKeepTheirOwnCounts() {
        Results results = measure(pass -> IntStream.range(0, 200).forEach(i -> sample(pass, "s" + i, i % 3)));

        IntStream.range(0, 200).forEach(i -> assertUnits(results.sample("s" + i)::value, i % 3));
    }

    @Test
    final void counterThatWasNotEnabledIsMissing() {
        Value value = gpa.measure(gpa.enable(TIME), PATIENCE, this::scene)
                .sample("scene")
                .value("VerticesSubmitted");

        assertThat(value.status()).isEqualTo(Value.Status.MISSING);
        assertThat(value.asDouble()).isNaN();
        assertThat(value.reason()).isNotBlank();
    }

    @Test
    final void misspeltCounterSuggestsTheRightName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> gpa.enable("GPUTme"))
                .withMessageContaining(TIME);
    }

    @Test
    final void sessionMaySpanSwapsAndOverlapTheNextOnesResults() {
        try (Session first = record(pass -> {
                    try (Sample frames = pass.beginSample("frames")) {
                        work(1);
                        swap();
                        work(2);
                    }
                });
                Session second = record(this::scene)) {
            assertScene(second.await(PATIENCE));
            assertUnits(first.await(PATIENCE).sample("frames")::value, 3);
        }
    }

    @Test
    final void callOutOfOrderThrowsAndChangesNothing() {
        try (Session session = gpa.beginSession(counters)) {
            assertThatIllegalStateException().isThrownBy(session::end);
            assertThatIllegalStateException().isThrownBy(() -> gpa.beginSession(counters));
            for (int i = 0; i < counters.passCount(); i++) {
                try (Pass pass = session.beginPass()) {
                    assertThatIllegalStateException().isThrownBy(pass::endSample);
                    try (Sample open = pass.beginSample("open")) {
                        assertThatIllegalStateException().isThrownBy(session::beginPass);
                        assertThatIllegalStateException()
                                .isThrownBy(pass::close)
                                .withMessageContaining("'open'");
                        work(2);
                    }
                }
            }
            session.end();
            assertUnits(session.await(PATIENCE).sample("open")::value, 2);
        }
    }

    @Test
    final void exceptionInsideAnOpenSampleLeavesTheNextSessionWorking() {
        RuntimeException crash = new UnsupportedOperationException("the renderer failed");

        assertThatThrownBy(() -> measure(pass -> {
                    pass.beginSample("doomed");
                    work(1);
                    throw crash;
                }))
                .isSameAs(crash);

        assertScene(measure(this::scene));
    }

    @Test
    final void callFromAnotherThreadThrowsAndChangesNothing() {
        assertScene(measure(pass -> {
            assertThatThrownBy(CompletableFuture.runAsync(() -> pass.beginSample("stray"))::join)
                    .hasCauseInstanceOf(IllegalStateException.class);
            scene(pass);
        }));
    }

    @Test
    final void closedContextRefusesCallsButKeepsItsResults() {
        Results results = measure(this::scene);
        gpa.beginSession(counters).beginPass().beginSample("left open");

        gpa.close();

        assertThatIllegalStateException().isThrownBy(() -> gpa.beginSession(counters));
        assertScene(results);
        openContext();
        assertScene(measure(this::scene));
    }

    @Test
    final void profilerHandsOverEveryFrameInOrder() {
        List<Results> frames = new ArrayList<>();
        try (FrameProfiler profiler =
                gpa.profileFrames(counters, FrameOptions.defaults().withRingSize(64))) {
            for (int frame = 0; frame < 40; frame++) {
                sample(profiler, "world", frame % 5);
                endFrame(profiler);
                profiler.poll(finished -> frames.add(finished.snapshot()));
            }
            profiler.await(PATIENCE, finished -> frames.add(finished.snapshot()));
            assertThat(profiler.droppedFrames()).isZero();
        }

        assertThat(frames).hasSize(40);
        IntStream.range(0, 40).forEach(i -> assertUnits(frames.get(i).sample("world")::value, i % 5));
    }

    @Test
    final void fullRingKeepsTheOldestFramesAndCountsTheRest() {
        try (FrameProfiler profiler =
                gpa.profileFrames(counters, FrameOptions.defaults().withRingSize(4))) {
            for (int frame = 0; frame < 10; frame++) {
                sample(profiler, "world", frame + 1);
                endFrame(profiler);
            }
            List<Results> frames = drain(profiler);

            assertThat(profiler.droppedFrames()).isGreaterThanOrEqualTo(6).isEqualTo(10 - frames.size());
            assertUnits(frames.get(0).sample("world")::value, 1);
        }
    }

    @Test
    final void sampleLeftOpenSpoilsOnlyItsOwnFrame() {
        try (FrameProfiler profiler = gpa.profileFrames(counters)) {
            profiler.beginSample("forgotten");
            work(1);
            endFrame(profiler);
            scene(profiler);
            endFrame(profiler);
            List<Results> frames = drain(profiler);

            assertThat(frames.get(0).sample("forgotten").value(TIME).status()).isEqualTo(Value.Status.SUSPECT);
            assertScene(frames.get(1));
        }
    }

    @Test
    final void oneSamplerServesFramesAndASessionBetweenThem() {
        Sampler engine = gpa.sampler();
        scene(engine);
        try (FrameProfiler profiler = gpa.profileFrames(counters)) {
            scene(engine);
            endFrame(profiler);
            assertThatIllegalStateException().isThrownBy(() -> gpa.beginSession(counters));
            profiler.pause();

            assertScene(measure(pass -> scene(engine)));
            assertThat(drain(profiler)).singleElement().satisfies(this::assertScene);
        }
    }

    /** Each stretch has its own power of two, so that a total shows which stretches went into it. */
    private void scene(Sampler sampler) {
        try (Sample scene = sampler.beginSample("scene")) {
            work(1);
            try (Sample shadows = sampler.beginSample("shadows")) {
                work(2);
                sample(sampler, "cascade", 4);
            }
            sample(sampler, "world", 8);
            work(16);
        }
    }

    private void assertScene(Results results) {
        assertThat(results.samples()).extracting(SampleResult::name).containsExactly("scene");
        assertUnits(results.sample("scene")::value, 31);
        assertUnits(results.sample("scene")::self, 17);
        assertUnits(results.sample("scene/shadows")::value, 6);
        assertUnits(results.sample("scene/shadows")::self, 2);
        assertUnits(results.sample("scene/shadows/cascade")::value, 4);
        assertUnits(results.sample("scene/world")::value, 8);
    }

    private void assertUnits(Function<String, Value> values, int units) {
        for (Counter counter : counters.counters()) {
            Value value = values.apply(counter.name());
            Long perUnit = countsPerUnit().get(counter.name());
            assertThat(value.status()).as("%s: %s", counter.name(), value).isEqualTo(Value.Status.MEASURED);
            if (perUnit == null) {
                assertThat(value.asDouble()).as(counter.name()).isBetween(0.0, (double) PATIENCE.toNanos());
            } else {
                assertThat(value.asDouble()).as(counter.name()).isEqualTo((double) (perUnit * units));
            }
        }
    }

    private void sample(Sampler sampler, String name, int units) {
        try (Sample sample = sampler.beginSample(name)) {
            if (units > 0) {
                work(units);
            }
        }
    }

    private Results measure(Consumer<Pass> workload) {
        return gpa.measure(counters, PATIENCE, workload);
    }

    private Session record(Consumer<Pass> workload) {
        Session session = gpa.beginSession(counters);
        for (int i = 0; i < counters.passCount(); i++) {
            try (Pass pass = session.beginPass()) {
                workload.accept(pass);
            }
        }
        session.end();
        return session;
    }

    private void endFrame(FrameProfiler profiler) {
        swap();
        profiler.endFrame();
    }

    private static List<Results> drain(FrameProfiler profiler) {
        List<Results> frames = new ArrayList<>();
        profiler.await(PATIENCE, frame -> frames.add(frame.snapshot()));
        return frames;
    }
}
