package io.github.gpa4j.examples;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import io.github.gpa4j.testkit.Outcome;
import io.github.gpa4j.testkit.Project;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** The overlay's text is checked in gpa-gl. This also makes the manual's picture. */
class LiveOverlayTest {
    private static final int GPU_BAR = 0xFF50E080;

    @Test
    void theWindowShowsAGraphOfTheGpusWork() throws IOException {
        Path file = Project.root().resolve("examples/target/overlay.png");

        Outcome outcome =
                ChildJvm.on(DriverSetup.llvmpipe(Mesa.V22)).underXvfb().run(PlayAndSave.class, file.toString());

        assertThat(outcome.succeeded().err()).isEmpty();
        BufferedImage window = ImageIO.read(file.toFile());
        assertThat(window.getRGB(0, 48, 400, 60, null, 0, 400)).contains(GPU_BAR);
    }

    static final class PlayAndSave {
        public static void main(String[] args) {
            new LiveOverlay(LiveOverlay.openWindow()).play(500);
            Screenshot.save(args[0]);
        }
    }
}
