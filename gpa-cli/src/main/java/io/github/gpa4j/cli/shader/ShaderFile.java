package io.github.gpa4j.cli.shader;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A user's shader with all that it includes, and what can be told about it without compiling it. */
final class ShaderFile {
    /** Anything longer is a table of constants, not a declaration that we look for. */
    private static final int MAX_DECLARATION_LENGTH = 500;

    /** The built-in names that only the compatibility profile has. */
    private static final String FIXED_FUNCTION = "ftransform|gl_(?:TexCoord|Color|SecondaryColor|Fog\\w*|Vertex|Normal"
            + "|MultiTexCoord\\d|\\w+Matrix\\w*|Light\\w+|Front(?:Color|Material|Light\\w+))";

    private static final Pattern VERSION = Pattern.compile("(?m)^[ \t]*+#[ \t]*+version\\b(.*)");

    private final Path path;
    private final List<SourceLine> lines;
    private final String code;
    private final List<String> declarations;

    ShaderFile(Path path, List<SourceLine> lines) {
        this.path = path;
        this.lines = List.copyOf(lines);
        code = lines.stream().map(SourceLine::code).collect(Collectors.joining("\n"));
        declarations = GlslText.globalStatements(code).stream()
                .filter(statement -> statement.length() <= MAX_DECLARATION_LENGTH)
                .toList();
    }

    Path path() {
        return path;
    }

    /** Returns the text without its comments. */
    String code() {
        return code;
    }

    /** Returns where each line of {@link #code} came from. */
    List<SourceLine> lines() {
        return lines;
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

    boolean usesFixedFunction() {
        return mentions(FIXED_FUNCTION);
    }

    boolean needsCompatibilityProfile() {
        return version().map(Version::new).map(Version::hasFixedFunction).orElse(true)
                && (version().orElse("").contains("compatibility") || usesFixedFunction());
    }

    /** Returns whether a name stands anywhere but in the option that defines it. */
    boolean usesMacro(String name) {
        return Pattern.compile("\\b" + name + "\\b").matcher(code).results().count() > 1;
    }

    boolean definesMacro(String name) {
        return Pattern.compile("#\\s*+define\\s++" + name + "\\b").matcher(code).find();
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
