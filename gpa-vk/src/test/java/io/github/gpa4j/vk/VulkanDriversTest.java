package io.github.gpa4j.vk;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the cases on real drivers, each in a child JVM and under the validation layer. */
class VulkanDriversTest {
    @TestFactory
    List<DynamicTest> onLavapipe() {
        return validated(DriverSetup.lavapipe(Mesa.V25)).tests(VkContractCases.class, RendererCases.class);
    }

    @TestFactory
    List<DynamicTest> onRadv() {
        return validated(DriverSetup.radv("navi21", Mesa.V25)).tests(VkContractCases.class, RendererCases.class);
    }

    private static ChildJvm validated(DriverSetup driver) {
        return ChildJvm.on(driver).env("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation");
    }
}
