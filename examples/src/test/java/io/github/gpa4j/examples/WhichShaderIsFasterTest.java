package io.github.gpa4j.examples;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import org.junit.jupiter.api.Test;

class WhichShaderIsFasterTest {
    /** The counting GPU takes exactly 1 ms for any draw, which only the right way can see. */
    @Test
    void theRightWayFindsWhatTheGpuTook() {
        String output = ChildJvm.on(DriverSetup.radeonsi("navi21", Mesa.V25))
                .run(WhichShaderIsFaster.class)
                .succeeded()
                .out();
        assertThat(output).contains("One run", "CPU clock", "glGetError", "\nA: 1.00 ms", "\nB: 1.00 ms");
    }
}
