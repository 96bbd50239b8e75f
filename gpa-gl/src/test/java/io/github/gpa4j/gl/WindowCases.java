package io.github.gpa4j.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11C;

/** Windows as a game makes them: GLFW, GLX and a compatibility profile. */
class WindowCases {
    @Test
    void glxContextsAreToldApartEvenAfterGlfwIsGone() {
        assertThat(GLFW.glfwInit()).isTrue();
        long game = GLFW.glfwCreateWindow(64, 64, "game", 0, 0);
        long sharing = GLFW.glfwCreateWindow(64, 64, "loader", 0, game);
        GLFW.glfwMakeContextCurrent(game);
        GL.createCapabilities();
        Triangles triangles = new Triangles();
        GlBackend backend = GlBackend.current();

        try (GpaContext gpa = GpaContext.open(backend)) {
            CounterSet counters = gpa.enable("GPUTime", "VerticesSubmitted");
            GLFW.glfwMakeContextCurrent(sharing);
            assertThatThrownBy(() -> gpa.beginSession(counters)).hasMessageContaining("not current");
            GLFW.glfwMakeContextCurrent(game);

            Results results = gpa.measure(counters, pass -> {
                triangles.draw(pass, "frames", 2);
                GLFW.glfwSwapBuffers(game);
                triangles.draw(pass, "frames", 3);
            });
            assertThat(results.sample("frames").value("VerticesSubmitted").asDouble())
                    .isEqualTo(15);
        }
        assertThat(GL11C.glGetError()).isZero();

        GLFW.glfwTerminate();
        assertThatThrownBy(() -> GpaContext.open(backend)).hasMessageContaining("not current");
        assertThatThrownBy(GlBackend::current).hasMessageContaining("No OpenGL context is current");
    }
}
