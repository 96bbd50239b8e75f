package io.github.gpa4j.cli.shader;

import io.github.gpa4j.cli.gl.Size;
import io.github.gpa4j.fuzz.Checks;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.lwjgl.opengl.GL43C;

/** Does all that {@code gpa shader} does to a shader's text, up to where a driver would compile it. */
public final class ShaderTarget {
    /** An include is looked for up to the root, so the files are in an archive that has nothing else. */
    private static final FileSystem FILES = archive();

    private static final Version NEWEST = new Version("450");

    private ShaderTarget() {}

    /** Tries one input, whose parts are the shader, the file a.glsl, a driver's log, and an option's value. */
    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        String[] parts = Arrays.copyOf(new String(bytes, StandardCharsets.ISO_8859_1).split("\n---\n", 4), 4);
        Arrays.setAll(parts, i -> parts[i] == null ? "" : parts[i]);
        Path shader = Files.writeString(FILES.getPath("/main.glsl"), parts[0], StandardCharsets.ISO_8859_1);
        Files.writeString(FILES.getPath("/a.glsl"), parts[1], StandardCharsets.ISO_8859_1);
        try {
            complete(new ShaderFile(shader, Includes.expand(shader, List.of())), parts[2]);
        } catch (IllegalArgumentException refusal) {
            Checks.requireOurOwn(refusal);
        }
        for (NumberType.Scalar scalar : NumberType.Scalar.values()) {
            mayBeRefused(() -> new NumberType(scalar, 1, 2).parse(parts[3], true));
        }
        mayBeRefused(() -> Size.parse(parts[3]));
    }

    private static void complete(ShaderFile file, String log) {
        int stage = ShaderKind.of(file) == ShaderKind.COMPUTE ? GL43C.GL_COMPUTE_SHADER : GL43C.GL_FRAGMENT_SHADER;
        file.needsCompatibilityProfile();
        List<FragmentInput> inputs = FragmentInput.declaredIn(file);
        inputs.forEach(input -> file.initialises(input.name()));
        for (Version version : Completion.versions(file, stage, NEWEST)) {
            Listing listing = Completion.complete(file, stage, version, Map.of());
            listing.explain(log.lines().toList());
            DefaultVertexShader.write(listing, inputs, version);
        }
    }

    private static void mayBeRefused(Runnable parse) {
        try {
            parse.run();
        } catch (IllegalArgumentException refusal) {
            Checks.requireOurOwn(refusal);
        }
    }

    private static FileSystem archive() {
        try {
            Path file = Checks.scratchFile(".zip");
            Files.delete(file);
            return FileSystems.newFileSystem(file, Map.of("create", "true", "compressionMethod", "STORED"));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
