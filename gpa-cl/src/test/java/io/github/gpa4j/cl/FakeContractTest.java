package io.github.gpa4j.cl;

import io.github.gpa4j.Backend;
import io.github.gpa4j.testkit.BackendContract;
import java.util.Map;

/** The contract with exact times, which a real runtime cannot give. */
class FakeContractTest extends BackendContract {
    private final FakeCl cl = new FakeCl();

    @Override
    protected Backend backend() {
        return cl.backend();
    }

    @Override
    protected void work(int units) {
        cl.now += 1_000L * units;
    }

    @Override
    protected Map<String, Long> countsPerUnit() {
        return Map.of("GPUTime", 1_000L);
    }
}
