package io.github.gpa4j.gl.internal.monitor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Runs the cases on Mesa's real drivers, each chip in a JVM of its own. */
@Execution(ExecutionMode.CONCURRENT)
class RealDriversTest {
    private static final Set<CountingChip> AT_LENGTH =
            Set.of(CountingChip.VEGA10, CountingChip.VANGOGH, CountingChip.NAVI21);

    @TestFactory
    Stream<DynamicNode> everyChipGivesThePredictedValues() {
        return onEachMesa(mesa -> Stream.of(CountingChip.values()).map(chip -> {
            String samples = AT_LENGTH.contains(chip) ? "300" : "3";
            return predicted(chip.id(), radeonsi(chip.id(), mesa).property("samples", samples));
        }));
    }

    @TestFactory
    Stream<DynamicNode> mesa26GivesThePredictedValues() {
        return Stream.of("vega10", "navi21").map(chip -> predicted(chip, radeonsi(chip, Mesa.V26)));
    }

    @TestFactory
    Stream<DynamicNode> freedrenoGivesThePredictedValues() {
        return Stream.of(630, 740)
                .map(DriverSetup::freedreno)
                .map(chip -> dynamicContainer(chip.name(), ChildJvm.on(chip).tests(FreedrenoCases.class)));
    }

    @TestFactory
    Stream<DynamicNode> splitGroupsGiveThePredictedValues() {
        return Stream.of("SE", "INSTANCE", "SE INSTANCE").map(splits -> {
            ChildJvm child = radeonsi("navi21", Mesa.V25);
            Stream.of(splits.split(" ")).forEach(split -> child.env("RADEON_PC_SEPARATE_" + split, "true"));
            return predicted(splits, child);
        });
    }

    /** Mesa 22.2 and 23.0 name a card so when they do not find its product name. */
    @Test
    void aRadeonThatIsNamedByItsChipAloneGivesThePredictedValues() {
        radeonsi("navi21", Mesa.V25)
                .env("force_gl_renderer", "NAVI21 (navi21, LLVM 15.0.6, DRM 3.49, 6.1.0)")
                .run(PredictedValues.class)
                .succeeded();
    }

    @TestFactory
    Stream<DynamicNode> inASandboxTheLayoutIsGuessedRightAndMarked() {
        return Stream.of("navi21", "vega10", "vangogh")
                .map(chip -> predicted(chip, radeonsi(chip, Mesa.V25).property("sandboxed", "true")));
    }

    /** Mesa starts its command thread by itself only on a machine with many cores, as players have. */
    @TestFactory
    Stream<DynamicNode> isAGoodGuest() {
        return onEachMesa(mesa ->
                radeonsi("navi21", mesa)
                        .env("mesa_glthread", "true")
                        .tests(GuestCases.class, RefusalCases.class)
                        .stream());
    }

    @TestFactory
    Stream<DynamicNode> neverWaitsForLateResults() {
        return onEachMesa(mesa ->
                radeonsi("navi21", mesa).env("COUNTING_GPU_LATENCY", "3").tests(LateResultCases.class).stream());
    }

    @TestFactory
    List<? extends DynamicNode> noticesARefusalInANoErrorContext() {
        return radeonsi("navi21", Mesa.V25).env("MESA_NO_ERROR", "1").tests(RefusalCases.class);
    }

    @TestFactory
    List<? extends DynamicNode> countsOnOpenGlEs() {
        return radeonsi("vega10", Mesa.V25).tests(EsCases.class);
    }

    @TestFactory
    Stream<DynamicNode> chipsWithoutCountersGiveAReason() {
        return onEachMesa(mesa -> Stream.of(
                lacking("navi31", radeonsi("navi31", mesa), "hardware counters of gfx11"),
                lacking("pitcairn", radeonsi("pitcairn", mesa), "from gfx7"),
                lacking("r600", ChildJvm.on(DriverSetup.r600(mesa)), "from gfx7")));
    }

    @TestFactory
    Stream<DynamicNode> hiddenCountersGiveAReason() {
        ChildJvm disabled = radeonsi("navi21", Mesa.V25).env("RADEON_DISABLE_PERFCOUNTERS", "true");
        return Stream.of(
                lacking("GPIN alone", disabled, "RADEON_DISABLE_PERFCOUNTERS"),
                lacking("nouveau", ChildJvm.on(DriverSetup.nouveau("e4", Mesa.V25)), "Mesa 25.0 hides"));
    }

    @TestFactory
    List<? extends DynamicNode> nouveauNamesItsOwnCounters() {
        return ChildJvm.on(DriverSetup.nouveau("e4", Mesa.V22)).tests(NouveauCases.class);
    }

    @Test
    void aKernelThatIgnoresTheRequestForStableClocksIsAReason() {
        DriverSetup counting = DriverSetup.radeonsi("vega10", Mesa.V25);
        String bareShim = counting.environment().get("LD_PRELOAD").replaceFirst("^[^:]*:", "");
        String out = ChildJvm.on(counting.with("LD_PRELOAD", bareShim))
                .run(TimeOnly.class, "stable")
                .succeeded()
                .out();
        assertThat(out).contains("stable=false", "did not apply it");
    }

    @Test
    void timingAloneLoadsNoMonitors() {
        String out = radeonsi("navi21", Mesa.V25)
                .option("-Xlog:class+load")
                .run(TimeOnly.class)
                .succeeded()
                .out();
        assertThat(out).contains("gpa4j.gl.GlBackend ").doesNotContain("monitor.Monitors ", "monitor.dialect");
    }

    private static ChildJvm radeonsi(String chip, Mesa mesa) {
        return ChildJvm.on(DriverSetup.radeonsi(chip, mesa));
    }

    private static DynamicNode lacking(String name, ChildJvm child, String reason) {
        return dynamicTest(name, () -> child.run(NoCounters.class, reason).succeeded());
    }

    private static DynamicNode predicted(String name, ChildJvm child) {
        return dynamicTest(name, () -> child.run(PredictedValues.class).succeeded());
    }

    private static Stream<DynamicNode> onEachMesa(Function<Mesa, Stream<? extends DynamicNode>> tests) {
        return Stream.of(Mesa.V22, Mesa.V25).map(mesa -> dynamicContainer("Mesa " + mesa, tests.apply(mesa)));
    }
}
