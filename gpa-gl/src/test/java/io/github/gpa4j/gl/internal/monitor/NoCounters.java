package io.github.gpa4j.gl.internal.monitor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.Counter;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.gl.HeadlessContext;
import org.lwjgl.opengl.GL33C;

/** Checks that a driver with no extension, or with GPIN alone, offers portable counters and gives this reason. */
final class NoCounters {
    private NoCounters() {}

    public static void main(String[] arguments) {
        try (HeadlessContext context = HeadlessContext.create()) {
            try (GpaContext gpa = OnGl.open()) {
                assertThat(gpa.supports("GPUTime")).isTrue();
                assertThat(gpa.supports("VerticesSubmitted")).isTrue();
                assertThat(gpa.rawCounters()).isEmpty();
                assertThat(gpa.counters()).noneMatch(Counter::intrusive);
                assertThatThrownBy(() -> gpa.enable("TexUnitBusy"))
                        .isInstanceOf(IllegalArgumentException.class)
                        .hasMessageContainingAll(
                                "TexUnitBusy", arguments[0], GL33C.glGetString(GL33C.GL_RENDERER), "Mesa");
            }
            assertThat(GL33C.glGetError()).isZero();
        }
    }
}
