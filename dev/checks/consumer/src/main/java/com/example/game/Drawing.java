package com.example.game;

import static com.example.game.Game.expect;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.gl.GlBackend;
import io.github.gpa4j.gl.HeadlessContext;
import org.lwjgl.opengl.GL33C;

final class Drawing {
    private Drawing() {}

    static void countVertices() {
        try (HeadlessContext gl = HeadlessContext.create();
                GpaContext gpa = GpaContext.open(GlBackend.current())) {
            Results results = drawTriangles(gpa, "GPUTime", "VerticesSubmitted");
            expect(results.sample("draw").value("VerticesSubmitted").asDouble() == 300, results);
            expect(results.sample("draw").value("GPUTime").asDouble() >= 0, results);
        }
    }

    static void readHardware() {
        try (HeadlessContext gl = HeadlessContext.create();
                GpaContext gpa = GpaContext.builder(GlBackend.current()).stableClocks(true).open()) {
            Results results = drawTriangles(gpa, "GRBM.GUI_ACTIVE", "TexUnitBusy");
            // The counting GPU's rule for event 2 of block 1.
            expect(results.sample("draw").value("GRBM.GUI_ACTIVE").asDouble() == 1_002_000, results);
            expect(results.sample("draw").value("TexUnitBusy").asDouble() > 0, results);
            expect(gpa.clocks().stable(), gpa.clocks());
        }
    }

    private static Results drawTriangles(GpaContext gpa, String... counters) {
        int shader = GL33C.glCreateShader(GL33C.GL_VERTEX_SHADER);
        GL33C.glShaderSource(shader, "#version 330\nvoid main() { gl_Position = vec4(0, 0, 0, 1); }");
        GL33C.glCompileShader(shader);
        int program = GL33C.glCreateProgram();
        GL33C.glAttachShader(program, shader);
        GL33C.glLinkProgram(program);
        GL33C.glUseProgram(program);
        GL33C.glBindVertexArray(GL33C.glGenVertexArrays());
        GL33C.glDrawArrays(GL33C.GL_TRIANGLES, 0, 3);
        GL33C.glFinish();
        return gpa.measure(gpa.enable(counters), pass -> {
            try (Sample draw = pass.beginSample("draw")) {
                GL33C.glDrawArrays(GL33C.GL_TRIANGLES, 0, 300);
            }
        });
    }
}
