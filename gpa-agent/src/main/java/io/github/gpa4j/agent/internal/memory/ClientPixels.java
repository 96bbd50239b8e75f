package io.github.gpa4j.agent.internal.memory;

import org.lwjgl.opengl.GL30;

/** The size of a pixel as a game hands it to GL. */
public final class ClientPixels {
    private static final int GL_HALF_FLOAT_OES = 0x8D61;

    private ClientPixels() {}

    /** Returns the bytes of one pixel of a format and type. */
    public static int bytes(int format, int type) {
        return switch (type) {
            case GL30.GL_BYTE, GL30.GL_UNSIGNED_BYTE -> components(format);
            case GL30.GL_SHORT, GL30.GL_UNSIGNED_SHORT, GL30.GL_HALF_FLOAT, GL_HALF_FLOAT_OES -> 2 * components(format);
            case GL30.GL_INT, GL30.GL_UNSIGNED_INT, GL30.GL_FLOAT -> 4 * components(format);
            // The remaining types pack a whole pixel.
            case GL30.GL_UNSIGNED_BYTE_3_3_2, GL30.GL_UNSIGNED_BYTE_2_3_3_REV -> 1;
            case GL30.GL_UNSIGNED_SHORT_5_6_5,
                    GL30.GL_UNSIGNED_SHORT_5_6_5_REV,
                    GL30.GL_UNSIGNED_SHORT_4_4_4_4,
                    GL30.GL_UNSIGNED_SHORT_4_4_4_4_REV,
                    GL30.GL_UNSIGNED_SHORT_5_5_5_1,
                    GL30.GL_UNSIGNED_SHORT_1_5_5_5_REV -> 2;
            case GL30.GL_FLOAT_32_UNSIGNED_INT_24_8_REV -> 8;
            default -> 4;
        };
    }

    private static int components(int format) {
        return switch (format) {
            case GL30.GL_RGBA, GL30.GL_BGRA, GL30.GL_RGBA_INTEGER, GL30.GL_BGRA_INTEGER -> 4;
            case GL30.GL_RGB, GL30.GL_BGR, GL30.GL_RGB_INTEGER, GL30.GL_BGR_INTEGER -> 3;
            case GL30.GL_RG, GL30.GL_RG_INTEGER, GL30.GL_LUMINANCE_ALPHA -> 2;
            default -> 1;
        };
    }
}
