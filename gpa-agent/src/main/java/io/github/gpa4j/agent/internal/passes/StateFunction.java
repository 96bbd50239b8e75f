package io.github.gpa4j.agent.internal.passes;

import io.github.gpa4j.report.internal.shared.passes.StateKind;
import org.jspecify.annotations.Nullable;

/** The families of GL functions whose calls are checked for changing nothing. */
public enum StateFunction {
    USE_PROGRAM("glUseProgram", StateKind.PROGRAM),
    UNIFORM("glUniform*", StateKind.UNIFORM),
    ACTIVE_TEXTURE("glActiveTexture", null),
    BIND_TEXTURE("glBindTexture", StateKind.TEXTURE),
    BIND_SAMPLER("glBindSampler", StateKind.TEXTURE),
    TEX_PARAMETER("glTexParameter*", StateKind.TEXTURE),
    BIND_BUFFER("glBindBuffer", null),
    BIND_VERTEX_ARRAY("glBindVertexArray", StateKind.MESH),
    VERTEX_POINTER("glVertexAttribPointer", StateKind.MESH),
    BUFFER_DATA("glBufferSubData", StateKind.BUFFER_DATA),
    BIND_FRAMEBUFFER("glBindFramebuffer", StateKind.TARGET),
    ENABLE("glEnable or glDisable", StateKind.SETTING),
    BLEND_FUNC("glBlendFunc", StateKind.SETTING),
    BLEND_EQUATION("glBlendEquation", StateKind.SETTING),
    COLOR_MASK("glColorMask", StateKind.SETTING),
    DEPTH_FUNC("glDepthFunc", StateKind.SETTING),
    DEPTH_MASK("glDepthMask", StateKind.SETTING),
    STENCIL_FUNC("glStencilFunc", StateKind.SETTING),
    STENCIL_MASK("glStencilMask", StateKind.SETTING),
    STENCIL_OP("glStencilOp", StateKind.SETTING),
    CULL_FACE("glCullFace", StateKind.SETTING),
    FRONT_FACE("glFrontFace", StateKind.SETTING),
    LINE_WIDTH("glLineWidth", StateKind.SETTING),
    POLYGON_MODE("glPolygonMode", StateKind.SETTING),
    POLYGON_OFFSET("glPolygonOffset", StateKind.SETTING),
    SCISSOR("glScissor", StateKind.SETTING),
    VIEWPORT("glViewport", StateKind.SETTING);

    static final StateFunction[] ALL = values();

    /** What its calls change for the next draw; null if they only prepare other calls. */
    final @Nullable StateKind kind;

    private final String glName;

    StateFunction(String glName, @Nullable StateKind kind) {
        this.glName = glName;
        this.kind = kind;
    }

    /** Returns the family's name in reports. */
    public String glName() {
        return glName;
    }

    /** Returns whether the family sets one setting of the pipeline, and all its names start with {@link #glName}. */
    public boolean isPlainSetting() {
        return kind == StateKind.SETTING && this != ENABLE;
    }
}
