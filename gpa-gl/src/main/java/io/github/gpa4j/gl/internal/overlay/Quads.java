package io.github.gpa4j.gl.internal.overlay;

import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;

/**
 * The vertices of rectangles and text, placed in the font's pixels from the top left. A vertex carries its glyph's
 * bits, so the overlay needs no texture and need not touch the game's texture, sampler or unpack state.
 */
final class Quads {
    /** Two floats of position; columns 0 to 3; column 4, the corner's x and y and a spare byte; the colour. */
    static final int VERTEX_BYTES = 20;

    static final int ADVANCE = Font.WIDTH + 1;

    private static final int MAX_QUADS = 3000;
    private static final int VERTICES_PER_QUAD = 6;
    private static final long SOLID = -1;

    private final ByteBuffer vertices = BufferUtils.createByteBuffer(MAX_QUADS * VERTICES_PER_QUAD * VERTEX_BYTES);
    private int count;
    private float clipPerX;
    private float clipPerY;
    private float clipTop;

    /**
     * Starts again, for a viewport of this size in the font's pixels.
     *
     * @param flipped whether clip space has y pointing down, as after {@code glClipControl(GL_UPPER_LEFT, ...)}
     */
    void clear(float width, float height, boolean flipped) {
        count = 0;
        clipTop = flipped ? -1 : 1;
        clipPerX = 2 / width;
        clipPerY = -2 * clipTop / height;
    }

    /** Adds a rectangle, in a colour written as 0xRRGGBB. */
    void rectangle(int x, int y, int width, int height, int colour) {
        quad(x, y, width, height, SOLID, colour);
    }

    /** Adds the characters from one index up to another. */
    void text(int x, int y, CharSequence text, int from, int to, int colour) {
        for (int i = from; i < to; i++) {
            long glyph = Font.glyph(text.charAt(i));
            if (glyph != 0) {
                quad(x + (i - from) * ADVANCE, y, Font.WIDTH, Font.HEIGHT, glyph, colour);
            }
        }
    }

    int vertexCount() {
        return count;
    }

    long address() {
        return MemoryUtil.memAddress0(vertices);
    }

    private void quad(int x, int y, int width, int height, long glyph, int colour) {
        if (count == MAX_QUADS * VERTICES_PER_QUAD) {
            return;
        }
        float left = x * clipPerX - 1;
        float right = (x + width) * clipPerX - 1;
        float top = y * clipPerY + clipTop;
        float bottom = (y + height) * clipPerY + clipTop;
        // Every platform that LWJGL runs on is little-endian, so the lowest byte comes first.
        long topLeft = glyph & 0xFF_FFFF_FFFFL;
        long toRight = (long) Font.WIDTH << 40;
        long toBottom = (long) Font.HEIGHT << 48;
        int rgb = Integer.reverseBytes(colour << 8);
        vertex(left, top, topLeft, rgb);
        vertex(left, bottom, topLeft | toBottom, rgb);
        vertex(right, top, topLeft | toRight, rgb);
        vertex(right, top, topLeft | toRight, rgb);
        vertex(left, bottom, topLeft | toBottom, rgb);
        vertex(right, bottom, topLeft | toRight | toBottom, rgb);
    }

    private void vertex(float x, float y, long glyphAndCorner, int rgb) {
        int at = count++ * VERTEX_BYTES;
        vertices.putFloat(at, x)
                .putFloat(at + 4, y)
                .putLong(at + 8, glyphAndCorner)
                .putInt(at + 16, rgb);
    }
}
