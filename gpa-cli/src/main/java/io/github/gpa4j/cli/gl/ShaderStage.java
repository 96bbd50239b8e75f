package io.github.gpa4j.cli.gl;

import org.lwjgl.opengl.GL43C;

/** A programmable stage of the pipeline. */
public enum ShaderStage {
    VERTEX(GL43C.GL_VERTEX_SHADER),
    TESS_CONTROL(GL43C.GL_TESS_CONTROL_SHADER),
    TESS_EVALUATION(GL43C.GL_TESS_EVALUATION_SHADER),
    GEOMETRY(GL43C.GL_GEOMETRY_SHADER),
    FRAGMENT(GL43C.GL_FRAGMENT_SHADER),
    COMPUTE(GL43C.GL_COMPUTE_SHADER);

    private final int glType;

    ShaderStage(int glType) {
        this.glType = glType;
    }

    /** Returns what {@code glCreateShader} takes. */
    public int glType() {
        return glType;
    }
}
