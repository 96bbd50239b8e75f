package io.github.gpa4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.Value;
import io.github.gpa4j.mock.MockBackend;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CounterTableTest {
    @ParameterizedTest
    @CsvSource({"ESTIMATED, ~2.00", "SUSPECT, ?2.00", "UNDEFINED, -", "MISSING, -"})
    void aMarkMeansWhatItDoesInTheLibrarysTable(Value.Status status, String cell) {
        MockBackend gpu = MockBackend.generic();
        gpu.sample("scene").reads("VertexReuse", 2, status, "scripted");
        try (GpaContext gpa = GpaContext.open(gpu)) {
            Results results = gpa.measure(
                    gpa.enable("VertexReuse"), pass -> pass.beginSample("scene").close());

            CounterTable table = new CounterTable(results.counters()).column("scene", results.sample("scene")::value);
            assertThat(table.toString()).contains(" " + cell + "\n");
            assertThat(results.toString()).contains("] " + cell + "\n");
        }
    }

    @Test
    void aDriversLongNamesDoNotWidenOurOwnGroups() {
        try (GpaContext gpa = GpaContext.open(MockBackend.of("tgl"))) {
            Results results = gpa.measure(
                    gpa.enable("*"), pass -> pass.beginSample("scene").close());

            CounterTable table = new CounterTable(results.counters()).column("scene", results.sample("scene")::value);
            assertThat(table.toString().lines())
                    .anyMatch(line -> line.startsWith("  PS Thread Ready") && line.length() > 70)
                    .anyMatch(line -> line.startsWith("  GPUTime") && line.length() < 60);
        }
    }
}
