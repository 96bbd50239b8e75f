package io.github.gpa4j.agent.internal.probes;

import io.github.gpa4j.agent.internal.game.GlApi;
import java.util.List;
import org.lwjgl.opengl.GL43;

/** Asks GL for the blend and depth state, and words it. */
final class PipelineWords {
    // GL numbers each of these lists consecutively.
    private static final List<String> COMPARISONS =
            List.of("NEVER", "LESS", "EQUAL", "LEQUAL", "GREATER", "NOTEQUAL", "GEQUAL", "ALWAYS");
    private static final List<String> PLAIN_FACTORS = List.of("ZERO", "ONE");
    private static final List<String> FACTORS = List.of(
            "SRC_COLOR",
            "ONE_MINUS_SRC_COLOR",
            "SRC_ALPHA",
            "ONE_MINUS_SRC_ALPHA",
            "DST_ALPHA",
            "ONE_MINUS_DST_ALPHA",
            "DST_COLOR",
            "ONE_MINUS_DST_COLOR",
            "SRC_ALPHA_SATURATE");
    private static final List<String> CONSTANT_FACTORS =
            List.of("CONSTANT_COLOR", "ONE_MINUS_CONSTANT_COLOR", "CONSTANT_ALPHA", "ONE_MINUS_CONSTANT_ALPHA");

    private PipelineWords() {}

    static String blend(GlApi gl) {
        if (gl.integer(GL43.GL_BLEND) == 0) {
            return "off";
        }
        String factors = factor(gl.integer(GL43.GL_BLEND_SRC_RGB)) + ", " + factor(gl.integer(GL43.GL_BLEND_DST_RGB));
        return switch (gl.integer(GL43.GL_BLEND_EQUATION_RGB)) {
            case GL43.GL_FUNC_ADD -> factors;
            case GL43.GL_FUNC_SUBTRACT -> factors + ", GL_FUNC_SUBTRACT";
            case GL43.GL_FUNC_REVERSE_SUBTRACT -> factors + ", GL_FUNC_REVERSE_SUBTRACT";
            case GL43.GL_MIN -> "GL_MIN";
            case GL43.GL_MAX -> "GL_MAX";
            default -> "an advanced equation";
        };
    }

    static String depth(GlApi gl) {
        if (gl.integer(GL43.GL_DEPTH_TEST) == 0) {
            return "off";
        }
        return name(gl.integer(GL43.GL_DEPTH_FUNC), GL43.GL_NEVER, COMPARISONS)
                + (gl.integer(GL43.GL_DEPTH_WRITEMASK) == 0 ? ", read only" : ", written");
    }

    /** Returns what to ask GL for the texture that a uniform of this type samples, or 0 if it is no sampler. */
    static int bindingOf(int uniformType) {
        return switch (uniformType) {
            case GL43.GL_SAMPLER_1D,
                    GL43.GL_INT_SAMPLER_1D,
                    GL43.GL_UNSIGNED_INT_SAMPLER_1D,
                    GL43.GL_SAMPLER_1D_SHADOW -> GL43.GL_TEXTURE_BINDING_1D;
            case GL43.GL_SAMPLER_2D,
                    GL43.GL_INT_SAMPLER_2D,
                    GL43.GL_UNSIGNED_INT_SAMPLER_2D,
                    GL43.GL_SAMPLER_2D_SHADOW -> GL43.GL_TEXTURE_BINDING_2D;
            case GL43.GL_SAMPLER_3D, GL43.GL_INT_SAMPLER_3D, GL43.GL_UNSIGNED_INT_SAMPLER_3D ->
                GL43.GL_TEXTURE_BINDING_3D;
            case GL43.GL_SAMPLER_CUBE,
                    GL43.GL_INT_SAMPLER_CUBE,
                    GL43.GL_UNSIGNED_INT_SAMPLER_CUBE,
                    GL43.GL_SAMPLER_CUBE_SHADOW -> GL43.GL_TEXTURE_BINDING_CUBE_MAP;
            case GL43.GL_SAMPLER_1D_ARRAY,
                    GL43.GL_INT_SAMPLER_1D_ARRAY,
                    GL43.GL_UNSIGNED_INT_SAMPLER_1D_ARRAY,
                    GL43.GL_SAMPLER_1D_ARRAY_SHADOW -> GL43.GL_TEXTURE_BINDING_1D_ARRAY;
            case GL43.GL_SAMPLER_2D_ARRAY,
                    GL43.GL_INT_SAMPLER_2D_ARRAY,
                    GL43.GL_UNSIGNED_INT_SAMPLER_2D_ARRAY,
                    GL43.GL_SAMPLER_2D_ARRAY_SHADOW -> GL43.GL_TEXTURE_BINDING_2D_ARRAY;
            case GL43.GL_SAMPLER_CUBE_MAP_ARRAY,
                    GL43.GL_INT_SAMPLER_CUBE_MAP_ARRAY,
                    GL43.GL_UNSIGNED_INT_SAMPLER_CUBE_MAP_ARRAY,
                    GL43.GL_SAMPLER_CUBE_MAP_ARRAY_SHADOW -> GL43.GL_TEXTURE_BINDING_CUBE_MAP_ARRAY;
            case GL43.GL_SAMPLER_2D_RECT,
                    GL43.GL_INT_SAMPLER_2D_RECT,
                    GL43.GL_UNSIGNED_INT_SAMPLER_2D_RECT,
                    GL43.GL_SAMPLER_2D_RECT_SHADOW -> GL43.GL_TEXTURE_BINDING_RECTANGLE;
            case GL43.GL_SAMPLER_BUFFER, GL43.GL_INT_SAMPLER_BUFFER, GL43.GL_UNSIGNED_INT_SAMPLER_BUFFER ->
                GL43.GL_TEXTURE_BINDING_BUFFER;
            case GL43.GL_SAMPLER_2D_MULTISAMPLE,
                    GL43.GL_INT_SAMPLER_2D_MULTISAMPLE,
                    GL43.GL_UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE -> GL43.GL_TEXTURE_BINDING_2D_MULTISAMPLE;
            case GL43.GL_SAMPLER_2D_MULTISAMPLE_ARRAY,
                    GL43.GL_INT_SAMPLER_2D_MULTISAMPLE_ARRAY,
                    GL43.GL_UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE_ARRAY -> GL43.GL_TEXTURE_BINDING_2D_MULTISAMPLE_ARRAY;
            default -> 0;
        };
    }

    private static String factor(int value) {
        if (value >= GL43.GL_CONSTANT_COLOR) {
            return name(value, GL43.GL_CONSTANT_COLOR, CONSTANT_FACTORS);
        }
        return value >= GL43.GL_SRC_COLOR ? name(value, GL43.GL_SRC_COLOR, FACTORS) : name(value, 0, PLAIN_FACTORS);
    }

    private static String name(int value, int first, List<String> names) {
        int index = value - first;
        return index >= 0 && index < names.size() ? "GL_" + names.get(index) : "0x" + Integer.toHexString(value);
    }
}
