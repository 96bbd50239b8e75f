package io.github.gpa4j.cli.shader;

import io.github.gpa4j.Unit;
import io.github.gpa4j.cli.FileArguments;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads a shader with the files that it includes. Macros and {@code #if} are left to the driver's preprocessor. */
final class Includes {
    private static final int MAX_FILE_SIZE = 1 << 20;
    private static final int MAX_TOTAL_SIZE = 8 << 20;
    private static final int MAX_DEPTH = 32;
    private static final int MAX_INCLUDES = 4096;

    /** jMonkeyEngine writes {@code #import}, and takes each file once. */
    private static final Pattern INCLUDE = Pattern.compile("\\s*+#\\s*+(include|import)\\b(.*)");

    private static final Pattern QUOTED_NAME = Pattern.compile("\\s*+[\"<]([^\">]++)[\">][\\s;]*+");
    private static final Pattern PRAGMA_ONCE = Pattern.compile("\\s*+#\\s*+pragma\\s++once\\s*+");
    private static final Pattern GUARD = Pattern.compile(
            "\\s*+#\\s*+if(?:ndef\\s|\\s++!\\s*+defined)[\\s(]*+(\\w++)[\\s)]*+#\\s*+define\\s++\\1\\b");
    /** A driver would refuse these extensions, whose work is done by the time it sees the text. */
    private static final Pattern INCLUDE_EXTENSION = Pattern.compile("\\s*+#\\s*+extension\\s++GL_"
            + "(?:GOOGLE_include_directive|GOOGLE_cpp_style_line_directive|ARB_shading_language_include)\\b.*");

    private final List<Path> folders;
    private final Map<Path, Source> sources = new HashMap<>();
    private final List<Source> open = new ArrayList<>();
    private final List<SourceLine> lines = new ArrayList<>();
    private long size;
    private int count;

    private Includes(List<Path> folders) {
        this.folders = folders;
    }

    /**
     * Returns the lines of a file, with each included file in its place. A name is looked for beside the file that has
     * it, in the given folders, and then from the shader's folder upwards, since engines count from their assets' root.
     */
    static List<SourceLine> expand(Path shader, List<Path> includeFolders) throws IOException {
        List<Path> folders = new ArrayList<>(includeFolders);
        Path folder = folderOf(shader);
        for (int up = folder.toAbsolutePath().normalize().getNameCount(); up >= 0; up--) {
            folders.add(folder);
            folder = folder.resolve("..").normalize();
        }
        Includes includes = new Includes(folders);
        includes.add(includes.source(shader));
        return includes.lines;
    }

    private void add(Source source) throws IOException {
        open.add(source);
        for (SourceLine line : source.lines()) {
            size += line.code().length() + 1;
            Matcher include = INCLUDE.matcher(line.code());
            if (include.matches()) {
                include(line, include.group(2), include.group(1).equals("import"));
            } else {
                boolean handled = PRAGMA_ONCE.matcher(line.code()).matches()
                        || INCLUDE_EXTENSION.matcher(line.code()).matches();
                lines.add(handled ? line.withCode("") : line.withOnlyAscii());
            }
        }
        open.remove(open.size() - 1);
    }

    private void include(SourceLine line, String argument, boolean imported) throws IOException {
        Matcher name = QUOTED_NAME.matcher(argument);
        if (!name.matches()) {
            lines.add(line.failing("put the file's name in quotes, as in #include \"noise.glsl\"."));
            return;
        }
        Optional<Path> path = find(name.group(1).replace('\\', '/'));
        if (path.isEmpty()) {
            lines.add(line.failing("cannot find '" + name.group(1) + "'. Give its folder with --include-dir."));
            return;
        }
        Source source = source(path.get());
        boolean once = imported || source.hasPragmaOnce();
        if (open.contains(source)) {
            lines.add(once || source.hasGuard() ? line.withCode("") : line.failing(cycle(source)));
            return;
        }
        checkLimits(line, source);
        if (once) {
            // The driver decides which inclusion is the first, since an #if may leave one out.
            lines.add(line.withCode("#ifndef gpa_included_" + source.id()));
            lines.add(line.withCode("#define gpa_included_" + source.id()));
        }
        add(source);
        if (once) {
            lines.add(line.withCode("#endif"));
        }
    }

    private Optional<Path> find(String name) {
        List<Path> places = new ArrayList<>(folders);
        if (!name.startsWith("/")) {
            places.add(0, folderOf(open.get(open.size() - 1).path()));
        }
        try {
            return places.stream()
                    .map(folder -> folder.resolve(name.replaceFirst("^/+", "")).normalize())
                    .filter(Files::isRegularFile)
                    .findFirst();
        } catch (InvalidPathException notAFileName) {
            return Optional.empty();
        }
    }

    private Source source(Path path) throws IOException {
        // A pipe has no real path, and can only be the shader itself.
        Path identity = Files.isRegularFile(path) ? path.toRealPath() : path;
        Source source = sources.get(identity);
        if (source == null) {
            String text = GlslText.decode(FileArguments.read(path, MAX_FILE_SIZE));
            source = new Source(sources.size(), path, ForDirectives.unroll(GlslText.lines(path, text)));
            sources.put(identity, source);
        }
        return source;
    }

    private String cycle(Source again) {
        String chain = IntStream.range(open.indexOf(again), open.size())
                .mapToObj(i -> open.get(i).path() + " -> ")
                .collect(Collectors.joining());
        return "the includes form a cycle: " + chain + again.path() + ". Remove one, or add #pragma once.";
    }

    private void checkLimits(SourceLine line, Source next) {
        String start = line.place() + ": error: ";
        if (open.size() > MAX_DEPTH) {
            throw new IllegalArgumentException(start + "includes may nest " + MAX_DEPTH + " deep, and this is deeper.");
        }
        if (++count > MAX_INCLUDES) {
            throw new IllegalArgumentException(start + "a shader may have " + Unit.ITEMS.format(MAX_INCLUDES)
                    + " includes in all, counting repeats, and this is one more.");
        }
        if (size + next.size() > MAX_TOTAL_SIZE) {
            throw new IllegalArgumentException(start + "with its includes the shader is larger than the limit of "
                    + Unit.BYTES.format(MAX_TOTAL_SIZE) + ".");
        }
    }

    private static Path folderOf(Path file) {
        return file.resolveSibling("");
    }

    private record Source(int id, Path path, List<SourceLine> lines) {
        long size() {
            return lines.stream().mapToLong(line -> line.code().length() + 1).sum();
        }

        boolean hasPragmaOnce() {
            return lines.stream()
                    .anyMatch(line -> PRAGMA_ONCE.matcher(line.code()).matches());
        }

        boolean hasGuard() {
            return GUARD.matcher(lines.stream().map(SourceLine::code).collect(Collectors.joining("\n")))
                    .lookingAt();
        }
    }
}
