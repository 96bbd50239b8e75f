package io.github.gpa4j.cli.shader;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import io.github.gpa4j.GpuBenchmark.Comparison;
import io.github.gpa4j.GpuBenchmark.Estimate;
import io.github.gpa4j.GpuBenchmark.Timing;
import io.github.gpa4j.Value;
import io.github.gpa4j.cli.gl.Picture;
import io.github.gpa4j.cli.gl.Size;
import io.github.gpa4j.internal.shared.text.BenchmarkText;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Writes a result as one JSON object. A number that is unknown or infinite is null. */
final class ShaderJsonReport {
    private static final int FORMAT = 1;
    private static final List<String> KEYS = List.of("a", "b");

    private final JsonGenerator json;

    private ShaderJsonReport(JsonGenerator json) {
        this.json = json;
    }

    static void write(ShaderResult result, PrintWriter out) throws IOException {
        // ASCII reads the same whatever encoding the terminal has.
        JsonFactory factory = JsonFactory.builder()
                .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .build();
        try (JsonGenerator json = factory.createGenerator(out).useDefaultPrettyPrinter()) {
            new ShaderJsonReport(json).result(result);
        }
        out.println();
    }

    private void result(ShaderResult result) throws IOException {
        json.writeStartObject();
        json.writeNumberField("format", FORMAT);
        json.writeStringField("device", result.device().toString());
        json.writeNumberField("width", result.size().width());
        json.writeNumberField("height", result.size().height());
        json.writeBooleanField("sizeReduced", !result.size().equals(result.wantedSize()));
        json.writeBooleanField("stableClocks", result.clocks().stable());
        for (int i = 0; i < result.shaders().size(); i++) {
            json.writeObjectFieldStart(KEYS.get(i));
            shader(result.shaders().get(i), result.size());
            json.writeEndObject();
        }
        if (result.comparison().isPresent()) {
            comparison(result.comparison().get(), result.difference());
        }
        json.writeArrayFieldStart("warnings");
        for (String warning : result.warnings()) {
            json.writeString(warning);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void shader(ShaderResult.Shader shader, Size size) throws IOException {
        Timing timing = shader.timing();
        json.writeStringField("file", shader.program().file().path().toString());
        json.writeStringField("kind", shader.program().kind().name().toLowerCase(Locale.ROOT));
        estimate("nanosPerDraw", timing.nanos());
        number("nanosPerPixel", timing.nanos().median() / (double) size.pixels());
        json.writeNumberField("samples", timing.sampleCount());
        json.writeNumberField("drawsPerSample", timing.repeats());
        json.writeObjectFieldStart("counters");
        for (Map.Entry<String, Value> counter : timing.counters().entrySet()) {
            json.writeObjectFieldStart(counter.getKey());
            number("value", counter.getValue().asDouble());
            json.writeStringField("status", counter.getValue().status().name());
            json.writeStringField("reason", counter.getValue().reason());
            json.writeEndObject();
        }
        json.writeEndObject();
    }

    private void comparison(Comparison comparison, Optional<Picture.Difference> difference) throws IOException {
        estimate("ratio", comparison.ratio());
        json.writeStringField("verdict", BenchmarkText.verdict(comparison.verdict()));
        if (difference.isEmpty()) {
            json.writeNullField("imagesDiffer");
            return;
        }
        json.writeBooleanField("imagesDiffer", difference.get().pixels() > 0);
        json.writeNumberField("differingPixels", difference.get().pixels());
        json.writeNumberField("largestDifference", difference.get().largest());
    }

    private void estimate(String name, Estimate estimate) throws IOException {
        number(name, estimate.median());
        number(name + "Low", estimate.low());
        number(name + "High", estimate.high());
    }

    private void number(String name, double value) throws IOException {
        if (Double.isFinite(value)) {
            json.writeNumberField(name, value);
        } else {
            json.writeNullField(name);
        }
    }
}
