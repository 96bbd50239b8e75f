package io.github.gpa4j.internal.shared.yaml;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/**
 * Reads a YAML file whose root is a mapping with a {@code format} version. A file that cannot be read, is past a limit
 * or has a newer format gives a fault and an absent value.
 */
public final class YamlFile {
    /** The size of the largest file, also with its aliases written out. */
    public static final int MAX_BYTES = 4 << 20;

    /** How deep lists and mappings may nest. */
    public static final int MAX_LEVELS = 16;

    /** How many aliases a file may use. */
    public static final int MAX_ALIASES = 100;

    static final String TOO_LARGE = "the file is larger than the limit of " + (MAX_BYTES >> 20) + " MiB.";

    private YamlFile() {}

    /** Reads a file whose format is from 1 to {@code newestFormat}. */
    public static YamlValue read(Path path, int newestFormat, FileErrors faults) {
        String file = path.toString();
        try (InputStream in = Files.newInputStream(path)) {
            return read(file, in, newestFormat, faults);
        } catch (NoSuchFileException e) {
            faults.add(Position.of(file), "there is no such file (looked for " + path.toAbsolutePath() + ").");
        } catch (IOException e) {
            String cause = e instanceof AccessDeniedException ? "permission denied" : e.getMessage();
            faults.add(
                    Position.of(file),
                    Files.isDirectory(path) ? "this is a folder; name a file." : "cannot be read: " + cause + ".");
        }
        return YamlValue.unreadable(file, faults);
    }

    /** Reads a stream, which it leaves open, and calls it {@code file} in faults. */
    public static YamlValue read(String file, InputStream in, int newestFormat, FileErrors faults) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        try {
            if (bytes.length > MAX_BYTES) {
                throw new Refusal(Position.of(file), TOO_LARGE);
            }
            return parse(file, SourceText.decode(file, bytes), newestFormat, faults);
        } catch (Refusal refusal) {
            refusal.addTo(faults);
            return YamlValue.unreadable(file, faults);
        }
    }

    /** Parses a file's text, whose lines end in LF. */
    public static YamlValue parse(String file, String text, int newestFormat, FileErrors faults) {
        try {
            if (SourceText.checkIndentation(file, text, faults)) {
                YamlValue root = new YamlValue(compose(file, text), "the file", Position.of(file), faults);
                checkFormat(root, file, newestFormat, faults);
                return root;
            }
        } catch (Refusal refusal) {
            refusal.addTo(faults);
        }
        return YamlValue.unreadable(file, faults);
    }

    private static @Nullable Node compose(String file, String text) {
        LoadSettings settings = LoadSettings.builder()
                .setSchema(new FailsafeSchema())
                // In a smaller buffer, the time to scan one long scalar grows with its square.
                .setBufferSize(text.length() + 1)
                .setCodePointLimit(Integer.MAX_VALUE)
                .setMaxAliasesForCollections(Integer.MAX_VALUE)
                .build();
        try {
            Function<String, Parser> parsers =
                    source -> new BoundedParser(file, new ParserImpl(settings, new StreamReader(settings, source)));
            return new Composer(settings, parsers.apply(SourceText.withPlainSpaces(text, parsers)))
                    .getSingleNode()
                    .orElse(null);
        } catch (MarkedYamlEngineException e) {
            throw text.startsWith("```")
                    ? new Refusal(new Position(file, 1, 1), "this is a Markdown fence; remove the lines with ```.")
                    : syntaxFault(file, e);
        } catch (ReaderException e) {
            throw SourceText.forbiddenCharacter(file, text);
        } catch (YamlEngineException | IllegalArgumentException e) {
            // The scanner lets the JDK's exception through for an escape that is no character.
            throw new Refusal(Position.of(file), "this is not valid YAML: " + e.getMessage() + ".");
        }
    }

    private static Refusal syntaxFault(String file, MarkedYamlEngineException e) {
        String problem = String.valueOf(e.getProblem());
        String advice = "Check the indentation, and quote text that holds ': ' or starts with a symbol.";
        if (problem.contains("another document")) {
            problem = "a second document starts here";
            advice = "Give it a file of its own.";
        } else if (problem.contains("cannot start any token")) {
            problem = "plain text cannot start with this character";
            advice = "Put the whole text in quotes.";
        } else if (e.getContextMark().isPresent() && e.getContext() != null) {
            problem += " (" + e.getContext() + " from line "
                    + (e.getContextMark().get().getLine() + 1) + ")";
        }
        return new Refusal(position(file, e.getProblemMark()), "this is not valid YAML: " + problem + ". " + advice);
    }

    private static void checkFormat(YamlValue root, String file, int newest, FileErrors faults) {
        Position start = new Position(file, 1, 1);
        String firstLine = "'format: " + newest + "'";
        if (!root.isMapping()) {
            throw new Refusal(start, "the file holds no keys and values; its first line should be " + firstLine + ".");
        }
        YamlValue format = root.peek("format");
        if (format == null || !format.isPresent()) {
            faults.add(start, "the format version is missing; start the file with " + firstLine + ".");
            return;
        }
        int version = format.integer(1, Integer.MAX_VALUE, newest);
        if (version > newest) {
            throw new Refusal(
                    format.position(),
                    "format " + version + " is newer than this gpa4j, which reads format " + newest
                            + "; upgrade gpa4j.");
        }
    }

    static Position position(String file, Optional<Mark> mark) {
        return mark.isPresent()
                ? new Position(file, mark.get().getLine() + 1, mark.get().getColumn() + 1)
                : Position.of(file);
    }
}
