package io.github.gpa4j.examples;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import org.junit.jupiter.api.Test;

class VulkanFramesTest {
    @Test
    void printsTheTimeOfTheFill() {
        String output = ChildJvm.on(DriverSetup.lavapipe(Mesa.V25))
                .env("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation")
                .run(VulkanFrames.class)
                .succeeded()
                .out();

        assertThat(output).containsPattern("fill( +[\\d.]+ [num]?s){2}").doesNotContain("missing", "VUID");
    }
}
