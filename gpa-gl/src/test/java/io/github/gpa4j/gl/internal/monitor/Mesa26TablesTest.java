package io.github.gpa4j.gl.internal.monitor;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Coverage;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The groups of Mesa 26.1, which cannot run here, on an RX 6900 XT. */
class Mesa26TablesTest {
    @Test
    void followsTheRevisedSums() {
        FakeMonitors gl =
                new FakeMonitors("AMD", "AMD Radeon RX 6900 XT (radeonsi, navi21, ACO, DRM 3.61)", "4.6 Mesa 26.1.6");
        Stream.of("CB0 CB1 CHC GE GL2A GL2C PA_SC RMI0 RMI1 RMI2 RMI3 GCEA".split(" "))
                .forEach(group -> gl.numbered(group, 1, 39, 4));
        IntStream.range(0, 10).forEach(unit -> gl.numbered("TA" + unit, 1, 226, 2));
        gl.gpin(0, 80, 16, 1, 4);
        Monitors monitors = gl.openMonitors();

        Map<String, Coverage> coverage = monitors.hardware(PlainFormulas.SHIPPED).blocks().stream()
                .collect(Collectors.toMap(Block::name, Block::coverage));

        Map.of("CB", 8, "RMI", 16, "PA_SC", 8, "CHC", 4, "GL2A", 4, "GL2C", 16, "GCEA", 1)
                .forEach((block, covered) ->
                        assertThat(coverage.get(block).covered()).as(block).isEqualTo(covered.doubleValue()));
        assertThat(coverage.get("PA_SC").copies()).isEqualTo(16);
        assertThat(coverage.get("GE").guess()).isNull();
        assertThat(coverage.get("GCEA").guess()).isNotNull();
        monitors.close(true);
    }
}
