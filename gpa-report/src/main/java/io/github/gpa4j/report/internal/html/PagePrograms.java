package io.github.gpa4j.report.internal.html;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.gpa4j.internal.shared.capture.Values;
import io.github.gpa4j.report.internal.format.Json;
import io.github.gpa4j.report.internal.shared.passes.ProgramSource;
import io.github.gpa4j.report.internal.shared.places.JavaFrame;
import io.github.gpa4j.report.internal.summary.PassSummary;
import io.github.gpa4j.report.internal.summary.ProgramCost;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes the shader programs and the captured calls as the JSON that programs.js shows. */
final class PagePrograms {
    private PagePrograms() {}

    static void write(JsonGenerator json, PassSummary passes, boolean withSource) throws IOException {
        Json.objects(json, "programs", ProgramCost.of(passes), cost -> write(json, cost, withSource));
        Map<List<JavaFrame>, Integer> stacks = new LinkedHashMap<>();
        Json.objects(
                json,
                "captured",
                passes.captured(),
                frame -> Json.objects(json, "calls", frame.calls(), call -> {
                    json.writeStringField("sample", call.sample());
                    json.writeStringField("program", call.program());
                    json.writeNumberField("stack", stacks.computeIfAbsent(call.stack(), unused -> stacks.size()));
                }));
        Json.texts(
                json,
                "stacks",
                stacks.keySet().stream()
                        .map(stack -> stack.stream().map(JavaFrame::toString).collect(Collectors.joining("\n")))
                        .toList());
    }

    private static void write(JsonGenerator json, ProgramCost cost, boolean withSource) throws IOException {
        ProgramSource program =
                withSource ? cost.program() : cost.program().withoutSource("that is fetched only when you press Hold");
        json.writeStringField("id", program.id());
        json.writeStringField("title", program.title());
        Json.number(json, "work", cost.gpuWork().value());
        json.writeStringField("status", Values.word(cost.gpuWork().status()));
        json.writeStringField("whyNoSource", program.whyNoSource());
        Json.objects(json, "shaders", program.shaders(), shader -> {
            json.writeStringField("stage", Values.word(shader.stage()).replace('_', ' '));
            json.writeStringField("text", shader.text());
        });
    }
}
