package io.github.gpa4j.cli.shader;

import io.github.gpa4j.cli.FileArguments;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A user's shader, and what can be told about it without compiling it. */
final class ShaderFile {
    private static final int MAX_SIZE = 1 << 20;
    /** Anything longer is a table of constants, not a declaration that we look for. */
    private static final int MAX_DECLARATION_LENGTH = 500;

    private static final Pattern VERSION = Pattern.compile("(?m)^[ \t]*+#[ \t]*+version\\b(.*)");

    private final Path path;
    private final List<String> lines;
    private final String code;
    private final List<String> declarations;

    ShaderFile(Path path, String text) {
        this.path = path;
        if (text.indexOf(0) >= 0) {
            throw new IllegalArgumentException(
                    path + ": this is not a text file in UTF-8. Give the shader's GLSL source, saved as UTF-8.");
        }
        try {
            code = GlslText.withoutComments(text);
        } catch (IllegalArgumentException fault) {
            throw new IllegalArgumentException(path + ":" + fault.getMessage(), fault);
        }
        lines = List.of(text.split("\n", -1));
        declarations = GlslText.globalStatements(code).stream()
                .filter(statement -> statement.length() <= MAX_DECLARATION_LENGTH)
                .toList();
    }

    static ShaderFile read(Path path) throws IOException {
        return new ShaderFile(path, GlslText.decode(FileArguments.read(path, MAX_SIZE)));
    }

    Path path() {
        return path;
    }

    /** Returns the text without its comments. */
    String code() {
        return code;
    }

    /** Returns a line as the user wrote it, counted from 1. */
    String line(int number) {
        return lines.get(number - 1);
    }

    List<String> declarations() {
        return declarations;
    }

    /** Returns what follows {@code #version}, such as {@code 330 core}. */
    Optional<String> version() {
        Matcher version = VERSION.matcher(code);
        return version.find() ? Optional.of(version.group(1).strip()) : Optional.empty();
    }

    /** Returns whether the name ends in one of these, leaving aside a final {@code .glsl}. */
    boolean endsIn(Set<String> endings) {
        String name = path.toString().toLowerCase(Locale.ROOT).replaceFirst("\\.glsl$", "");
        return endings.stream().anyMatch(ending -> name.endsWith("." + ending));
    }

    /** Returns whether a whole word of the code fits a regular expression. */
    boolean mentions(String words) {
        return Pattern.compile("\\b(?:" + words + ")\\b").matcher(code).find();
    }

    boolean defines(String function) {
        return Pattern.compile("\\b" + function + "\\s*+\\(").matcher(code).find();
    }

    /** Returns the statement that declares a global variable. */
    Optional<String> declaration(String name) {
        Pattern declared = Pattern.compile("(?:\\w |, ?)" + Pattern.quote(name) + " ?(?:[=,\\[]|$)");
        return declarations.stream()
                .filter(statement -> statement.contains(name))
                .filter(statement ->
                        declared.matcher(statement.replaceAll("\\(.*\\)", "()")).find())
                .findFirst();
    }

    /** Returns whether a uniform is given a value where it is declared. */
    boolean initialises(String name) {
        Pattern given = Pattern.compile("\\b" + Pattern.quote(name) + " ?(?:\\[[^]]*] ?)?=");
        return declaration(name).filter(given.asPredicate()).isPresent();
    }
}
