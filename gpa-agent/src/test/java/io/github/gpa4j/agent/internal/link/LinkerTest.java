package io.github.gpa4j.agent.internal.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class LinkerTest {
    private static final MethodType TYPE = MethodType.methodType(int.class, int.class, float.class, int[].class);

    private final Probe probe = new Probe();
    private final List<Throwable> faults = new ArrayList<>();
    private final Linker linker = new Linker(site -> probe, this::fault);

    @Test
    void observersSeeTheArgumentsAndTheGameItsResult() throws Throwable {
        List<Object> seen = new ArrayList<>();
        probe.after(call -> seen.addAll(
                List.of(call.intAt(0), Double.longBitsToDouble(call.longAt(1)), call.element(2, 1), call.result())));

        assertThat((int) link().invokeExact(-3, 0.5f, new int[] {7, 8})).isEqualTo(-6);
        assertThat(seen).containsExactly(-3, 0.5, 8, -6L);
    }

    @Test
    void aFaultyObserverCostsTheGameNothingAndIsNotRunAgain() throws Throwable {
        probe.before(call -> {
            throw new OutOfMemoryError("planted");
        });
        MethodHandle site = link();

        assertThat((int) site.invokeExact(1, 0f, (int[]) null)).isEqualTo(2);
        assertThat((int) site.invokeExact(2, 0f, (int[]) null)).isEqualTo(4);
        assertThat(faults).extracting(Throwable::getMessage).containsExactly("planted");
    }

    @Test
    void aFaultWhileLinkingGivesTheBareCall() throws Throwable {
        Linker broken = new Linker(site -> null, faults::add);

        assertThat((int) broken.link(request()).dynamicInvoker().invokeExact(4, 0f, (int[]) null))
                .isEqualTo(8);
        assertThat(faults).hasSize(1);
    }

    @Test
    void aCallFromACallbackIsNotAlsoInItsCallersTime() {
        Caller caller = Caller.current();
        long begin = System.nanoTime();

        long outer = caller.startClock();
        long inner = caller.startClock();
        LockSupport.parkNanos(20_000_000);
        caller.stopClock(1, inner);
        caller.stopClock(2, outer);

        long elapsed = System.nanoTime() - begin;
        assertThat(caller.counts().nanos(1) + caller.counts().nanos(2)).isBetween(1L, elapsed);
    }

    private MethodHandle link() throws ReflectiveOperationException {
        return linker.link(request()).dynamicInvoker();
    }

    private static Object[] request() throws ReflectiveOperationException {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        return new Object[] {lookup, "glTwice", TYPE, 3, lookup.findStatic(LinkerTest.class, "twice", TYPE)};
    }

    static int twice(int number, float ignored, int[] alsoIgnored) {
        return 2 * number;
    }

    private void fault(Throwable fault) {
        faults.add(fault);
        linker.detach();
    }
}
