package io.github.gpa4j.gl.internal.monitor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.Counter;
import io.github.gpa4j.GpaContext;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL33C;

/** A driver with no extension, or with GPIN as its only group. */
class NoCounterCases extends OnGl {
    @Test
    void opensWithPortableCountersAndAReason() {
        try (GpaContext gpa = open()) {
            assertThat(gpa.supports("GPUTime")).isTrue();
            assertThat(gpa.supports("VerticesSubmitted")).isTrue();
            assertThat(gpa.rawCounters()).isEmpty();
            assertThat(gpa.counters()).noneMatch(Counter::intrusive);
            assertThatThrownBy(() -> gpa.enable("TexUnitBusy"))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContainingAll(
                            "TexUnitBusy", System.getProperty("reason"), GL33C.glGetString(GL33C.GL_RENDERER), "Mesa");
        }
        assertThat(GL33C.glGetError()).isZero();
    }
}
