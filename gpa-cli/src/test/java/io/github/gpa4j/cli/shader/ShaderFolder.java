package io.github.gpa4j.cli.shader;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import io.github.gpa4j.cli.CommandRun;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** A user's folder of shaders, and quick runs of the command on them. */
record ShaderFolder(Path folder) {
    Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    /** Runs at 8 by 4 pixels, with no time for statistics. */
    CommandRun run(Object... arguments) {
        return CommandRun.of(
                Stream.concat(Stream.of("shader", "--size=8x4", "--time-limit=0.02s"), Stream.of(arguments))
                        .toArray());
    }

    /** Returns what a run drew. */
    BufferedImage draw(Object... arguments) throws IOException {
        Path image = folder.resolve("drawn.png");
        CommandRun run = run(
                Stream.concat(Stream.of("--image", image), Stream.of(arguments)).toArray());
        assertThat(run.status()).as(run.err()).isZero();
        return ImageIO.read(image.toFile());
    }

    /** Returns the top left pixel of what a run drew, as AARRGGBB. */
    String colour(Object... arguments) throws IOException {
        return hex(draw(arguments).getRGB(0, 0));
    }

    /** Returns the error of a run that must be refused. */
    String refusal(Object... arguments) {
        CommandRun run = run(arguments);
        assertThat(run.status()).as(run.toString()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).doesNotContain("\tat ");
        return run.err();
    }

    static String hex(int argb) {
        return HexFormat.of().withUpperCase().toHexDigits(argb);
    }

    /** Returns the text of each value in one JSON document, by its path. */
    static Map<String, String> fields(String json) throws IOException {
        Map<String, String> fields = new LinkedHashMap<>();
        try (JsonParser parser = new JsonFactory().createParser(json)) {
            while (parser.nextToken() != null) {
                if (parser.currentToken().isScalarValue()) {
                    fields.put(parser.getParsingContext().pathAsPointer().toString(), parser.getText());
                }
            }
        }
        return fields;
    }
}
