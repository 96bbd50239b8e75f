package io.github.gpa4j.agent.internal.memory;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Internal formats with the room that drivers usually give them: three channels are padded to four. */
enum PixelFormat {
    GL_R8(0x8229, 1, 1),
    GL_R8_SNORM(0x8F94, 1, 1),
    GL_R8I(0x8231, 1, 1),
    GL_R8UI(0x8232, 1, 1),
    GL_R16(0x822A, 2, 1),
    GL_R16_SNORM(0x8F98, 2, 1),
    GL_R16F(0x822D, 2, 1),
    GL_R16I(0x8233, 2, 1),
    GL_R16UI(0x8234, 2, 1),
    GL_R32F(0x822E, 4, 1),
    GL_R32I(0x8235, 4, 1),
    GL_R32UI(0x8236, 4, 1),
    GL_RG8(0x822B, 2, 1),
    GL_RG8_SNORM(0x8F95, 2, 1),
    GL_RG8I(0x8237, 2, 1),
    GL_RG8UI(0x8238, 2, 1),
    GL_RG16(0x822C, 4, 1),
    GL_RG16_SNORM(0x8F99, 4, 1),
    GL_RG16F(0x822F, 4, 1),
    GL_RG16I(0x8239, 4, 1),
    GL_RG16UI(0x823A, 4, 1),
    GL_RG32F(0x8230, 8, 1),
    GL_RG32I(0x823B, 8, 1),
    GL_RG32UI(0x823C, 8, 1),
    GL_RGB8(0x8051, 4, 1),
    GL_RGB8_SNORM(0x8F96, 4, 1),
    GL_RGB8I(0x8D8F, 4, 1),
    GL_RGB8UI(0x8D7D, 4, 1),
    GL_RGB16(0x8054, 8, 1),
    GL_RGB16_SNORM(0x8F9A, 8, 1),
    GL_RGB16F(0x881B, 8, 1),
    GL_RGB16I(0x8D89, 8, 1),
    GL_RGB16UI(0x8D77, 8, 1),
    GL_RGB32F(0x8815, 12, 1),
    GL_RGB32I(0x8D83, 12, 1),
    GL_RGB32UI(0x8D71, 12, 1),
    GL_RGBA8(0x8058, 4, 1),
    GL_RGBA8_SNORM(0x8F97, 4, 1),
    GL_RGBA8I(0x8D8E, 4, 1),
    GL_RGBA8UI(0x8D7C, 4, 1),
    GL_RGBA16(0x805B, 8, 1),
    GL_RGBA16_SNORM(0x8F9B, 8, 1),
    GL_RGBA16F(0x881A, 8, 1),
    GL_RGBA16I(0x8D88, 8, 1),
    GL_RGBA16UI(0x8D76, 8, 1),
    GL_RGBA32F(0x8814, 16, 1),
    GL_RGBA32I(0x8D82, 16, 1),
    GL_RGBA32UI(0x8D70, 16, 1),
    GL_RED(0x1903, 1, 1),
    GL_ALPHA(0x1906, 1, 1),
    GL_ALPHA8(0x803C, 1, 1),
    GL_LUMINANCE(0x1909, 1, 1),
    GL_LUMINANCE8(0x8040, 1, 1),
    GL_INTENSITY(0x8049, 1, 1),
    GL_INTENSITY8(0x804B, 1, 1),
    GL_R3_G3_B2(0x2A10, 1, 1),
    GL_STENCIL_INDEX8(0x8D48, 1, 1),
    GL_RG(0x8227, 2, 1),
    GL_LUMINANCE_ALPHA(0x190A, 2, 1),
    GL_LUMINANCE8_ALPHA8(0x8045, 2, 1),
    GL_LUMINANCE16(0x8042, 2, 1),
    GL_RGB565(0x8D62, 2, 1),
    GL_RGB5(0x8050, 2, 1),
    GL_RGBA4(0x8056, 2, 1),
    GL_RGB5_A1(0x8057, 2, 1),
    GL_DEPTH_COMPONENT16(0x81A5, 2, 1),
    GL_RGB(0x1907, 4, 1),
    GL_RGBA(0x1908, 4, 1),
    GL_BGRA(0x80E1, 4, 1),
    GL_SRGB(0x8C40, 4, 1),
    GL_SRGB8(0x8C41, 4, 1),
    GL_SRGB_ALPHA(0x8C42, 4, 1),
    GL_SRGB8_ALPHA8(0x8C43, 4, 1),
    GL_RGB10(0x8052, 4, 1),
    GL_RGB10_A2(0x8059, 4, 1),
    GL_RGB10_A2UI(0x906F, 4, 1),
    GL_R11F_G11F_B10F(0x8C3A, 4, 1),
    GL_RGB9_E5(0x8C3D, 4, 1),
    GL_DEPTH_COMPONENT(0x1902, 4, 1),
    GL_DEPTH_COMPONENT24(0x81A6, 4, 1),
    GL_DEPTH_COMPONENT32(0x81A7, 4, 1),
    GL_DEPTH_COMPONENT32F(0x8CAC, 4, 1),
    GL_DEPTH_STENCIL(0x84F9, 4, 1),
    GL_DEPTH24_STENCIL8(0x88F0, 4, 1),
    GL_DEPTH32F_STENCIL8(0x8CAD, 8, 1),
    GL_COMPRESSED_RGB_S3TC_DXT1_EXT(0x83F0, 8, 4),
    GL_COMPRESSED_RGBA_S3TC_DXT1_EXT(0x83F1, 8, 4),
    GL_COMPRESSED_SRGB_S3TC_DXT1_EXT(0x8C4C, 8, 4),
    GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT(0x8C4D, 8, 4),
    GL_COMPRESSED_RED_RGTC1(0x8DBB, 8, 4),
    GL_COMPRESSED_SIGNED_RED_RGTC1(0x8DBC, 8, 4),
    GL_COMPRESSED_RGB_FXT1_3DFX(0x86B0, 16, 8, 4),
    GL_COMPRESSED_RGBA_FXT1_3DFX(0x86B1, 16, 8, 4),
    GL_COMPRESSED_LUMINANCE_LATC1_EXT(0x8C70, 8, 4),
    GL_COMPRESSED_LUMINANCE_ALPHA_LATC2_EXT(0x8C72, 16, 4),
    GL_ETC1_RGB8_OES(0x8D64, 8, 4),
    GL_COMPRESSED_RGB8_ETC2(0x9274, 8, 4),
    GL_COMPRESSED_SRGB8_ETC2(0x9275, 8, 4),
    GL_COMPRESSED_RGB8_PUNCHTHROUGH_ALPHA1_ETC2(0x9276, 8, 4),
    GL_COMPRESSED_SRGB8_PUNCHTHROUGH_ALPHA1_ETC2(0x9277, 8, 4),
    GL_COMPRESSED_R11_EAC(0x9270, 8, 4),
    GL_COMPRESSED_SIGNED_R11_EAC(0x9271, 8, 4),
    GL_COMPRESSED_RGBA_S3TC_DXT3_EXT(0x83F2, 16, 4),
    GL_COMPRESSED_RGBA_S3TC_DXT5_EXT(0x83F3, 16, 4),
    GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT(0x8C4E, 16, 4),
    GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT(0x8C4F, 16, 4),
    GL_COMPRESSED_RG_RGTC2(0x8DBD, 16, 4),
    GL_COMPRESSED_SIGNED_RG_RGTC2(0x8DBE, 16, 4),
    GL_COMPRESSED_RGBA_BPTC_UNORM(0x8E8C, 16, 4),
    GL_COMPRESSED_SRGB_ALPHA_BPTC_UNORM(0x8E8D, 16, 4),
    GL_COMPRESSED_RGB_BPTC_SIGNED_FLOAT(0x8E8E, 16, 4),
    GL_COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT(0x8E8F, 16, 4),
    GL_COMPRESSED_RGBA8_ETC2_EAC(0x9278, 16, 4),
    GL_COMPRESSED_SRGB8_ALPHA8_ETC2_EAC(0x9279, 16, 4),
    GL_COMPRESSED_RG11_EAC(0x9272, 16, 4),
    GL_COMPRESSED_SIGNED_RG11_EAC(0x9273, 16, 4),
    GL_COMPRESSED_RGBA_ASTC_4X4_KHR(0x93B0, 16, 4, 4),
    GL_COMPRESSED_RGBA_ASTC_5X4_KHR(0x93B1, 16, 5, 4),
    GL_COMPRESSED_RGBA_ASTC_5X5_KHR(0x93B2, 16, 5, 5),
    GL_COMPRESSED_RGBA_ASTC_6X5_KHR(0x93B3, 16, 6, 5),
    GL_COMPRESSED_RGBA_ASTC_6X6_KHR(0x93B4, 16, 6, 6),
    GL_COMPRESSED_RGBA_ASTC_8X5_KHR(0x93B5, 16, 8, 5),
    GL_COMPRESSED_RGBA_ASTC_8X6_KHR(0x93B6, 16, 8, 6),
    GL_COMPRESSED_RGBA_ASTC_8X8_KHR(0x93B7, 16, 8, 8),
    GL_COMPRESSED_RGBA_ASTC_10X5_KHR(0x93B8, 16, 10, 5),
    GL_COMPRESSED_RGBA_ASTC_10X6_KHR(0x93B9, 16, 10, 6),
    GL_COMPRESSED_RGBA_ASTC_10X8_KHR(0x93BA, 16, 10, 8),
    GL_COMPRESSED_RGBA_ASTC_10X10_KHR(0x93BB, 16, 10, 10),
    GL_COMPRESSED_RGBA_ASTC_12X10_KHR(0x93BC, 16, 12, 10),
    GL_COMPRESSED_RGBA_ASTC_12X12_KHR(0x93BD, 16, 12, 12),
    GL_COMPRESSED_SRGB8_ALPHA8_ASTC_4X4_KHR(0x93D0, 16, 4, 4),
    GL_COMPRESSED_SRGB8_ALPHA8_ASTC_5X4_KHR(0x93D1, 16, 5, 4),
    GL_COMPRESSED_SRGB8_ALPHA8_ASTC_5X5_KHR(0x93D2, 16, 5, 5),
    GL_COMPRESSED_SRGB8_ALPHA8_ASTC_6X5_KHR(0x93D3, 16, 6, 5),
    GL_COMPRESSED_SRGB8_ALPHA8_ASTC_6X6_KHR(0x93D4, 16, 6, 6),
    GL_COMPRESSED_SRGB8_ALPHA8_ASTC_8X5_KHR(0x93D5, 16, 8, 5),
    GL_COMPRESSED_SRGB8_ALPHA8_ASTC_8X6_KHR(0x93D6, 16, 8, 6),
    GL_COMPRESSED_SRGB8_ALPHA8_ASTC_8X8_KHR(0x93D7, 16, 8, 8),
    GL_COMPRESSED_SRGB8_ALPHA8_ASTC_10X5_KHR(0x93D8, 16, 10, 5),
    GL_COMPRESSED_SRGB8_ALPHA8_ASTC_10X6_KHR(0x93D9, 16, 10, 6),
    GL_COMPRESSED_SRGB8_ALPHA8_ASTC_10X8_KHR(0x93DA, 16, 10, 8),
    GL_COMPRESSED_SRGB8_ALPHA8_ASTC_10X10_KHR(0x93DB, 16, 10, 10),
    GL_COMPRESSED_SRGB8_ALPHA8_ASTC_12X10_KHR(0x93DC, 16, 12, 10),
    GL_COMPRESSED_SRGB8_ALPHA8_ASTC_12X12_KHR(0x93DD, 16, 12, 12);

