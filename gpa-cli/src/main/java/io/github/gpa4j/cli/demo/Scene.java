package io.github.gpa4j.cli.demo;

import io.github.gpa4j.cli.gl.Picture;
import io.github.gpa4j.cli.gl.Size;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Textured rings that cast shadows on a floor, with a post-process. */
final class Scene {
    static final Size IMAGE = new Size(960, 540);
    static final float ASPECT = (float) IMAGE.width() / IMAGE.height();
    static final Size SHADOW_MAP = new Size(1024, 1024);
    static final Grid RING = new Grid(40, 20);
    static final int RING_COUNT = 25;
    static final Grid FLOOR = new Grid(16, 16);

    private static final Size TEXTURE = new Size(256, 256);

    private Scene() {}

    /** Returns the texture of the rings and the floor. */
    static Picture surface() {
        return Picture.of(TEXTURE, Scene::tile);
    }

    /** Returns the background, as RGBA. */
    static float[] sky() {
        return new float[] {0.25f, 0.32f, 0.45f, 1};
    }

    private static int tile(int x, int y) {
        boolean joint = x % 64 < 3 || y % 64 < 3;
        boolean light = (x / 64 + y / 64) % 2 == 0;
        return joint ? 0x605850FF : light ? 0xF4F0E8FF : 0xB8B0A4FF;
    }

    static String source(String name) {
        try (InputStream in = Objects.requireNonNull(Scene.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
