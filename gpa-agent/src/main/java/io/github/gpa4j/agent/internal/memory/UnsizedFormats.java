package io.github.gpa4j.agent.internal.memory;

import io.github.gpa4j.agent.internal.game.GlApi;
import org.lwjgl.opengl.GL30;
import org.lwjgl.opengl.GL41;

/** The internal formats that leave the size of a texel to the driver. */
public final class UnsizedFormats {
    private static final int GL_HALF_FLOAT_OES = 0x8D61;

    private UnsizedFormats() {}

    /** Returns whether a format asks for compression of the driver's choice, so that only the driver knows the size. */
    public static boolean isGenericCompressed(int format) {
        return switch (format) {
            case GL30.GL_COMPRESSED_ALPHA,
                    GL30.GL_COMPRESSED_LUMINANCE,
                    GL30.GL_COMPRESSED_LUMINANCE_ALPHA,
                    GL30.GL_COMPRESSED_INTENSITY,
                    GL30.GL_COMPRESSED_RED,
                    GL30.GL_COMPRESSED_RG,
                    GL30.GL_COMPRESSED_RGB,
                    GL30.GL_COMPRESSED_RGBA,
                    GL30.GL_COMPRESSED_SRGB,
                    GL30.GL_COMPRESSED_SRGB_ALPHA,
                    GL30.GL_COMPRESSED_SLUMINANCE,
                    GL30.GL_COMPRESSED_SLUMINANCE_ALPHA -> true;
            default -> false;
        };
    }

    /** Returns the format that drivers choose for pixels of a type, or the same one if the type makes no difference. */
    public static int sized(GlApi gl, int format, int type) {
        if (format == GL30.GL_DEPTH_COMPONENT && gl == GlApi.ES && type == GL30.GL_UNSIGNED_SHORT) {
            return GL30.GL_DEPTH_COMPONENT16;
        } else if (format != GL30.GL_RGB && format != GL30.GL_RGBA) {
            return format;
        }
        boolean alpha = format == GL30.GL_RGBA;
        return switch (type) {
            case GL30.GL_UNSIGNED_SHORT_5_6_5, GL30.GL_UNSIGNED_SHORT_5_6_5_REV -> alpha ? format : GL41.GL_RGB565;
            case GL30.GL_UNSIGNED_SHORT_4_4_4_4, GL30.GL_UNSIGNED_SHORT_4_4_4_4_REV -> alpha ? GL30.GL_RGBA4 : format;
            case GL30.GL_UNSIGNED_SHORT_5_5_5_1, GL30.GL_UNSIGNED_SHORT_1_5_5_5_REV -> GL30.GL_RGB5_A1;
            // Desktop GL converts floats to bytes, where GLES keeps them.
            case GL30.GL_HALF_FLOAT, GL_HALF_FLOAT_OES ->
                gl != GlApi.ES ? format : alpha ? GL30.GL_RGBA16F : GL30.GL_RGB16F;
            case GL30.GL_FLOAT -> gl != GlApi.ES ? format : alpha ? GL30.GL_RGBA32F : GL30.GL_RGB32F;
            default -> format;
        };
    }
}
