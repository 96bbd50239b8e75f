package io.github.gpa4j.report.internal.format;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.gpa4j.internal.shared.capture.Values;
import io.github.gpa4j.report.internal.shared.passes.CapturedCalls;
import io.github.gpa4j.report.internal.shared.passes.PassFacts;
import io.github.gpa4j.report.internal.shared.passes.PassList;
import io.github.gpa4j.report.internal.shared.passes.ProgramSource;
import io.github.gpa4j.report.internal.shared.passes.StateKind;
import io.github.gpa4j.report.internal.shared.passes.WorkKind;
import io.github.gpa4j.report.internal.shared.places.JavaFrame;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes and reads the lines about passes, shader programs and captured calls. */
final class PassLines {
    private static final long UNKNOWN = -1;

    private PassLines() {}

    static void write(JsonGenerator json, PassList list) throws IOException {
        json.writeNumberField("frames", list.frames());
        Json.objects(json, "passes", list.passes(), pass -> write(json, pass));
    }

    private static void write(JsonGenerator json, PassFacts pass) throws IOException {
        json.writeStringField("name", pass.name());
        json.writeStringField("kind", Values.word(pass.kind()));
        PlaceLines.write(json, "place", pass.place());
        json.writeStringField("program", pass.program());
        json.writeNumberField("frames", pass.work().frames());
        json.writeNumberField("calls", pass.work().calls());
        json.writeNumberField("draws", pass.work().draws());
        json.writeNumberField("unknownSize", pass.work().unknownSize());
        json.writeNumberField("vertices", pass.work().vertices());
        json.writeNumberField("primitives", pass.work().primitives());
        json.writeNumberField("width", pass.width());
        json.writeNumberField("height", pass.height());
        AgentLines.writeIfKnown(json, "gl", pass.glNanos());
        writeCounts(json, "changes", pass.changes(), Values::word);
        writeCounts(json, "redundant", pass.redundant().calls(), name -> name);
        AgentLines.writeIfKnown(json, "redundantTime", pass.redundant().nanos());
        PlaceLines.write(json, "redundantPlace", pass.redundant().place());
        writeCounts(json, "unsampled", pass.unsampled(), name -> name);
        json.writeBooleanField("doubtful", pass.doubtful());
    }

    static PassList readPasses(Node line) throws BadLine {
        return new PassList(line.get("frames").amount(), line.get("passes").list(PassLines::readPass));
    }

    private static PassFacts readPass(Node pass) throws BadLine {
        return new PassFacts(
                pass.get("name").text(),
                pass.get("kind").constant(WorkKind.values()),
                PlaceLines.read(pass.get("place")),
                pass.get("program").textOrEmpty(),
                new PassFacts.Work(
                        pass.get("frames").amount(),
                        pass.get("calls").amount(),
                        pass.get("draws").amount(),
                        pass.get("unknownSize").amount(),
                        pass.get("vertices").whole(0, Long.MAX_VALUE),
                        pass.get("primitives").whole(0, Long.MAX_VALUE)),
                (int) pass.get("width").whole(0, Integer.MAX_VALUE),
                (int) pass.get("height").whole(0, Integer.MAX_VALUE),
                pass.get("gl").amountOr(UNKNOWN),
                readCounts(pass.get("changes"), kind -> kind.constant(StateKind.values())),
                new PassFacts.Redundant(
                        readCounts(pass.get("redundant"), Node::text),
                        pass.get("redundantTime").amountOr(UNKNOWN),
                        PlaceLines.read(pass.get("redundantPlace"))),
                readCounts(pass.get("unsampled"), Node::text),
                pass.get("doubtful").flag());
    }

    private static <K> void writeCounts(JsonGenerator json, String field, Map<K, Long> counts, Function<K, String> name)
            throws IOException {
        json.writeArrayFieldStart(field);
        for (Map.Entry<K, Long> count : counts.entrySet()) {
            json.writeStartArray();
            json.writeString(name.apply(count.getKey()));
            json.writeNumber(count.getValue());
            json.writeEndArray();
        }
        json.writeEndArray();
    }

    private static <K> Map<K, Long> readCounts(Node pairs, Node.Reading<K> key) throws BadLine {
        return pairs.list(pair -> Map.entry(key.read(pair.at(0)), pair.at(1).amount())).stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, (first, last) -> last));
    }

    static void write(JsonGenerator json, ProgramSource program) throws IOException {
        json.writeStringField("id", program.id());
        json.writeStringField("label", program.label());
        Json.texts(json, "uniforms", program.uniforms());
        Json.objects(json, "shaders", program.shaders(), shader -> {
            json.writeStringField("stage", Values.word(shader.stage()));
            json.writeStringField("text", shader.text());
        });
        json.writeStringField("whyNoSource", program.whyNoSource());
    }

    static ProgramSource readProgram(Node line) throws BadLine {
        return new ProgramSource(
                line.get("id").text(),
                line.get("label").textOrEmpty(),
                line.get("uniforms").list(Node::text),
                line.get("shaders")
                        .list(shader -> new ProgramSource.Shader(
                                shader.get("stage").constant(ProgramSource.Stage.values()),
                                shader.get("text").text())),
                line.get("whyNoSource").textOrEmpty());
    }

    /** Thousands of calls share a few stacks, so each stack is written once. */
    static void write(JsonGenerator json, CapturedCalls frame) throws IOException {
        json.writeStringField("label", frame.label());
        Map<List<JavaFrame>, Integer> stacks = new LinkedHashMap<>();
        Json.objects(json, "calls", frame.calls(), call -> {
            json.writeStringField("sample", call.sample());
            json.writeNumberField("stack", stacks.computeIfAbsent(call.stack(), unused -> stacks.size()));
            json.writeStringField("program", call.program());
            Json.texts(json, "textures", call.textures());
            json.writeStringField("target", call.target());
            json.writeStringField("blend", call.blend());
            json.writeStringField("depth", call.depth());
        });
        Json.objects(json, "stacks", stacks.keySet(), stack -> PlaceLines.write(json, "frames", stack));
    }

    static CapturedCalls readCaptured(Node line) throws BadLine {
        List<List<JavaFrame>> stacks =
                line.get("stacks").list(stack -> List.copyOf(PlaceLines.readFrames(stack.get("frames"))));
        return new CapturedCalls(
                line.get("label").text(),
                line.get("calls")
                        .list(call -> new CapturedCalls.Item(
                                call.get("sample").text(),
                                stacks.get((int) call.get("stack").whole(0, stacks.size() - 1L)),
                                call.get("program").textOrEmpty(),
                                call.get("textures").list(Node::text),
                                call.get("target").textOrEmpty(),
                                call.get("blend").textOrEmpty(),
                                call.get("depth").textOrEmpty())));
    }
}
