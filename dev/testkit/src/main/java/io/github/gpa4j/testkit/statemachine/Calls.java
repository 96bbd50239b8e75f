package io.github.gpa4j.testkit.statemachine;

import java.util.function.BiConsumer;
import java.util.function.Supplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.state.Action;
import net.jqwik.api.state.ActionChain;
import net.jqwik.api.state.Transformer;

/** Chooses the calls that are made on a {@link Machine}. */
public final class Calls {
    private Calls() {}

    /** Returns runs of calls, each on a new subject. The weights say how often sessions and frames come up. */
    public static Arbitrary<ActionChain<Machine>> of(Supplier<Subject> subjects, int sessions, int frames) {
        return ActionChain.startWith(() -> new Machine(subjects.get()))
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
                .withAction(6, action("swap", (machine, n) -> machine.swap()))
                .withAction(4, action("make current", (machine, n) -> machine.subject.makeCurrent()))
                .withAction(3, action("inject a fault", (machine, n) -> machine.subject.injectFault(n)))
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
