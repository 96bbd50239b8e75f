package io.github.gpa4j.core.statemachine;

import java.util.function.BiConsumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.state.Action;
import net.jqwik.api.state.ActionChain;
import net.jqwik.api.state.Transformer;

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
        return chains(6, 1);
    }

    @Provide
    Arbitrary<ActionChain<Machine>> mostlyFrames() {
        return chains(1, 6);
    }

    private static Arbitrary<ActionChain<Machine>> chains(int sessions, int frames) {
        return ActionChain.startWith(Machine::new)
                .withAction(sessions, action("begin a session", Machine::beginSession))
                .withAction(5 * sessions, action("advance the session", (machine, n) -> machine.advanceSession()))
                .withAction(3 * sessions, action("sample in the pass", (machine, n) -> machine.callSession(2, name(n))))
                .withAction(
                        2 * sessions, action("call the session", (machine, n) -> machine.callSession(n % 7, name(n))))
                .withAction(frames, action("open a profiler", Machine::openProfiler))
                .withAction(2 * frames, action("end the frame", (machine, n) -> machine.callProfiler(0, "", n)))
                .withAction(2 * frames, action("poll", (machine, n) -> machine.callProfiler(1, "", n)))
                .withAction(
                        6 * frames,
                        action("sample in the frame", (machine, n) -> machine.callProfiler(5 + n % 5 / 2, name(n), n)))
                .withAction(
                        3, action("pause, resume or close", (machine, n) -> machine.callProfiler(2 + n % 5 / 2, "", n)))
                .withAction(15, action("draw", Machine::draw))
                .withAction(6, action("swap", (machine, n) -> machine.mock.swapBuffers()))
                .withAction(4, action("make current", (machine, n) -> machine.setCurrent(true)))
                .withAction(3, action("inject a fault", Machine::injectFault))
                .withMaxTransformations(120);
    }

    private static Action.Independent<Machine> action(String name, BiConsumer<Machine, Integer> step) {
        return () -> Arbitraries.integers()
                .between(0, 9999)
                .withDistribution(RandomDistribution.uniform())
                .map(n -> Transformer.mutate(name + " " + n, machine -> step.accept(machine, n)));
    }

    private static String name(int number) {
        return number % 3 == 0 ? "a" : "b";
    }
}
