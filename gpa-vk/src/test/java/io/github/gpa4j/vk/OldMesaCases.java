package io.github.gpa4j.vk;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import org.junit.jupiter.api.Test;

/** What Mesa 22 gets wrong is marked or left out. */
class OldMesaCases extends DeviceCases {
    @Test
    void countsAreExactAndTheDriversFaultsAreNotPassedOn() {
        open(new TestGpu());
        SampleResult sample = measure(() -> gpu.run(c -> c.sample("a", () -> c.dispatches(2))))
                .sample("a");

        assertMeasured(sample.value(INVOCATIONS), 2.0 * TestGpu.invocationsPerDispatch());
        if (TestGpu.onCountingGpu()) {
            assertThat(gpa.supports("Wavefronts")).isTrue();
            assertThat(gpa.supports("FetchSize"))
                    .as("it reads one of 16 slices")
                    .isFalse();
        } else {
            assertStatus(sample.value(TIME), Value.Status.SUSPECT, "before Mesa 25");
            assertThat(gpa.memory().reason()).contains("VK_EXT_memory_budget");
        }
    }
}
