package io.github.gpa4j.mock.junit;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.mock.MockBackend;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@MockGpu
class MockGpuTest {
    private static final List<MockBackend> USED = new ArrayList<>();

    private MockBackend seenBeforeEach;

    @BeforeEach
    void takeTheMock(MockBackend gpu) {
        seenBeforeEach = gpu;
        USED.add(gpu);
    }

    @AfterAll
    static void everyTestHadItsOwnMockAndLeftItClosed() {
        assertThat(USED).doesNotHaveDuplicates().extracting("gpu.driver.closed").containsOnly(true);
    }

    @Test
    void theContextIsOpenOnTheTestsOwnMock(MockBackend gpu, GpaContext gpa) {
        gpu.memory(MemorySnapshot.Figure.FREE, 7);

        assertThat(gpu).isSameAs(seenBeforeEach);
        assertThat(gpa.memory().bytes(MemorySnapshot.Figure.FREE)).hasValue(7);
        assertThat(gpa.device().name()).isEqualTo("Generic GPU");
    }

    @Test
    void aTestThatTakesNoContextCanOpenItsOwn(MockBackend gpu) {
        try (GpaContext gpa = GpaContext.builder(gpu).stableClocks(true).open()) {
            assertThat(gpa.clocks().stable()).isTrue();
        }
    }

    @Test
    @MockGpu(family = "gfx9")
    void theMethodsAnnotationWins(GpaContext gpa) {
        assertThat(gpa.device().name()).isEqualTo("Ideal gfx9");
    }

    @Nested
    @MockGpu("vega10")
    class OnAnotherDevice {
        @ParameterizedTest
        @ValueSource(strings = {"AMD", "vega10"})
        void theNearestClassWins(String word, GpaContext gpa) {
            assertThat(gpa.device().vendor() + gpa.device().name()).contains(word);
        }
    }
}
