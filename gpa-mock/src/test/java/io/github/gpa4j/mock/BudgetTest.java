package io.github.gpa4j.mock;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Value.Status;
import io.github.gpa4j.mock.junit.MockGpu;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@MockGpu("navi21")
class BudgetTest {
    private static final Budget SHADOWS =
            Budget.of("scene/shadows").time(Duration.ofMillis(2)).atMost("verticessubmitted", 100_000);

    private SampleScript shadows;
    private Supplier<Results> results;

    @BeforeEach
    void instrument(MockBackend gpu, GpaContext gpa) {
        shadows = gpu.sample("scene/shadows");
        results = () -> gpa.measure(gpa.enable("GPUTime", "VerticesSubmitted", "L2CacheHit"), Scenes::sceneWithShadows);
    }

    @Test
    void aValueAtItsLimitPasses() {
        shadows.takes(Duration.ofMillis(2)).counts("VerticesSubmitted", 100_000);
        shadows.reads("L2CacheHit", 80, Status.ESTIMATED, "half the chip");

        assertThatCode(() -> SHADOWS.atLeast("L2CacheHit", 80).check(results.get()))
                .doesNotThrowAnyException();
    }

    @Test
    void aSampleWithASlashInItsNameIsNotChargedToThePath(MockBackend gpu, GpaContext gpa) {
        shadows.counts("VerticesSubmitted", 3);
        Results measured = gpa.measure(gpa.enable("GPUTime", "VerticesSubmitted"), pass -> {
            try (Sample flat = pass.beginSample("scene/shadows")) {
                gpu.elapse(Duration.ofMillis(9));
            }
            Scenes.sceneWithShadows(pass);
        });

        assertThatCode(() -> SHADOWS.check(measured)).doesNotThrowAnyException();
    }

    @Test
    void aFailureListsEveryBreachAndPrintsTheTree() {
        shadows.takes(Duration.ofNanos(2_000_001)).counts("VerticesSubmitted", 150_000);
        shadows.reads("L2CacheHit", 60);
        Results measured = results.get();

        assertThatThrownBy(() -> SHADOWS.atLeast("L2CacheHit", 80).check(measured))
                .isInstanceOf(AssertionError.class)
                .hasMessage("""
                        The budget of 'scene/shadows' is not met:
                          GPUTime is 2.00 ms, which is 1 ns over the limit of 2.00 ms
                          VerticesSubmitted is 150,000, which is 50,000 over the limit of 100,000
                          L2CacheHit is 60.0%, which is 20.0% under the limit of 80.0%

                        """ + measured);
    }

    @ParameterizedTest
    @EnumSource(names = {"SUSPECT", "UNDEFINED", "MISSING"})
    void aValueThatCannotBeTrustedMeetsNoLimit(Status status) {
        shadows.reads("L2CacheHit", 50, status, "the reason");
        Budget budget = Budget.of("scene/shadows");

        for (Budget generous : List.of(budget.atMost("L2CacheHit", 100), budget.atLeast("L2CacheHit", 0))) {
            assertThatThrownBy(() -> generous.check(results.get()))
                    .isInstanceOf(AssertionError.class)
                    .hasMessageContaining("L2CacheHit is " + status + ": the reason");
        }
    }

    @Test
    void aSampleThatNeverRanOrACounterThatWasNotEnabledFails() {
        assertThatThrownBy(
                        () -> Budget.of("shadows").time(Duration.ofSeconds(1)).check(results.get()))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("the sample never ran", "scene");
        assertThatThrownBy(() -> SHADOWS.atMost("L2CacheHits", 100).check(results.get()))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("L2CacheHits was not enabled; did you mean 'L2CacheHit'?");
    }

    @Test
    void aBudgetThatCouldNeverFailIsRefused() {
        assertThatThrownBy(() -> Budget.of("scene").check(results.get())).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> SHADOWS.atMost("GPUTime", Double.POSITIVE_INFINITY))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aSampleThatTheMockKnowsNothingOfMeetsOnlyALimitOfZero() {
        try (GpaContext idle = GpaContext.open(MockBackend.generic())) {
            Results unscripted = idle.measure(idle.enable("GPUTime", "VerticesSubmitted"), Scenes::sceneWithShadows);

            assertThatThrownBy(
                            () -> Budget.of("scene").time(Duration.ofMillis(2)).check(unscripted))
                    .isInstanceOf(AssertionError.class)
                    .hasMessageContaining("told of no work");
            Budget.of("scene").atMost("VerticesSubmitted", 0).check(unscripted);
        }
    }
}
