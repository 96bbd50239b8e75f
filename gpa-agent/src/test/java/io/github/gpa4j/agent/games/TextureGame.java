package io.github.gpa4j.agent.games;

import org.lwjgl.opengl.GL46;

/** Gives textures storage in ways whose size is not plain from one call, and prints the driver's size for each. */
public final class TextureGame {
    private static final int SIDE = 64;
    private static final int[] CHANNELS = {
        GL46.GL_TEXTURE_RED_SIZE, GL46.GL_TEXTURE_GREEN_SIZE, GL46.GL_TEXTURE_BLUE_SIZE, GL46.GL_TEXTURE_ALPHA_SIZE
    };

    private TextureGame() {}

    public static void main(String[] args) {
        try (Display unused = Display.open("egl")) {
            int cube = bound(GL46.GL_TEXTURE_CUBE_MAP);
            GL46.glBindTexture(GL46.GL_TEXTURE_CUBE_MAP, 0);
            GL46.glTextureStorage2D(cube, 1, GL46.GL_RGBA8, SIDE, SIDE);
            print(cube, cube, 6);

            int original = bound(GL46.GL_TEXTURE_2D);
            GL46.glTexStorage2D(GL46.GL_TEXTURE_2D, 1, GL46.GL_RGBA8, SIDE, SIDE);
            int view = GL46.glGenTextures();
            GL46.glTextureView(view, GL46.GL_TEXTURE_2D, original, GL46.GL_R32F, 0, 1, 0, 1);
            GL46.glDeleteTextures(original);
            print(original, view, 1);

            image(GL46.GL_RGB, GL46.GL_RGB, GL46.GL_UNSIGNED_SHORT_5_6_5, 0);
            image(GL46.GL_RGBA, GL46.GL_RGBA, GL46.GL_UNSIGNED_SHORT_4_4_4_4, 0);
            image(GL46.GL_RGBA, GL46.GL_RGBA, GL46.GL_UNSIGNED_SHORT_5_5_5_1, 0);
            image(GL46.GL_RGBA, GL46.GL_RGBA, GL46.GL_FLOAT, 0);
            image(GL46.GL_COMPRESSED_RGB, GL46.GL_RGB, GL46.GL_UNSIGNED_BYTE, 0);
            image(GL46.GL_COMPRESSED_RGBA, GL46.GL_RGBA, GL46.GL_UNSIGNED_BYTE, 1000);
            image(GL46.GL_COMPRESSED_RED, GL46.GL_RED, GL46.GL_UNSIGNED_BYTE, 0);
            image(GL46.GL_RGBA8, GL46.GL_RGBA, GL46.GL_UNSIGNED_BYTE, 2);
            if (GL46.glGetError() != 0) {
                throw new AssertionError("GL raised an error");
            }
        }
    }

    private static int bound(int target) {
        int texture = GL46.glGenTextures();
        GL46.glBindTexture(target, texture);
        return texture;
    }

    private static void image(int internalFormat, int format, int type, int maxLevel) {
        int texture = bound(GL46.GL_TEXTURE_2D);
        GL46.glTexImage2D(GL46.GL_TEXTURE_2D, 0, internalFormat, SIDE, SIDE, 0, format, type, 0);
        GL46.glTexParameteri(GL46.GL_TEXTURE_2D, GL46.GL_TEXTURE_MAX_LEVEL, maxLevel);
        GL46.glGenerateMipmap(GL46.GL_TEXTURE_2D);
        print(texture, texture, 1);
    }

    private static void print(int listedAs, int texture, int faces) {
        long bytes = 0;
        for (int level = 0; ask(texture, level, GL46.GL_TEXTURE_WIDTH) > 0; level++) {
            int bits = 0;
            for (int channel : CHANNELS) {
                bits += ask(texture, level, channel);
            }
            long texels =
                    (long) ask(texture, level, GL46.GL_TEXTURE_WIDTH) * ask(texture, level, GL46.GL_TEXTURE_HEIGHT);
            bytes += ask(texture, level, GL46.GL_TEXTURE_COMPRESSED) != 0
                    ? ask(texture, level, GL46.GL_TEXTURE_COMPRESSED_IMAGE_SIZE)
                    : texels * bits / Byte.SIZE;
        }
        System.out.println("texture " + listedAs + ": " + faces * bytes);
    }

    private static int ask(int texture, int level, int what) {
        return GL46.glGetTextureLevelParameteri(texture, level, what);
    }
}
