package io.github.gpa4j.agent.internal.probes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import io.github.gpa4j.agent.internal.link.Caller;
import io.github.gpa4j.agent.internal.link.Linker;
import io.github.gpa4j.agent.internal.link.Probe;
import io.github.gpa4j.agent.internal.link.Site;
import io.github.gpa4j.agent.internal.state.DrawCounts;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.junit.jupiter.api.Test;

/** Covers draws that llvmpipe lacks, through call sites with no GL behind them. */
class DrawProbesTest {
    private static Probe probe(Site site) {
        Probe probe = new Probe();
        new DrawProbes(new FunctionSlots()).attach(site, probe);
        return probe;
    }

    @Test
    void aMultiDrawOfMeshTasksCountsInFull() throws Throwable {
        MethodType type = MethodType.methodType(void.class, long.class, int.class, int.class);
        Object[] request = {MethodHandles.lookup(), "glMultiDrawMeshTasksIndirectNV", type, 3};
        Linker linker = new Linker(DrawProbesTest::probe, fault -> fail(fault));
        DrawCounts draws = Caller.current().counts().draws();
        long before = draws.total();

        linker.link(request).dynamicInvoker().invokeExact(0L, 7, 0);

        assertThat(draws.total() - before).isEqualTo(7);
    }
}
