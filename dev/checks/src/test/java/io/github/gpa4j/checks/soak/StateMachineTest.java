package io.github.gpa4j.checks.soak;

import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

/** Runs the state machine on each real driver, whose results come late where it can be told to hold them back. */
class StateMachineTest {
    @TestFactory
    Stream<DynamicNode> everyDriverKeepsToTheModel() {
        return Stream.of(Part.values())
                .map(part -> dynamicContainer(
                        part.name(),
                        part.child()
                                .env("COUNTING_GPU_LATENCY", "2")
                                .property("api", part.api)
                                .property("counters", part.counters)
                                .tests(StateMachineCases.class)));
    }
}
