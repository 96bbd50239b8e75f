package io.github.gpa4j.gl.internal.overlay;

import io.github.gpa4j.gl.internal.calls.ContextInfo;
import io.github.gpa4j.gl.internal.calls.DrawingCalls;
import java.util.stream.IntStream;

/** Sets aside whatever GL state would change the overlay's draw, and puts it back. */
final class BorrowedState {
    private static final int BLEND = 0x0BE2;
    private static final int SCISSOR_TEST = 0x0C11;
    private static final int DEPTH_TEST = 0x0B71;
    private static final int STENCIL_TEST = 0x0B90;
    private static final int CULL_FACE = 0x0B44;
    private static final int RASTERIZER_DISCARD = 0x8C89;
    private static final int COLOR_LOGIC_OP = 0x0BF2;
    private static final int FRAMEBUFFER_SRGB = 0x8DB9;
    private static final int ALPHA_TEST = 0x0BC0;
    private static final int POLYGON_STIPPLE = 0x0B42;
    private static final int CLIP_DISTANCE0 = 0x3000;
    private static final int CONTEXT_PROFILE_MASK = 0x9126;
    private static final int COMPATIBILITY_PROFILE_BIT = 2;
    private static final int COLOR_WRITEMASK = 0x0C23;
    private static final int ALL_CHANNELS = 0xF;
    private static final int POLYGON_MODE = 0x0B40;
    private static final int FRONT = 0x0404;
    private static final int BACK = 0x0405;
    private static final int FRONT_AND_BACK = 0x0408;
    private static final int FILL = 0x1B02;
    private static final int CURRENT_PROGRAM = 0x8B8D;
    private static final int DELETE_STATUS = 0x8B80;
    private static final int VERTEX_ARRAY_BINDING = 0x85B5;
    private static final int DRAW_FRAMEBUFFER_BINDING = 0x8CA6;
    private static final int FRAMEBUFFER = 0x8D40;
    private static final int DRAW_FRAMEBUFFER = 0x8CA9;
    private static final int FRAMEBUFFER_COMPLETE = 0x8CD5;
    private static final int TRANSFORM_FEEDBACK_ACTIVE = 0x8E24;

    private final DrawingCalls gl;
    private final SubroutineChoices subroutines;
    private final boolean desktop;
    private final boolean compatibility;
    private final boolean indexedBlend;
    private final boolean indexedScissor;
    private final boolean reportsFeedback;
    private final int framebufferTarget;
    private final int[] capabilities;

    private final boolean[] wasEnabled;
    private int program;
    private int vertexArray;
    private int framebuffer;
    private int colorMask;
    private int frontMode = FILL;
    private int backMode = FILL;

    BorrowedState(DrawingCalls gl, ContextInfo info) {
        this.gl = gl;
        subroutines = new SubroutineChoices(gl, info);
        desktop = !info.es;
        compatibility = info.desktop(32)
                ? (gl.getInteger(CONTEXT_PROFILE_MASK) & COMPATIBILITY_PROFILE_BIT) != 0
                : desktop && (!info.desktop(30) || info.has("GL_ARB_compatibility"));
        indexedBlend = info.desktop(30) || info.es(32);
        indexedScissor = info.desktop(41, "GL_ARB_viewport_array");
        reportsFeedback = info.desktop(40, "GL_ARB_transform_feedback2") || info.es(30);
        framebufferTarget = desktop || info.es(30) ? DRAW_FRAMEBUFFER : FRAMEBUFFER;
        capabilities = capabilitiesOf(info);
        wasEnabled = new boolean[capabilities.length];
    }

    private int[] capabilitiesOf(ContextInfo info) {
        IntStream.Builder all = IntStream.builder();
        all.add(BLEND).add(SCISSOR_TEST).add(DEPTH_TEST).add(STENCIL_TEST).add(CULL_FACE);
        if (info.desktop(30) || info.es(30)) {
            all.add(RASTERIZER_DISCARD);
        }
        if (info.desktop(30)) {
            all.add(FRAMEBUFFER_SRGB);
        }
        if (desktop) {
            all.add(COLOR_LOGIC_OP);
            IntStream.range(0, info.desktop(30) ? 8 : 6).forEach(plane -> all.add(CLIP_DISTANCE0 + plane));
        }
        if (compatibility) {
            all.add(ALPHA_TEST).add(POLYGON_STIPPLE);
        }
        return all.build().toArray();
    }

    /** Borrows the state, or changes nothing and returns false if it could not be put back or drawn with. */
    boolean borrow() {
        program = gl.getInteger(CURRENT_PROGRAM);
        // A deleted program lives only while it is in use, and one whose last link failed cannot be used again.
        if (program != 0
                && (gl.getProgram(program, DELETE_STATUS) != 0 || gl.getProgram(program, Painter.LINK_STATUS) == 0)) {
            return false;
        }
        if (reportsFeedback && gl.getInteger(TRANSFORM_FEEDBACK_ACTIVE) != 0) {
            return false;
        }
        // All is read before anything is set, so that a threaded driver has to catch up only once.
        vertexArray = gl.getInteger(VERTEX_ARRAY_BINDING);
        framebuffer = gl.getInteger(DRAW_FRAMEBUFFER_BINDING);
        colorMask = gl.getInteger(COLOR_WRITEMASK) | gl.answer(1) << 1 | gl.answer(2) << 2 | gl.answer(3) << 3;
        if (desktop) {
            frontMode = gl.getInteger(POLYGON_MODE);
            backMode = compatibility ? gl.answer(1) : frontMode;
        }
        for (int i = 0; i < capabilities.length; i++) {
            wasEnabled[i] = gl.isEnabled(capabilities[i]);
        }
        subroutines.save(program);
        set(false);
        // A context that is current without a surface has no default framebuffer, and a draw would raise an error.
        boolean drawable = gl.checkFramebufferStatus(framebufferTarget) == FRAMEBUFFER_COMPLETE;
        if (!drawable) {
            set(true);
        }
        return drawable;
    }

    void giveBack() {
        set(true);
        gl.useProgram(program);
        subroutines.restore();
        gl.bindVertexArray(vertexArray);
    }

    /** Sets each piece of state in which the game and the overlay differ. */
    private void set(boolean games) {
        for (int i = 0; i < capabilities.length; i++) {
            int capability = capabilities[i];
            // The plain call would overwrite what the game has set for its other draw buffers or viewports.
            boolean indexed = (capability == BLEND && indexedBlend) || (capability == SCISSOR_TEST && indexedScissor);
            if (wasEnabled[i] && indexed) {
                gl.setFirstEnabled(capability, games);
            } else if (wasEnabled[i]) {
                gl.setEnabled(capability, games);
            }
        }
        if (colorMask != ALL_CHANNELS) {
            gl.colorMask(games ? colorMask : ALL_CHANNELS, indexedBlend);
        }
        if (frontMode != backMode) {
            gl.polygonMode(FRONT, games ? frontMode : FILL);
            gl.polygonMode(BACK, games ? backMode : FILL);
        } else if (frontMode != FILL) {
            gl.polygonMode(FRONT_AND_BACK, games ? frontMode : FILL);
        }
        if (framebuffer != 0) {
            gl.bindFramebuffer(framebufferTarget, games ? framebuffer : 0);
        }
    }
}
