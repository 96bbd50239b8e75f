package io.github.gpa4j.gl;

import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;

import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Runs the cases on the real iris and crocus drivers over {@code dev/gpus/counting-intel.c}, one JVM to a chip. */
@Execution(ExecutionMode.CONCURRENT)
class IntelDriversTest {
    @TestFactory
    Stream<DynamicNode> everyChipGivesThePredictedValues() {
        return Stream.of(
                        DriverSetup.intel("hsw", Mesa.V25),
                        DriverSetup.intel("skl", Mesa.V22),
                        DriverSetup.intel("tgl", Mesa.V25),
                        DriverSetup.intel("dg2", Mesa.V25),
                        DriverSetup.intel("mtl", Mesa.V25),
                        DriverSetup.intel("lnl", Mesa.V25),
                        DriverSetup.intel("ptl", Mesa.V26))
                .map(chip -> dynamicContainer(chip.name(), ChildJvm.on(chip).tests(IntelValueCases.class)));
    }

    @TestFactory
    List<DynamicTest> tigerLakeWithLateResults() {
        return ChildJvm.on(DriverSetup.intel("tgl", Mesa.V25))
                .env("COUNTING_GPU_LATENCY", "3")
                .tests(IntelGuestCases.class);
    }

    @TestFactory
    List<DynamicTest> dispatchesAreMarked() {
        return ChildJvm.on(DriverSetup.intel("tgl", Mesa.V25)).tests(IntelDispatchCases.class);
    }

    @TestFactory
    List<DynamicTest> skylakeIsMisreadByMesa25() {
        return ChildJvm.on(DriverSetup.intel("skl", Mesa.V25)).tests(IntelMisreadCases.class);
    }

    @TestFactory
    Stream<DynamicNode> withheldCountersGiveAReason() {
        return Stream.of("hidden", "busy")
                .map(state -> dynamicContainer(
                        state,
                        ChildJvm.on(DriverSetup.intel("tgl", Mesa.V25))
                                .env("COUNTING_INTEL_OA", state)
                                .tests(IntelWithheldCases.class)));
    }
}
