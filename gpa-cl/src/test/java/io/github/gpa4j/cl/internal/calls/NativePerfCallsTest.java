package io.github.gpa4j.cl.internal.calls;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Needs;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.SharedLibrary;

/** Checks that arguments arrive where C expects them, on a small library with AMD's signatures. */
class NativePerfCallsTest {
    private static final long DEVICE = 0xD0;
    private static final long QUEUE = 0x90;

    @Test
    void argumentsReachTheCFunctions(@TempDir Path folder) throws Exception {
        String source =
                Path.of(getClass().getResource("/perf-counters.c").toURI()).toString();
        String built = folder.resolve("libperf-counters.so").toString();
        ChildJvm.on(DriverSetup.inherited())
                .runCommand(List.of(Needs.program("cc").toString(), "-shared", "-fPIC", "-o", built, source))
                .succeeded();

        try (SharedLibrary library = APIUtil.apiCreateLibrary(built)) {
            PerfCalls calls = NativePerfCalls.of(library::getFunctionAddress).orElseThrow();
            long[] counters = {calls.create(DEVICE, 108, 0, 7), calls.create(DEVICE, 15, 3, 400)};

            assertThat(calls.create(DEVICE + 1, 0, 0, 0)).isZero();
            assertThat(calls.enqueueBegin(QUEUE + 1, counters)).isZero();
            assertThat(calls.enqueueBegin(QUEUE, counters)).isEqualTo(0xB002);
            assertThat(calls.value(counters[0])).isEqualTo(PerfCalls.NO_VALUE);
            assertThat(calls.enqueueEnd(QUEUE, counters)).isEqualTo(0xE002);
            assertThat(calls.value(counters[0])).isEqualTo(108L << 40 | 7);
            assertThat(calls.value(counters[1])).isEqualTo(15L << 40 | 3 << 20 | 400);
            assertThat(calls.setClockMode(DEVICE, 2)).isTrue();
            assertThat(calls.setClockMode(DEVICE, 5)).isFalse();
            LongStream.of(counters).forEach(calls::release);
        }
    }

    @Test
    void onlyTheClockCallIsOptional() {
        assertThat(NativePerfCalls.of(name -> name.startsWith("clEnqueueEnd") ? 0 : 1))
                .isEmpty();

        PerfCalls calls =
                NativePerfCalls.of(name -> name.contains("Clock") ? 0 : 1).orElseThrow();
        assertThat(calls.setClockMode(DEVICE, 2)).isFalse();
    }
}
