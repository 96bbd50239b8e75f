package io.github.gpa4j.cli.shader;

import static org.lwjgl.opengl.GL11C.GL_RGB10_A2;
import static org.lwjgl.opengl.GL11C.GL_RGBA;
import static org.lwjgl.opengl.GL11C.GL_RGBA16;
import static org.lwjgl.opengl.GL11C.GL_RGBA8;
import static org.lwjgl.opengl.GL30C.GL_R11F_G11F_B10F;
import static org.lwjgl.opengl.GL30C.GL_R16;
import static org.lwjgl.opengl.GL30C.GL_R16F;
import static org.lwjgl.opengl.GL30C.GL_R16I;
import static org.lwjgl.opengl.GL30C.GL_R16UI;
import static org.lwjgl.opengl.GL30C.GL_R32F;
import static org.lwjgl.opengl.GL30C.GL_R32I;
import static org.lwjgl.opengl.GL30C.GL_R32UI;
import static org.lwjgl.opengl.GL30C.GL_R8;
import static org.lwjgl.opengl.GL30C.GL_R8I;
import static org.lwjgl.opengl.GL30C.GL_R8UI;
import static org.lwjgl.opengl.GL30C.GL_RG16;
import static org.lwjgl.opengl.GL30C.GL_RG16F;
import static org.lwjgl.opengl.GL30C.GL_RG16I;
import static org.lwjgl.opengl.GL30C.GL_RG16UI;
import static org.lwjgl.opengl.GL30C.GL_RG32F;
import static org.lwjgl.opengl.GL30C.GL_RG32I;
import static org.lwjgl.opengl.GL30C.GL_RG32UI;
import static org.lwjgl.opengl.GL30C.GL_RG8;
import static org.lwjgl.opengl.GL30C.GL_RG8I;
import static org.lwjgl.opengl.GL30C.GL_RG8UI;
import static org.lwjgl.opengl.GL30C.GL_RGBA16F;
import static org.lwjgl.opengl.GL30C.GL_RGBA16I;
import static org.lwjgl.opengl.GL30C.GL_RGBA16UI;
import static org.lwjgl.opengl.GL30C.GL_RGBA32F;
import static org.lwjgl.opengl.GL30C.GL_RGBA32I;
import static org.lwjgl.opengl.GL30C.GL_RGBA32UI;
import static org.lwjgl.opengl.GL30C.GL_RGBA8I;
import static org.lwjgl.opengl.GL30C.GL_RGBA8UI;
import static org.lwjgl.opengl.GL30C.GL_RGBA_INTEGER;
import static org.lwjgl.opengl.GL31C.GL_R16_SNORM;
import static org.lwjgl.opengl.GL31C.GL_R8_SNORM;
import static org.lwjgl.opengl.GL31C.GL_RG16_SNORM;
import static org.lwjgl.opengl.GL31C.GL_RG8_SNORM;
import static org.lwjgl.opengl.GL31C.GL_RGBA16_SNORM;
import static org.lwjgl.opengl.GL31C.GL_RGBA8_SNORM;
import static org.lwjgl.opengl.GL33C.GL_RGB10_A2UI;
import static org.lwjgl.opengl.GL42C.GL_INT_IMAGE_2D;
import static org.lwjgl.opengl.GL42C.GL_UNSIGNED_INT_IMAGE_2D;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The format of an image uniform. GL has no query for it, so it is read from the declaration.
 *
 * @param name the layout qualifier
 * @param id the internal format
 */
record ImageFormat(String name, int id) {
    private static final Map<String, Integer> IDS = Map.ofEntries(
            Map.entry("rgba32f", GL_RGBA32F),
            Map.entry("rgba16f", GL_RGBA16F),
            Map.entry("rg32f", GL_RG32F),
            Map.entry("rg16f", GL_RG16F),
            Map.entry("r11f_g11f_b10f", GL_R11F_G11F_B10F),
            Map.entry("r32f", GL_R32F),
            Map.entry("r16f", GL_R16F),
            Map.entry("rgba16", GL_RGBA16),
            Map.entry("rgb10_a2", GL_RGB10_A2),
            Map.entry("rgba8", GL_RGBA8),
            Map.entry("rg16", GL_RG16),
            Map.entry("rg8", GL_RG8),
            Map.entry("r16", GL_R16),
            Map.entry("r8", GL_R8),
            Map.entry("rgba16_snorm", GL_RGBA16_SNORM),
            Map.entry("rgba8_snorm", GL_RGBA8_SNORM),
            Map.entry("rg16_snorm", GL_RG16_SNORM),
            Map.entry("rg8_snorm", GL_RG8_SNORM),
            Map.entry("r16_snorm", GL_R16_SNORM),
            Map.entry("r8_snorm", GL_R8_SNORM),
            Map.entry("rgba32i", GL_RGBA32I),
            Map.entry("rgba16i", GL_RGBA16I),
            Map.entry("rgba8i", GL_RGBA8I),
            Map.entry("rg32i", GL_RG32I),
            Map.entry("rg16i", GL_RG16I),
            Map.entry("rg8i", GL_RG8I),
            Map.entry("r32i", GL_R32I),
            Map.entry("r16i", GL_R16I),
            Map.entry("r8i", GL_R8I),
            Map.entry("rgba32ui", GL_RGBA32UI),
            Map.entry("rgba16ui", GL_RGBA16UI),
            Map.entry("rgb10_a2ui", GL_RGB10_A2UI),
            Map.entry("rgba8ui", GL_RGBA8UI),
            Map.entry("rg32ui", GL_RG32UI),
            Map.entry("rg16ui", GL_RG16UI),
            Map.entry("rg8ui", GL_RG8UI),
            Map.entry("r32ui", GL_R32UI),
            Map.entry("r16ui", GL_R16UI),
            Map.entry("r8ui", GL_R8UI));

    /** An image that is only written need not name a format, and gets 8 bits a channel. */
    static ImageFormat declaredIn(String declaration, int glType) {
        String layout = declaration.substring(0, declaration.lastIndexOf(')') + 1);
        String usual = glType == GL_INT_IMAGE_2D ? "rgba8i" : glType == GL_UNSIGNED_INT_IMAGE_2D ? "rgba8ui" : "rgba8";
        String name = Stream.of(layout.toLowerCase(Locale.ROOT).split("\\W+", -1))
                .filter(IDS::containsKey)
                .findFirst()
                .orElse(usual);
        return new ImageFormat(name, Objects.requireNonNull(IDS.get(name)));
    }

    boolean integer() {
        return name.endsWith("i");
    }

    boolean hasAlpha() {
        return name.contains("a");
    }

    /** Returns the format in which to copy four channels in and out. */
    int transfer() {
        return integer() ? GL_RGBA_INTEGER : GL_RGBA;
    }
}
