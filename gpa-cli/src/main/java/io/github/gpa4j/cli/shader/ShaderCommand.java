package io.github.gpa4j.cli.shader;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.cli.DefinitionOptions;
import io.github.gpa4j.cli.FileArguments;
import io.github.gpa4j.cli.OpenDevice;
import io.github.gpa4j.cli.Progress;
import io.github.gpa4j.cli.gl.GlObjects;
import io.github.gpa4j.cli.gl.OffscreenContext;
import io.github.gpa4j.cli.gl.Picture;
import io.github.gpa4j.cli.gl.Size;
import io.github.gpa4j.internal.shared.text.Names;
import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Times a shader, or compares two. */
@Command(name = "shader", description = "Time a shader, or say which of two is faster.", sortOptions = false)
public final class ShaderCommand implements Callable<Integer> {
    private static final double MIN_SECONDS = 0.001;
    private static final double MAX_SECONDS = 86_400;

    @Parameters(
            arity = "1..2",
            paramLabel = "SHADER",
            description = "A fragment shader, Shadertoy file or compute shader; or two of them, A and B.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--vertex", paramLabel = "FILE", description = "Use this vertex shader. It gets one triangle.")
    private @Nullable Path vertex;

    @Mixin
    private SourceOptions sources = new SourceOptions();

    @Option(names = "--size", paramLabel = "WxH", description = "Pixels or invocations (default: ${DEFAULT-VALUE}).")
    private String size = "1280x720";

    @Option(names = "--uniform", paramLabel = "NAME=VALUE", description = "Set a uniform, such as tint=1,0.5,0.")
    private Map<String, String> uniforms = new LinkedHashMap<>();

    @Option(names = "--texture", paramLabel = "NAME=IMAGE", description = "Give a sampler or image a PNG or JPEG file.")
    private Map<String, Path> textures = new LinkedHashMap<>();

    @Option(
            names = "--counters",
            paramLabel = "NAME",
            split = ",",
            description = "Also read these counters or patterns.")
    private List<String> counters = new ArrayList<>();

    @Option(names = "--image", paramLabel = "OUT.png", description = "Save what was drawn. B's goes to OUT-b.png.")
    private @Nullable Path image;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Option(names = "--precision", paramLabel = "PERCENT", description = "Stop at this precision (default: 1).")
    private String precision = "1";

    @Option(names = "--time-limit", paramLabel = "SECONDS", description = "Stop after this long (default: 10).")
    private String timeLimit = "10";

    @Mixin
    private DefinitionOptions definitions = new DefinitionOptions();

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        checkOptions();
        Size wanted = Size.parse(size);
        List<ShaderFile> shaders = new ArrayList<>();
        for (Path file : files) {
            shaders.add(sources.read(file));
        }
        ShaderFile vertexShader = vertex == null ? null : sources.readVertex(vertex);
        List<ShaderKind> kinds = shaders.stream().map(ShaderKind::of).toList();
        if (vertex != null && kinds.stream().allMatch(ShaderKind.COMPUTE::equals)) {
            throw new IllegalArgumentException("A compute shader has no vertex stage. Leave out --vertex.");
        }
        ShaderResult result = measure(shaders, vertexShader, wanted);

        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        result.warnings().forEach(warning -> err.println("gpa: warning: " + Names.printable(warning)));
        if (json) {
            ShaderJsonReport.write(result, out);
        } else {
            ShaderTextReport.write(result, out);
        }
        saveImages(result);
        return 0;
    }

    private void checkOptions() throws IOException {
        if (!(percent() > 0 && percent() < 100)) {
            throw new IllegalArgumentException(
                    "--precision is '" + precision + "'; give a percentage between 0 and 100, such as 2%.");
        }
        if (!(seconds() >= MIN_SECONDS && seconds() <= MAX_SECONDS)) {
            throw new IllegalArgumentException(
                    "--time-limit is '" + timeLimit + "'; give from 0.001 to 86400 seconds, such as 30s.");
        }
        for (Path output : imageFiles()) {
            FileArguments.checkImageOutput(output, textures.values());
        }
    }

    private double percent() {
        return number(precision, "%");
    }

    private double seconds() {
        return number(timeLimit, "s");
    }

    /** Returns a number that may be followed by its unit, as the other commands have it, or else NaN. */
    private static double number(String text, String unit) {
        try {
            return new BigDecimal(text.strip().replaceFirst(" ?" + unit + "$", "")).doubleValue();
        } catch (NumberFormatException notANumber) {
            return Double.NaN;
        }
    }

    private Inputs readInputs(List<ShaderFile> read) throws IOException {
        Map<String, String> values = new LinkedHashMap<>();
        uniforms.forEach((name, value) -> values.put(name.strip(), value));
        Map<String, Picture> pictures = new LinkedHashMap<>();
        for (Map.Entry<String, Path> texture : textures.entrySet()) {
            pictures.put(texture.getKey().strip(), Picture.read(texture.getValue()));
        }
        return new Inputs(values, pictures, sources.warnings(read));
    }

    private ShaderResult measure(List<ShaderFile> shaders, @Nullable ShaderFile vertexShader, Size size)
            throws IOException {
        List<ShaderFile> all =
                Stream.concat(shaders.stream(), Stream.ofNullable(vertexShader)).toList();
        Inputs inputs = readInputs(all);
        boolean compatibility = all.stream().anyMatch(ShaderFile::needsCompatibilityProfile);
        try (OpenDevice device = OpenDevice.on(
                        compatibility ? OffscreenContext.createCompatible() : OffscreenContext.createForDrawing(),
                        definitions.files());
                GlObjects objects = new GlObjects();
                Progress progress = Progress.on(spec.commandLine().getErr())) {
            CounterSet set =
                    device.gpa().enable(counters.stream().map(String::strip).toArray(String[]::new));
            progress.show("compiling");
            List<ShaderProgram> programs = shaders.stream()
                    .map(shader -> ShaderProgram.compile(shader, vertexShader, objects))
                    .toList();
            Duration limit = Duration.ofNanos(Math.round(seconds() * 1e9));
            return new ShaderBenchmark(device.gpa(), set, percent() / 100, limit).run(programs, inputs, size, progress);
        }
    }

    private void saveImages(ShaderResult result) throws IOException {
        List<Path> outputs = imageFiles();
        for (int i = 0; i < outputs.size(); i++) {
            Path source = files.get(i);
            result.shaders()
                    .get(i)
                    .picture()
                    .orElseThrow(() -> new IllegalArgumentException(source + " writes no image2D for --image to save."))
                    .write(outputs.get(i));
        }
    }

    private List<Path> imageFiles() {
        if (image == null) {
            return List.of();
        }
        Path second = Path.of(image.toString().replaceFirst("(?i)\\.png$", "-b$0"));
        return List.of(image, second).subList(0, files.size());
    }
}
