package io.github.gpa4j.vk;

import io.github.gpa4j.Backend;
import io.github.gpa4j.testkit.BackendContract;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

/** The contract, where each piece of work is a command buffer of its own. */
class VkContractCases extends BackendContract {
    private static TestGpu gpu;

    @BeforeAll
    static void openDevice() {
        gpu = new TestGpu();
    }

    @AfterAll
    static void closeDevice() {
        gpu.close();
    }

    @Override
    protected Backend backend() {
        return gpu.vk;
    }

    @Override
    protected void work(int units) {
        gpu.run(commands -> commands.wholeRenderPass(units));
    }

    @Override
    protected Map<String, Long> countsPerUnit() {
        return TestGpu.onCountingGpu()
                ? Map.of("VerticesSubmitted", 8L, "SamplesPassed", 1000L)
                : Map.of("VerticesSubmitted", 3L, "PrimitivesSubmitted", 1L, "SamplesPassed", TestGpu.samplesPerDraw());
    }
}
