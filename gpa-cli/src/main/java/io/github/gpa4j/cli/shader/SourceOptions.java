package io.github.gpa4j.cli.shader;

import io.github.gpa4j.internal.shared.text.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that supply what an engine would put around a shader's file. */
final class SourceOptions {
    private static final Pattern DEFINE =
            Pattern.compile("([A-Za-z_]\\w*+)(\\([\\w, ]*+\\))?\\s*+(?:=(.*+)(?<!\\\\))?");

    @Option(
            names = {"-D", "--define"},
            paramLabel = "NAME[=VALUE]",
            description = "Define a macro in every shader. With no value it is 1.")
    private List<String> defines = new ArrayList<>();

    @Option(
            names = {"-I", "--include-dir"},
            paramLabel = "FOLDER",
            description = "Also look here for included files.")
    private List<Path> includeFolders = new ArrayList<>();

    @Option(
            names = "--common",
            paramLabel = "FILE",
            description = "Put this before each SHADER: Shadertoy's Common tab.")
    private @Nullable Path common;

    /** Reads a shader that is to be timed. */
    ShaderFile read(Path shader) throws IOException {
        return read(shader, common == null ? List.of(shader) : List.of(common, shader));
    }

    ShaderFile readVertex(Path shader) throws IOException {
        return read(shader, List.of(shader));
    }

    /** Returns a warning for each macro that no file names, which is most often a typing mistake. */
    List<String> warnings(List<ShaderFile> files) {
        return macros().keySet().stream()
                .filter(name -> files.stream().noneMatch(file -> file.usesMacro(name)))
                .map(name -> "--define " + name + " has no effect: no shader has that name.")
                .toList();
    }

    private ShaderFile read(Path shader, List<Path> parts) throws IOException {
        for (Path folder : includeFolders) {
            if (!Files.isDirectory(folder)) {
                throw new IllegalArgumentException("--include-dir " + folder + ": there is no such folder.");
            }
        }
        List<SourceLine> lines = new ArrayList<>(macros().values());
        for (Path part : parts) {
            lines.addAll(Includes.expand(part, includeFolders));
        }
        return new ShaderFile(shader, lines);
    }

    /** Returns each macro's line by its name. Of two values for one name, the later holds. */
    private Map<String, SourceLine> macros() {
        Map<String, SourceLine> macros = new LinkedHashMap<>();
        for (String define : defines) {
            Matcher parts = DEFINE.matcher(define.strip());
            if (!parts.matches() || define.contains("/*")) {
                throw new IllegalArgumentException("--define is '" + Names.printable(define)
                        + "'; give a name, or a name and a value on one line, such as STEPS=64.");
            }
            String name = parts.group(1);
            String line = "#define " + name + (parts.group(2) == null ? "" : parts.group(2)) + " "
                    + (parts.group(3) == null ? "1" : parts.group(3));
            macros.put(name, new SourceLine("--define " + name, 0, line, line, null));
        }
        return macros;
    }
}
