package io.github.gpa4j.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import io.github.gpa4j.Backend;
import io.github.gpa4j.Counter;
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
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * What every back end must do, seen through the public API alone. A subclass supplies a device that has
 * {@code GPUTime}, and work whose counts are known beforehand.
 */
public abstract class BackendContract extends ContextContract {
    /** Returns the back end for one test. */
    protected abstract Backend backend();

    @Override
    protected final GpaContext open() {
        return GpaContext.open(backend());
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
    final void misspeltCounterSuggestsTheRightName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> gpa.enable("GPUTme"))
                .withMessageContaining(TIME);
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

    @Override
    protected final void assertUnits(Function<String, Value> values, int units) {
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
