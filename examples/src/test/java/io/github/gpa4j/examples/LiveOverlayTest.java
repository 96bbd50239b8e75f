package io.github.gpa4j.examples;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Unit;
import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import io.github.gpa4j.testkit.Project;
import java.awt.Point;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.stb.STBEasyFont;

/** Reads the overlay's text back from the pixels of a real window. */
class LiveOverlayTest {
    private static final int WIDTH = 960;
    private static final int HEIGHT = 540;

    @Test
    void theWindowShowsEachSamplesVerticesAndAGraph() throws IOException {
        Path file = Project.root().resolve("examples/target/overlay.png");
        onXvfb().run(Screenshot.class, file.toString()).succeeded();
        BufferedImage window = ImageIO.read(file.toFile());

        // 500 stars and 12 clouds, of four vertices each.
        Point heading = find(window, "VerticesSubmitted").orElseThrow();
        Map.of("scene", 2048, "scene/stars", 2000, "scene/clouds", 48).forEach((path, vertices) -> {
            int row = find(window, path).orElseThrow().y;
            assertThat(shows(window, strokesOf(Unit.ITEMS.format(vertices)), heading.x, row))
                    .as(path)
                    .isTrue();
        });
        assertThat(find(window, "TexUnitBusy"))
                .as("a counter that llvmpipe lacks")
                .isEmpty();
        assertThat(window.getRGB(0, 0, WIDTH, HEIGHT, null, 0, WIDTH)).contains(argb(Overlay.BAR));
    }

    @Test
    void theLessonEndsAfterTheFramesAskedFor() {
        assertThat(onXvfb().run(LiveOverlay.class, "3").succeeded().err()).isEmpty();
    }

    private static ChildJvm onXvfb() {
        return ChildJvm.on(DriverSetup.llvmpipe(Mesa.V22)).underXvfb();
    }

    /** Returns the first place, from the top, where the text's strokes are lit and nothing between them is. */
    private static Optional<Point> find(BufferedImage window, String text) {
        boolean[][] lit = strokesOf(text);
        for (int y = 0; y < HEIGHT / 2; y++) {
            for (int x = 0; x + lit[0].length * Rectangles.TEXT_SCALE < WIDTH; x++) {
                if (shows(window, lit, x, y)) {
                    return Optional.of(new Point(x, y));
                }
            }
        }
        return Optional.empty();
    }

    private static boolean shows(BufferedImage window, boolean[][] lit, int left, int top) {
        for (int y = 0; y < lit.length * Rectangles.TEXT_SCALE; y++) {
            for (int x = 0; x < lit[0].length * Rectangles.TEXT_SCALE; x++) {
                boolean isText = window.getRGB(left + x, top + y) == argb(Overlay.TEXT);
                if (isText != lit[y / Rectangles.TEXT_SCALE][x / Rectangles.TEXT_SCALE]) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean[][] strokesOf(String text) {
        ByteBuffer corners = BufferUtils.createByteBuffer(64_000);
        int strokes = STBEasyFont.stb_easy_font_print(0, 0, text, null, corners);
        boolean[][] lit = new boolean[10][STBEasyFont.stb_easy_font_width(text)];
        for (int at = 0; at < strokes * 64; at += 64) {
            for (int y = (int) corners.getFloat(at + 4); y < corners.getFloat(at + 36); y++) {
                Arrays.fill(lit[y], (int) corners.getFloat(at), (int) corners.getFloat(at + 32), true);
            }
        }
        return lit;
    }

    private static int argb(int rgba) {
        return Integer.rotateRight(rgba, 8);
    }

    /** Plays the lesson and saves what its window then shows. */
    static final class Screenshot {
        public static void main(String[] args) throws IOException {
            new LiveOverlay(LiveOverlay.openWindow()).play(110);

            int[] pixels = new int[WIDTH * HEIGHT];
            // llvmpipe swaps by copying, so its back buffer still holds what the window shows.
            GL33C.glReadPixels(0, 0, WIDTH, HEIGHT, GL33C.GL_BGRA, GL33C.GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
            BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
            image.setRGB(0, 0, WIDTH, HEIGHT, pixels, (HEIGHT - 1) * WIDTH, -WIDTH);
            ImageIO.write(image, "png", new File(args[0]));
        }
    }
}