    private static final int GUESSED_BYTES = 4;
    private static final PixelFormat[] ALL = values();

    private final int value;
    private final int blockBytes;
    private final int blockWidth;
    private final int blockHeight;

    PixelFormat(int value, int blockBytes, int blockSide) {
        this(value, blockBytes, blockSide, blockSide);
    }

    PixelFormat(int value, int blockBytes, int blockWidth, int blockHeight) {
        this.value = value;
        this.blockBytes = blockBytes;
        this.blockWidth = blockWidth;
        this.blockHeight = blockHeight;
    }

    /** Returns the size of one layer of an image. */
    static long bytes(int value, long width, long height) {
        PixelFormat format = of(value);
        if (format == null) {
            return width * height * GUESSED_BYTES;
        }
        long columns = (width + format.blockWidth - 1) / format.blockWidth;
        long rows = (height + format.blockHeight - 1) / format.blockHeight;
        return columns * rows * format.blockBytes;
    }

    static String name(int value) {
        PixelFormat format = of(value);
        return format == null ? String.format(Locale.ROOT, "unknown format 0x%X", value) : format.name();
    }

    private static @Nullable PixelFormat of(int value) {
        for (PixelFormat format : ALL) {
            if (format.value == value) {
                return format;
            }
        }
        return null;
    }
}
