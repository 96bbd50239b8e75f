package io.github.gpa4j.examples;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Results;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.mock.MockBackend;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class OwnCountersTest {
    private static final Path FILE = Path.of(System.getProperty("gpa4j.root"), "examples/definitions/my-counters.yaml");

    @Test
    void anAmdChipOffersBothCounters() {
        SampleResult world = OwnCounters.measure(MockBackend.of("navi21"), FILE).sample("world");

        assertThat(world.value("MyOverdraw").asDouble()).isEqualTo(3);
        assertThat(world.value("MyPixelWaves").asDouble()).isEqualTo(97_200);
    }

    @Test
    void anyOtherGpuOffersThePortableOne() {
        Results results = OwnCounters.measure(MockBackend.generic(), FILE);

        assertThat(results.counters()).extracting(Counter::name).containsExactly("MyOverdraw");
        assertThat(results.sample("world").value("MyOverdraw").asDouble()).isEqualTo(3);
    }
}
