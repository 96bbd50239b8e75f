package io.github.gpa4j.cli.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gpa4j.Counter;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.cli.CommandRun;
import io.github.gpa4j.internal.definitions.Definitions;
import io.github.gpa4j.mock.MockBackend;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SimulatedDemoTest {
    static Stream<String> devicesAndFamilies() {
        return Stream.concat(MockBackend.deviceNames().stream(), Definitions.load(List.of()).families().stream());
    }

    @ParameterizedTest
    @MethodSource("devicesAndFamilies")
    void valuesAreInRangeAndAgreeWithOneAnother(String name) {
        MockBackend mock = MockBackend.deviceNames().contains(name) ? MockBackend.of(name) : MockBackend.ofFamily(name);
        try (GpaContext gpa = GpaContext.open(mock)) {
            CounterSet all =
                    gpa.enable(gpa.counters().stream().map(Counter::name).toArray(String[]::new));
            Results results = DemoCommand.simulate(mock, gpa, all);
            for (String path : List.of("frame/shadows", "frame/world/rings", "frame/world/floor", "frame/post")) {
                SampleResult sample = results.sample(path);
                all.counters().forEach(counter -> checkRange(path, counter, sample.value(counter.name())));
                checkAgreement(gpa, sample);
            }
            SampleResult floor = results.sample("frame/world/floor");
            List<String> idle = all.counters().stream()
                    .filter(counter ->
                            counter.intrusive() && !(floor.value(counter.name()).asDouble() > 0))
                    .map(Counter::name)
                    .toList();
            assertThat(idle)
                    .noneMatch(
                            counter -> counter.matches("(GPU|PS|VS|VsGs|TexUnit|MemUnit|Shader)Busy|(L\\d)?CacheHit"));
        }
    }

    @Test
    void theOutputSaysThatItIsSimulatedAndListsEveryCounter() {
        CommandRun run = CommandRun.of("demo", "--device", "navi21");

        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("Every value is simulated", "~ estimated: ", "\n    rings ");
        try (GpaContext gpa = GpaContext.open(MockBackend.of("navi21"))) {
            gpa.counters().forEach(counter -> assertThat(run.out()).contains("\n  " + counter.name() + " "));
        }
        assertThat(run.out().lines().skip(1)).allMatch(line -> line.length() <= 120);
    }

    private static void checkRange(String path, Counter counter, Value value) {
        String what = counter.name() + " in " + path + ": " + value.reason();
        assertThat(value.status()).as(what).isNotIn(Value.Status.SUSPECT, Value.Status.MISSING);
        if (value.status() != Value.Status.UNDEFINED) {
            assertThat(value.asDouble()).as(what).isBetween(0.0, counter.unit() == Unit.PERCENTAGE ? 100 : 1e10);
        }
    }

    private static void checkAgreement(GpaContext gpa, SampleResult sample) {
        Map<String, List<String>> equal = Map.of(
                "PrimitivesSubmitted", List.of("PrimitivesIn", "VsGsPrimsIn", "InputPrimitives"),
                "VertexShaderInvocations", List.of("VSVerticesIn", "VsGsVerticesIn", "VertexInvocations"),
                "FragmentShaderInvocations", List.of("PSPixelsOut", "FragmentInvocations"),
                "SamplesPassed", List.of("PreZSamplesPassing"));
        equal.forEach((portable, hardware) -> hardware.stream()
                .filter(name -> gpa.supports(name) && gpa.supports(portable))
                .forEach(name -> assertThat(sample.value(name).asDouble())
                        .as(name)
                        .isCloseTo(sample.value(portable).asDouble(), within(0.01))));
        Map<String, String> atMost = Map.of(
                "MemUnitStalled", "MemUnitBusy",
                "PSVALUBusy", "PSBusy",
                "VSVALUBusy", "VSBusy",
                "PSTime", "GPUTime",
                "CulledPrims", "PrimitivesIn",
                "CBMemWritten", "WriteSize",
                "ShaderStalled", "ShaderBusy");
        atMost.forEach((part, whole) -> {
            if (gpa.supports(part) && gpa.supports(whole)) {
                assertThat(sample.value(part).asDouble())
                        .as(part)
                        .isLessThanOrEqualTo(sample.value(whole).asDouble() + 1e-6);
            }
        });
    }
}
