package io.github.gpa4j.examples;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import org.lwjgl.opengl.GL33C;

/** Saves what a window shows. llvmpipe swaps by copying, so its back buffer still holds that. */
public final class Screenshot {
    private Screenshot() {}

    public static void save(String file) {
        int[] viewport = new int[4];
        GL33C.glGetIntegerv(GL33C.GL_VIEWPORT, viewport);
        int width = viewport[2];
        int height = viewport[3];
        int[] pixels = new int[width * height];
        GL33C.glReadPixels(0, 0, width, height, GL33C.GL_BGRA, GL33C.GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, height, pixels, (height - 1) * width, -width);
        try {
            ImageIO.write(image, "png", new File(file));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
