package io.github.gpa4j.cli.gl;

import io.github.gpa4j.Unit;
import io.github.gpa4j.cli.FileArguments;
import io.github.gpa4j.report.internal.shared.files.OutputFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.function.IntBinaryOperator;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImage;
import org.lwjgl.stb.STBImageWrite;

/**
 * Pixels of 8-bit RGBA, bottom row first as GL has them. Files go through stb, since a trimmed Java runtime has no
 * ImageIO, and on macOS AWT cannot share a process with GLFW.
 */
public final class Picture {
    private static final int CHANNELS = 4;
    private static final int MAX_FILE_BYTES = 256 << 20;

    private final Size size;
    private final ByteBuffer rgba;

    /** Makes a picture that is transparent black. */
    public Picture(Size size) {
        this.size = size;
        rgba = BufferUtils.createByteBuffer(Math.toIntExact(size.pixels() * CHANNELS));
    }

    /** Makes a picture from a function that gives each pixel as 0xRRGGBBAA. */
    public static Picture of(Size size, IntBinaryOperator pixel) {
        Picture picture = new Picture(size);
        ByteBuffer bytes = picture.rgba().order(ByteOrder.BIG_ENDIAN);
        for (int y = 0; y < size.height(); y++) {
            for (int x = 0; x < size.width(); x++) {
                bytes.putInt(pixel.applyAsInt(x, y));
            }
        }
        return picture;
    }

    /** Reads a PNG, JPEG, BMP or TGA file. */
    public static Picture read(Path file) throws IOException {
        byte[] bytes = FileArguments.read(file, MAX_FILE_BYTES);
        ByteBuffer encoded =
                BufferUtils.createByteBuffer(bytes.length).put(bytes).flip();
        int[] width = new int[1];
        int[] height = new int[1];
        if (!STBImage.stbi_info_from_memory(encoded, width, height, new int[1])) {
            throw new IllegalArgumentException(file + ": not a PNG, JPEG, BMP or TGA image.");
        }
        if ((long) width[0] * Math.abs(height[0]) > Size.MAX_PIXELS) {
            throw new IllegalArgumentException(file + ": an image may have " + Unit.ITEMS.format(Size.MAX_PIXELS)
                    + " pixels, and this is " + new Size(width[0], height[0]) + ".");
        }
        STBImage.stbi_set_flip_vertically_on_load(true);
        ByteBuffer decoded = STBImage.stbi_load_from_memory(encoded, width, height, new int[1], CHANNELS);
        if (decoded == null) {
            throw new IllegalArgumentException(file + ": the image is damaged: " + STBImage.stbi_failure_reason());
        }
        Picture picture = new Picture(new Size(width[0], height[0]));
        picture.rgba().put(decoded.duplicate());
        STBImage.stbi_image_free(decoded);
        return picture;
    }

    /** Writes a PNG file. */
    public void write(Path file) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        STBImageWrite.stbi_flip_vertically_on_write(true);
        try (STBIWriteCallback sink = STBIWriteCallback.create((context, data, length) -> {
            byte[] part = new byte[length];
            STBIWriteCallback.getData(data, length).get(part);
            png.writeBytes(part);
        })) {
            if (!STBImageWrite.stbi_write_png_to_func(sink, 0, size.width(), size.height(), CHANNELS, rgba, 0)) {
                throw new IOException(file + ": there is not enough memory to encode the image.");
            }
        }
        OutputFile.writeBytes(file, png.toByteArray());
    }

    /** Returns the size. */
    public Size size() {
        return size;
    }

    /** Returns a view of the pixels, through which they can be changed. */
    public ByteBuffer rgba() {
        return rgba.duplicate();
    }

    /** Compares this picture with another of the same size. */
    public Difference minus(Picture other) {
        long pixels = 0;
        int largest = 0;
        for (int pixel = 0; pixel < rgba.limit(); pixel += CHANNELS) {
            int change = 0;
            for (int at = pixel; at < pixel + CHANNELS; at++) {
                int step = Byte.toUnsignedInt(rgba.get(at)) - Byte.toUnsignedInt(other.rgba.get(at));
                change = Math.max(change, Math.abs(step));
            }
            pixels += Integer.signum(change);
            largest = Math.max(largest, change);
        }
        return new Difference(pixels, largest);
    }

    /**
     * How two pictures differ.
     *
     * @param pixels how many pixels do
     * @param largest the largest change in any channel, from 0 to 255
     */
    public record Difference(long pixels, int largest) {}
}
