package io.github.gpa4j.cli.demo;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.cli.CommandRun;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs in a child JVM on llvmpipe. */
public class DemoCases {
    @Test
    void drawsTheSceneAndCountsWhatItSubmits(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("frame.png");
        CommandRun run = CommandRun.of("demo", "--image", file);

        assertThat(run.status()).as(run.err()).isZero();
        assertSceneWasDrawn(run.out(), file);
    }

    public static void assertSceneWasDrawn(String out, Path file) throws IOException {
        assertThat(out)
                .contains("llvmpipe")
                .doesNotContain("simulated")
                .containsPattern("Pipeline +frame +shadows +world +rings +floor +post\n")
                .containsPattern("PrimitivesSubmitted +80,513 +40,000 +40,512 +40,000 +512 +1\n")
                .containsPattern("SamplesPassed .* 518,400\n");
        BufferedImage image = ImageIO.read(file.toFile());
        int[] pixels = image.getRGB(0, 0, 960, 540, null, 0, 960);
        assertThat(IntStream.of(pixels).distinct().count()).isGreaterThan(10_000);
        int sky = image.getRGB(480, 5);
        assertThat(sky & 0xFF).as("the sky is blue, and at the top").isGreaterThan((sky >> 16 & 0xFF) + 30);
    }
}
