package io.github.gpa4j.definitions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import io.github.gpa4j.mock.MockBackend;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Counts that the ideal chip of a family makes in one sample, for working a formula out by hand. */
final class Work {
    private final String family;
    private final Supplier<MockBackend> device;
    private final List<Consumer<MockBackend>> setUp = new ArrayList<>();
    private final List<Consumer<MockBackend>> steps = new ArrayList<>();

    private Work(String family, Supplier<MockBackend> device) {
        this.family = family;
        this.device = device;
    }

    static Work on(String family) {
        return on(family, () -> MockBackend.ofFamily(family));
    }

    /** Takes another device in place of the ideal chip. */
    static Work on(String name, Supplier<MockBackend> device) {
        return new Work(name, device);
    }

    Work constant(String name, double value) {
        setUp.add(gpu -> gpu.constant(name, value));
        return this;
    }

    Work count(String rawCounter, double total) {
        steps.add(gpu -> gpu.count(rawCounter, total));
        return this;
    }

    Work count(String event, int copy, double amount) {
        steps.add(gpu -> gpu.count(event, copy, amount));
        return this;
    }

    Work takes(Duration time) {
        steps.add(gpu -> gpu.elapse(time));
        return this;
    }

    Value value(String counter) {
        MockBackend gpu = device.get();
        setUp.forEach(step -> step.accept(gpu));
        try (GpaContext gpa = GpaContext.open(gpu)) {
            return measure(gpa, gpa.enable(counter), () -> steps.forEach(step -> step.accept(gpu)))
                    .value(counter);
        }
    }

    Work gives(String counter, double expected) {
        return gives(counter, expected, Value.Status.MEASURED);
    }

    Work gives(String counter, double expected, Value.Status status) {
        Value value = value(counter);
        assertThat(value.status())
                .as("%s on %s: %s", counter, family, value.reason())
                .isEqualTo(status);
        assertThat(value.asDouble()).as("%s on %s", counter, family).isCloseTo(expected, within(1e-9));
        return this;
    }

    Work leavesUndefined(String... counters) {
        for (String counter : counters) {
            assertThat(value(counter).status()).as("%s on %s", counter, family).isEqualTo(Value.Status.UNDEFINED);
        }
        return this;
    }

    /** Runs some work as the one sample of every pass. */
    static SampleResult measure(GpaContext gpa, CounterSet counters, Runnable work) {
        Results results = gpa.measure(counters, pass -> {
            pass.beginSample("work");
            work.run();
            pass.endSample();
        });
        return results.sample("work");
    }
}
