package io.github.gpa4j.cli.report;

import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.report.internal.shared.RecordedPrograms;
import io.github.gpa4j.report.internal.shared.files.OutputFile;
import io.github.gpa4j.report.internal.shared.passes.ProgramSource;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Lists the shader programs of a recording, or writes one out as files. */
@Command(
        name = "program",
        description = "List a recording's shader programs, or write one out for gpa shader.",
        footer = {"", "Example:", "  gpa program game.gpa 7 --out shaders"})
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
public final class ProgramCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "FILE", description = "The recording (.gpa).")
    private Path recording;

    @Parameters(index = "1", arity = "0..1", paramLabel = "PROGRAM", description = "Its number or its label.")
    private @Nullable String wanted;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "FOLDER",
            description = "Write the files here (default: the current folder).")
    private Path folder = Path.of("");

    @Override
    public Integer call() throws IOException {
        RecordedPrograms programs = RecordedPrograms.in(recording);
        PrintWriter out = spec.commandLine().getOut();
        if (programs.all().isEmpty()) {
            throw new IllegalArgumentException(
                    recording + " has no shader programs. Record a game with gpa run --out.");
        } else if (wanted == null) {
            out.print(programs.table());
        } else {
            write(find(programs.all(), wanted), out);
        }
        out.flush();
        return 0;
    }

    private ProgramSource find(List<ProgramSource> programs, String name) {
        return Stream.concat(
                        programs.stream().filter(program -> program.id().equals(name)),
                        programs.stream().filter(program -> program.label().equals(name)))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        recording + " has no program '" + name + "'. Leave it out to list those that it has."));
    }

    private void write(ProgramSource program, PrintWriter out) throws IOException {
        Map<Path, ProgramSource.Shader> files = files(program);
        for (Map.Entry<Path, ProgramSource.Shader> file : files.entrySet()) {
            refuseIfEdited(file.getKey(), file.getValue());
        }
        try {
            Files.createDirectories(folder.toAbsolutePath());
        } catch (IOException failure) {
            throw OutputFile.explained(folder, failure);
        }
        for (Map.Entry<Path, ProgramSource.Shader> file : files.entrySet()) {
            OutputFile.writeBytes(file.getKey(), bytes(file.getValue()));
            out.println("Wrote " + Names.printable(file.getKey().toString()));
        }
        files.entrySet().stream()
                .filter(file -> file.getValue().stage() == ProgramSource.Stage.FRAGMENT
                        || file.getValue().stage() == ProgramSource.Stage.COMPUTE)
                .findFirst()
                .ifPresent(file -> out.println("To time it: gpa shader "
                        + Names.printable(file.getKey().toString())));
    }

    private Map<Path, ProgramSource.Shader> files(ProgramSource program) {
        if (program.shaders().isEmpty()) {
            throw new IllegalArgumentException(
                    "There is no source for " + program.title() + ", since " + program.whyNoSource() + ".");
        }
        // The id comes from a file, and must not lead out of the folder.
        String stem = "program-" + program.id().replaceAll("[^0-9.]", "_");
        Map<ProgramSource.Stage, Integer> ofStage = new EnumMap<>(ProgramSource.Stage.class);
        Map<Path, ProgramSource.Shader> files = new LinkedHashMap<>();
        for (ProgramSource.Shader shader : program.shaders()) {
            int number = ofStage.merge(shader.stage(), 1, Integer::sum);
            files.put(
                    folder.resolve(stem + (number == 1 ? "" : "-" + number) + "."
                            + shader.stage().extension()),
                    shader);
        }
        return files;
    }

    /** These files are written to be changed, and a second run must not undo that work. */
    private static void refuseIfEdited(Path file, ProgramSource.Shader shader) throws IOException {
        byte[] text = bytes(shader);
        if (Files.isRegularFile(file)
                && (Files.size(file) != text.length || !Arrays.equals(Files.readAllBytes(file), text))) {
            throw new IOException(file + " exists and has other text. Move it, or name another folder with --out.");
        }
    }

    private static byte[] bytes(ProgramSource.Shader shader) {
        return shader.text().getBytes(StandardCharsets.UTF_8);
    }
}
