package io.github.gpa4j.examples.engines;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.examples.Screenshot;
import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import io.github.gpa4j.testkit.Project;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Both engines cache GL state, so they would draw wrongly if the overlay left any changed. */
class OverlayInEnginesIT {
    private static final String AGENT = "-javaagent:" + Project.root().resolve("gpa-agent/target/gpa-agent.jar");
    private static final int SHOT_FRAME = 8;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(classes = {Gdx.class, Jme.class})
    void theGameDrawsTheSamePixelsOutsideTheOverlay(Class<?> game) throws IOException {
        BufferedImage plain = shoot(child(), game);
        BufferedImage overlaid = shoot(child().option(AGENT + "=overlay"), game);

        int panel = overlaid.getRGB(0, 0);
        assertThat(panel).isNotEqualTo(plain.getRGB(0, 0));
        int below = 0;
        while (overlaid.getRGB(0, below) == panel) {
            below++;
        }
        assertThat(Arrays.stream(rowsFrom(plain, below)).distinct()).hasSizeGreaterThan(1);
        assertThat(rowsFrom(overlaid, below)).isEqualTo(rowsFrom(plain, below));
    }

    private static ChildJvm child() {
        return ChildJvm.on(DriverSetup.llvmpipe(Mesa.V22)).underXvfb();
    }

    private BufferedImage shoot(ChildJvm child, Class<?> game) throws IOException {
        Path file = folder.resolve("window.png");
        child.run(game, "" + (SHOT_FRAME + 2), file.toString()).succeeded();
        return ImageIO.read(file.toFile());
    }

    private static int[] rowsFrom(BufferedImage image, int top) {
        return image.getRGB(0, top, image.getWidth(), image.getHeight() - top, null, 0, image.getWidth());
    }

    static final class Gdx extends LibGdxGame {
        private final String file;
        private int frame;

        Gdx(String[] args) {
            super(args);
            file = args[1];
        }

        public static void main(String[] args) {
            new Gdx(args).play();
        }

        @Override
        void drawFrame() {
            if (++frame == SHOT_FRAME) {
                Screenshot.save(file);
            }
            super.drawFrame();
        }
    }

    static final class Jme extends JmeGame {
        private final String file;
        private int frame;

        Jme(String[] args) {
            super(args);
            file = args[1];
        }

        public static void main(String[] args) {
            new Jme(args).start();
        }

        @Override
        public void simpleUpdate(float seconds) {
            if (++frame == SHOT_FRAME) {
                Screenshot.save(file);
            }
            super.simpleUpdate(seconds);
        }
    }
}
