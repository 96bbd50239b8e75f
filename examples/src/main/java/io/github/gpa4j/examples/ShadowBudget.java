package io.github.gpa4j.examples;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Sampler;
import io.github.gpa4j.gl.GlBackend;
import io.github.gpa4j.gl.HeadlessContext;
import io.github.gpa4j.mock.Budget;
import org.lwjgl.opengl.GL33C;

/**
 * Lesson: fail a build when a frame gets more expensive. A count is the same on every GPU, a software one included, so
 * it makes a better budget for a shared build machine than a time does.
 */
public final class ShadowBudget {
    static final Budget SHADOWS = Budget.of("scene/shadows").atMost("VerticesSubmitted", 100_000);

    private static final int VERTICES_PER_CASTER = 3_000;

    private ShadowBudget() {}

    /** Draws so many shadow casters, 30 unless an argument says otherwise, and throws if they are over budget. */
    public static void main(String[] args) {
        int casters = args.length == 0 ? 30 : Integer.parseInt(args[0]);
        try (HeadlessContext gl = HeadlessContext.create();
                GpaContext gpa = GpaContext.open(GlBackend.current())) {
            setUpDrawing();
            Results results = gpa.measure(gpa.enable("GPUTime", "VerticesSubmitted"), pass -> draw(pass, casters));
            SHADOWS.check(results);
            System.out.println(results);
        }
    }

    private static void draw(Sampler sampler, int casters) {
        try (Sample scene = sampler.beginSample("scene")) {
            try (Sample shadows = sampler.beginSample("shadows")) {
                GL33C.glDrawArraysInstanced(GL33C.GL_TRIANGLES, 0, VERTICES_PER_CASTER, casters);
            }
            GL33C.glDrawArrays(GL33C.GL_TRIANGLES, 0, VERTICES_PER_CASTER);
        }
    }

    private static void setUpDrawing() {
        int shader = GL33C.glCreateShader(GL33C.GL_VERTEX_SHADER);
        GL33C.glShaderSource(shader, "#version 330\nvoid main() { gl_Position = vec4(0, 0, 0, 1); }");
        GL33C.glCompileShader(shader);
        int program = GL33C.glCreateProgram();
        GL33C.glAttachShader(program, shader);
        GL33C.glLinkProgram(program);
        GL33C.glUseProgram(program);
        GL33C.glBindVertexArray(GL33C.glGenVertexArrays());
    }
}
