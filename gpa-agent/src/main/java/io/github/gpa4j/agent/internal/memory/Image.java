package io.github.gpa4j.agent.internal.memory;

import org.jspecify.annotations.Nullable;

/**
 * The shape of a renderbuffer, or of one level of a texture.
 *
 * @param depth the depth, or the number of layers
 * @param format the internal format
 * @param givenBytes the size of a compressed image as the game stated it, or -1
 */
public record Image(int width, int height, int depth, int samples, int format, long givenBytes) {
    private static final int MAX_SIDE = 1 << 17;

    /** Returns false for a shape that every driver rejects. */
    public boolean isPossible() {
        return Math.min(width, Math.min(height, depth)) >= 0
                && Math.max(width, Math.max(height, depth)) <= MAX_SIDE
                && samples <= Long.SIZE;
    }

    long bytes() {
        return givenBytes >= 0 ? givenBytes : PixelFormat.bytes(format, width, height) * depth * Math.max(1, samples);
    }

    /** Returns the next mipmap level, or null after the last. Layers do not shrink. */
    @Nullable
    Image halved(@Nullable BindingPoint target) {
        Image next = new Image(
                half(width),
                target == BindingPoint.ARRAY_1D ? height : half(height),
                target == null || target == BindingPoint.TEXTURE_3D ? half(depth) : depth,
                samples,
                format,
                -1);
        return next.width == width && next.height == height && next.depth == depth ? null : next;
    }

    String describe() {
        return width + "x" + height + (depth > 1 ? "x" + depth : "") + " " + PixelFormat.name(format)
                + (samples > 1 ? ", " + samples + " samples" : "");
    }

    private static int half(int side) {
        return side > 1 ? side / 2 : side;
    }
}
