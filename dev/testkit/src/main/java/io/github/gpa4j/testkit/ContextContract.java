package io.github.gpa4j.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Pass;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Sampler;
import io.github.gpa4j.Session;
import io.github.gpa4j.Value;
import java.time.Duration;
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

/** What code that measures with sessions may rely on in every context, even a disabled one. */
public abstract class ContextContract {
    static final Duration PATIENCE = Duration.ofSeconds(60);
    static final String TIME = "GPUTime";

    GpaContext gpa;
    CounterSet counters;

    /** Opens the context for one test. */
    protected abstract GpaContext open();

    /** Has the device do so many units of work. */
    protected abstract void work(int units);

    /** Returns what one unit of work adds to each counter that it dictates exactly, which may include none. */
    protected abstract Map<String, Long> countsPerUnit();

    /** Checks a sample's values, given how many units of work it held. */
    protected abstract void assertUnits(Function<String, Value> values, int units);

    /** Does what a buffer swap would. */
    protected void swap() {}

    @BeforeEach
    final void openContext() {
        gpa = open();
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
    final void theContextsSamplerFeedsTheOpenPassAndOtherwiseNothing() {
        Sampler engine = gpa.sampler();
        scene(engine);
        assertScene(measure(pass -> scene(engine)));
        scene(engine);
        assertScene(measure(pass -> scene(engine)));
    }

    /** Each stretch has its own power of two, so that a total shows which stretches went into it. */
    final void scene(Sampler sampler) {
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

    final void assertScene(Results results) {
        assertThat(results.samples()).extracting(SampleResult::name).containsExactly("scene");
        assertUnits(results.sample("scene")::value, 31);
        assertUnits(results.sample("scene")::self, 17);
        assertUnits(results.sample("scene/shadows")::value, 6);
        assertUnits(results.sample("scene/shadows")::self, 2);
        assertUnits(results.sample("scene/shadows/cascade")::value, 4);
        assertUnits(results.sample("scene/world")::value, 8);
    }

    final void sample(Sampler sampler, String name, int units) {
        try (Sample sample = sampler.beginSample(name)) {
            if (units > 0) {
                work(units);
            }
        }
    }

    final Results measure(Consumer<Pass> workload) {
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
}
