package io.github.gpa4j.gl.internal.monitor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.PassRequest;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL33C;

/** Passes that break radeonsi's limits, with and without GL's errors to go by. */
class RefusalCases extends OnGl {
    @Test
    void aRefusedPassNamesItsEventsAndLeavesNoError() {
        Monitors monitors = openMonitors();
        Map<String, Block> blocks = monitors.hardware(PlainFormulas.SHIPPED).blocks().stream()
                .collect(Collectors.toMap(Block::name, block -> block));
        Block grbm = blocks.get("GRBM");
        PassRequest overfull = new PassRequest(List.of(new Event(grbm, 1), new Event(grbm, 2), new Event(grbm, 3)));
        PassRequest twoStages =
                new PassRequest(List.of(new Event(blocks.get("SQ_PS"), 4), new Event(blocks.get("SQ_VS"), 4)));
        String sign = System.getenv("MESA_NO_ERROR") == null ? "GL_INVALID_OPERATION" : "no result came";

        assertThatThrownBy(() -> monitors.prepare(overfull))
                .isInstanceOf(GpaException.class)
                .hasMessageContainingAll("GRBM.1, GRBM.2, GRBM.3", sign);
        assertThatThrownBy(() -> monitors.prepare(twoStages)).hasMessageContainingAll("SQ_PS.4, SQ_VS.4", sign);

        assertThat(GL33C.glGetError()).isZero();
        assertThatCode(() -> monitors.prepare(new PassRequest(List.of(new Event(grbm, 1)))))
                .doesNotThrowAnyException();
        monitors.close(true);
    }
}
