package io.github.gpa4j.cl;

import io.github.gpa4j.Backend;
import io.github.gpa4j.testkit.BackendContract;
import java.util.Map;

class PoclContractCases extends BackendContract {
    private ClBackend backend;

    @Override
    protected Backend backend() {
        backend = ClBackend.of(Pocl.BENCH.queue());
        return backend;
    }

    @Override
    protected void work(int units) {
        Pocl.run(backend, 10_000 * units);
    }

    @Override
    protected Map<String, Long> countsPerUnit() {
        return Map.of();
    }
}
