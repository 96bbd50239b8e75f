package io.github.gpa4j.mock;

import io.github.gpa4j.Backend;
import io.github.gpa4j.mock.internal.Rig;
import io.github.gpa4j.testkit.BackendContract;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Nested;

/** Runs the suite that the real back ends also pass. */
class MockContractTest {
    @Nested
    class Generic extends OnMock {
        @Override
        MockBackend device() {
            return MockBackend.generic();
        }
    }

    @Nested
    class WithoutTimestamps extends OnMock {
        @Override
        MockBackend device() {
            return MockBackend.generic();
        }

        @Override
        Backend rigged(MockBackend gpu) {
            return Rig.of(gpu).withoutTimestamps();
        }
    }

    @Nested
    class WithAWrappingTimerAndAPollLag extends OnMock {
        @Override
        MockBackend device() {
            return MockBackend.of("navi31").wrapTimer(36, Duration.ofNanos(4500));
        }

        @Override
        Backend rigged(MockBackend gpu) {
            return Rig.of(gpu).pollLag(7);
        }
    }

    abstract static class OnMock extends BackendContract {
        private MockBackend gpu;

        abstract MockBackend device();

        Backend rigged(MockBackend device) {
            return device;
        }

        @Override
        protected Backend backend() {
            gpu = device();
            return rigged(gpu);
        }

        @Override
        protected void work(int units) {
            gpu.elapse(Duration.ofNanos(1000L * units))
                    .count("VerticesSubmitted", 3 * units)
                    .count("PrimitivesSubmitted", units);
        }

        @Override
        protected Map<String, Long> countsPerUnit() {
            return Map.of("GPUTime", 1000L, "VerticesSubmitted", 3L, "PrimitivesSubmitted", 1L);
        }

        @Override
        protected void swap() {
            gpu.swapBuffers();
        }
    }
}
