package io.github.gpa4j.report.internal.shared.passes;

/** What a game can change between two draws, which keeps them from being one. */
public enum StateKind {
    /** The bound textures or samplers, or their parameters. */
    TEXTURE,
    /** The shader program. */
    PROGRAM,
    /** The value of a uniform, or the buffer behind a uniform block. */
    UNIFORM,
    /** The vertex array, or a bound buffer. */
    MESH,
    /** The contents of a buffer. */
    BUFFER_DATA,
    /** The framebuffer. */
    TARGET,
    /** Blending, the depth test, the scissor or another setting of the pipeline. */
    SETTING
}
