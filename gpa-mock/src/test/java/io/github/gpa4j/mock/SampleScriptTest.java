package io.github.gpa4j.mock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import io.github.gpa4j.Value.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SampleScriptTest {
    private final MockBackend gpu = MockBackend.of("navi21");
    private final GpaContext gpa = GpaContext.open(gpu);

    @AfterEach
    void close() {
        gpa.close();
    }

    @Test
    void ownWorkAddsUpIntoParentsOnceForEachRun() {
        gpu.sample("scene").takes(Duration.ofMillis(1)).counts("VerticesSubmitted", 10);
        gpu.sample("scene/shadows").takes(Duration.ofMillis(2)).counts("VerticesSubmitted", 300);

        Results results = gpa.measure(gpa.enable("GPUTime", "VerticesSubmitted"), pass -> {
            try (Sample scene = pass.beginSample("scene")) {
                pass.beginSample("shadows").close();
                pass.beginSample("shadows").close();
                gpu.count("VerticesSubmitted", 5);
            }
        });

        assertThat(results.sample("scene/shadows").value("GPUTime").asDouble()).isEqualTo(4e6);
        assertThat(results.sample("scene").self("GPUTime").asDouble()).isEqualTo(1e6);
        assertThat(results.sample("scene").value("GPUTime").asDouble()).isEqualTo(5e6);
        assertThat(results.sample("scene").value("VerticesSubmitted").asDouble())
                .isEqualTo(615);
    }

    @Test
    void aPathMayHoldNamesWithSlashes() {
        gpu.sample("a").takes(Duration.ofMillis(1));
        gpu.sample("a/b/c").takes(Duration.ofMillis(2));

        Results results = gpa.measure(gpa.enable("GPUTime"), pass -> {
            try (Sample a = pass.beginSample("a")) {
                pass.beginSample("b/c").close();
            }
        });

        assertThat(results.child("a").value("GPUTime").asDouble()).isEqualTo(3e6);
    }

    @Test
    void aNamedCounterReadsWhatItIsToldWhateverItsFormula() {
        gpu.sample("scene/shadows").reads("texunitbusy", 90).missing("L2CacheHit");
        gpu.sample("scene").reads("TexUnitBusy", 120, Status.SUSPECT, "over 100");

        Results results = measure("TexUnitBusy", "L2CacheHit");

        assertValue(results.sample("scene/shadows").value("TexUnitBusy"), 90, Status.MEASURED);
        assertValue(results.sample("scene/shadows").value("L2CacheHit"), Double.NaN, Status.MISSING);
        assertValue(results.sample("scene").value("TexUnitBusy"), 120, Status.SUSPECT);
        assertThat(results.sample("scene").value("TexUnitBusy").reason()).isEqualTo("over 100");
    }

    @Test
    void aMissingTimeIsMissingInTheParentUntilItIsScriptedAgain() {
        gpu.sample("scene/shadows").missing("GPUTime");
        SampleResult scene = measure("GPUTime").sample("scene");
        assertValue(scene.value("GPUTime"), Double.NaN, Status.MISSING);
        assertValue(scene.self("GPUTime"), 0, Status.MEASURED);

        gpu.sample("scene/shadows").takes(Duration.ofMillis(2));
        assertValue(measure("GPUTime").sample("scene").value("GPUTime"), 2e6, Status.MEASURED);

        gpu.sample("scene/shadows").clear();
        assertValue(measure("GPUTime").sample("scene").value("GPUTime"), 0, Status.MEASURED);
    }

    @Test
    void framesInFlightKeepTheScriptThatTheyRanUnder() {
        gpu.latency(10);
        List<Double> seen = new ArrayList<>();
        FrameOptions everyFrame = FrameOptions.defaults().withHardwareInterval(1);
        try (FrameProfiler profiler = gpa.profileFrames(gpa.enable("TexUnitBusy"), everyFrame)) {
            for (int busy : List.of(10, 20, 30)) {
                gpu.sample("scene").reads("TexUnitBusy", busy);
                Scenes.sceneWithShadows(profiler);
                profiler.endFrame();
            }
            gpu.finish();
            profiler.poll(frame -> seen.add(frame.value(frame.sampleIndex("scene"), 0)));
        }

        assertThat(seen).containsExactly(10.0, 20.0, 30.0);
    }

    @Test
    void mistakesNameTheirFix() {
        gpa.enable("TexUnitBusy");
        SampleScript scene = gpu.sample("scene");

        assertThatThrownBy(() -> scene.reads("GPUTime", 5)).hasMessageContaining("takes(time)");
        assertThatThrownBy(() -> scene.reads("VerticesSubmitted", 5)).hasMessageContaining("counts(name, amount)");
        assertThatThrownBy(() -> scene.reads("TexUnitBussy", 5)).hasMessageContaining("did you mean 'TexUnitBusy'");
        assertThatThrownBy(() -> scene.reads("TexUnitBusy", Double.NaN)).hasMessageContaining("use missing");
        assertThatThrownBy(() -> scene.reads("TexUnitBusy", 5, Status.SUSPECT, ""))
                .hasMessageContaining("Give a reason");
        assertThatThrownBy(() -> scene.counts("TexUnitBusy", 5)).hasMessageContaining("not a raw counter");
    }

    @Test
    void aNameMisspeltBeforeTheHardwareIsKnownFailsWhenItIs() {
        gpu.sample("scene").reads("TexUnitBussy", 5);

        assertThatThrownBy(() -> gpa.enable("TexUnitBusy"))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("'TexUnitBussy'; did you mean 'TexUnitBusy'");
    }

    private Results measure(String... counters) {
        return gpa.measure(gpa.enable(counters), Scenes::sceneWithShadows);
    }

    private static void assertValue(Value value, double expected, Status status) {
        assertThat(value.status()).isEqualTo(status);
        assertThat(Double.valueOf(value.asDouble())).isEqualTo(Double.valueOf(expected));
    }
}
