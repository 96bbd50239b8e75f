package io.github.gpa4j.core.statemachine;

import io.github.gpa4j.testkit.statemachine.Calls;
import io.github.gpa4j.testkit.statemachine.Machine;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.state.ActionChain;

/** Random legal and illegal calls, with faults in between, against a model of sessions and of the frame profiler. */
class StateMachineTest {
    @Property(seed = "1", tries = 400, shrinking = ShrinkingMode.OFF)
    void sessionsKeepToTheModel(@ForAll("mostlySessions") ActionChain<Machine> chain) {
        chain.run().closeAndCheck();
    }

    @Property(seed = "2", tries = 400, shrinking = ShrinkingMode.OFF)
    void framesKeepToTheModel(@ForAll("mostlyFrames") ActionChain<Machine> chain) {
        chain.run().closeAndCheck();
    }

    @Provide
    Arbitrary<ActionChain<Machine>> mostlySessions() {
        return Calls.of(MockSubject::new, 6, 1);
    }

    @Provide
    Arbitrary<ActionChain<Machine>> mostlyFrames() {
        return Calls.of(MockSubject::new, 1, 6);
    }
}
