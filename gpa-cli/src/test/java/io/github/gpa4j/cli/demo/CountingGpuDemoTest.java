package io.github.gpa4j.cli.demo;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.cli.Gpa;
import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The demo reads every counter, and so goes through every metric set or block that a driver has. */
class CountingGpuDemoTest {
    static Stream<DriverSetup> drivers() {
        return Stream.of(
                DriverSetup.intel("tgl", Mesa.V25),
                DriverSetup.freedreno(740).with("FD_MESA_DEBUG", "perfcntrs,sysmem,inorder"));
    }

    @ParameterizedTest
    @MethodSource("drivers")
    void endsNormally(DriverSetup driver) {
        String out = ChildJvm.on(driver).run(Gpa.class, "demo").succeeded().out();

        assertThat(out).containsPattern("\n  ShaderBusy +[~?]?[\\d,.]+%");
        // The first pass and the last draw into different framebuffers, and each is one draw of a millisecond.
        assertThat(out)
                .containsPattern("\n  shadows .*(1.00 ms|998.40 us)")
                .containsPattern("\n  post .*(1.00 ms|998.40 us)");
    }
}
