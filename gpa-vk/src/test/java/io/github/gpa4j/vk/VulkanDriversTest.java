package io.github.gpa4j.vk;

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
        return validated(DriverSetup.lavapipe(Mesa.V25))
                .tests(VkContractCases.class, RendererCases.class, BadInputCases.class);
    }

    @TestFactory
    List<DynamicTest> onRadv() {
        return validated(DriverSetup.radv("navi21", Mesa.V25))
                .tests(
                        VkContractCases.class,
                        RendererCases.class,
                        BadInputCases.class,
                        RadvCases.class,
                        OtherDeviceCases.class);
    }

    @TestFactory
    List<DynamicTest> onRadvWithABacklog() {
        return validated(DriverSetup.radv("navi21", Mesa.V25))
                .env("COUNTING_GPU_BACKLOG", "2")
                .tests(BacklogCases.class);
    }

    @TestFactory
    List<DynamicTest> onOldLavapipe() {
        return validated(DriverSetup.lavapipe(Mesa.V22)).tests(OldMesaCases.class);
    }

    @TestFactory
    List<DynamicTest> onOldRadv() {
        return validated(DriverSetup.radv("navi21", Mesa.V22)).tests(OldMesaCases.class);
    }

    private static ChildJvm validated(DriverSetup driver) {
        return ChildJvm.on(driver).env("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation");
    }
}
