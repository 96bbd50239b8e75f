package io.github.gpa4j.report.internal.format;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.gpa4j.report.internal.model.Swap;
import io.github.gpa4j.report.internal.shared.calls.CallErrors;
import io.github.gpa4j.report.internal.shared.calls.CallSummary;
import io.github.gpa4j.report.internal.shared.calls.Draws;
import io.github.gpa4j.report.internal.shared.calls.FunctionCalls;
import io.github.gpa4j.report.internal.shared.calls.ObjectMemory;
import io.github.gpa4j.report.internal.shared.calls.TracedCall;
import java.io.IOException;
import java.util.List;
import java.util.OptionalLong;

/** Writes and reads the lines that only the agent makes. */
final class AgentLines {
    private static final long UNKNOWN = -1;
    private static final String OLD_RESULT_MARK = " -> ";

    private AgentLines() {}

    static void write(JsonGenerator json, Swap swap) throws IOException {
        json.writeNumberField("index", swap.index());
        json.writeNumberField("start", swap.startNanos());
        json.writeNumberField("duration", swap.durationNanos());
        writeIfKnown(json, "calls", swap.calls());
        writeIfKnown(json, "draws", swap.draws());
        writeIfKnown(json, "gl", swap.glNanos());
        writeIfKnown(json, "busy", swap.busyNanos());
        if (swap.disturbed()) {
            json.writeBooleanField("disturbed", true);
        }
    }

    static Swap readSwap(Node line) throws BadLine {
        return new Swap(
                line.get("index").amount(),
                line.get("start").signed(),
                line.get("duration").amount(),
                line.get("calls").amountOr(UNKNOWN),
                line.get("draws").amountOr(UNKNOWN),
                line.get("gl").amountOr(UNKNOWN),
                line.get("busy").amountOr(UNKNOWN),
                line.get("disturbed").flag());
    }

    static void write(JsonGenerator json, CallSummary calls) throws IOException {
        json.writeStringField("label", calls.label());
        json.writeNumberField("start", calls.startNanos());
        json.writeNumberField("duration", calls.durationNanos());
        json.writeNumberField("frames", calls.frames());
        json.writeBooleanField("timed", calls.timed());
        Json.objects(json, "functions", calls.functions(), function -> {
            json.writeStringField("function", function.function());
            json.writeNumberField("calls", function.calls());
            writeIfKnown(json, "time", calls.timed() ? function.nanos() : UNKNOWN);
            if (function.estimated()) {
                json.writeBooleanField("estimated", true);
            }
        });
        Json.objects(json, "draws", calls.draws(), draws -> {
            json.writeStringField("primitive", draws.primitive());
            json.writeNumberField("draws", draws.draws());
            json.writeNumberField("unknownSize", draws.unknownSize());
            json.writeNumberField("vertices", draws.vertices());
            json.writeNumberField("primitives", draws.primitives());
        });
        Json.objects(json, "errors", calls.errors(), errors -> {
            json.writeStringField("function", errors.function());
            json.writeStringField("error", errors.error());
            json.writeNumberField("count", errors.count());
            json.writeStringField("firstSite", errors.firstSite());
        });
        Json.texts(json, "notes", calls.notes());
    }

    static CallSummary readCalls(Node line) throws BadLine {
        return new CallSummary(
                line.get("label").text(),
                line.get("start").signed(),
                line.get("duration").amount(),
                line.get("frames").amount(),
                line.get("timed").flag(),
                line.get("functions")
                        .list(function -> new FunctionCalls(
                                function.get("function").text(),
                                function.get("calls").amount(),
                                function.get("time").amountOr(0),
                                function.get("estimated").flag())),
                line.get("draws")
                        .list(draws -> new Draws(
                                draws.get("primitive").text(),
                                draws.get("draws").amount(),
                                draws.get("unknownSize").amount(),
                                draws.get("vertices").whole(0, Long.MAX_VALUE),
                                draws.get("primitives").whole(0, Long.MAX_VALUE))),
                line.get("errors")
                        .list(errors -> new CallErrors(
                                errors.get("function").text(),
                                errors.get("error").text(),
                                errors.get("count").amount(),
                                errors.get("firstSite").textOrEmpty())),
                line.get("notes").list(Node::text));
    }

    static void write(JsonGenerator json, List<TracedCall> calls) throws IOException {
        Json.objects(json, "calls", calls, call -> {
            json.writeStringField("thread", call.thread());
            json.writeNumberField("start", call.startNanos());
            writeIfKnown(json, "duration", call.durationNanos());
            json.writeStringField("function", call.function());
            json.writeStringField("arguments", call.arguments());
            if (!call.result().isEmpty()) {
                json.writeStringField("result", call.result());
            }
        });
    }

    static List<TracedCall> readTraced(Node line) throws BadLine {
        return line.get("calls").list(AgentLines::readTracedCall);
    }

    private static TracedCall readTracedCall(Node call) throws BadLine {
        String arguments = call.get("arguments").textOrEmpty();
        String result = call.get("result").textOrEmpty();
        // Release 1.0.0 had no field for the result, and stored it behind the arguments.
        int arrow = result.isEmpty() ? arguments.lastIndexOf(OLD_RESULT_MARK) : -1;
        return new TracedCall(
                call.get("thread").text(),
                call.get("start").signed(),
                call.get("duration").amountOr(UNKNOWN),
                call.get("function").text(),
                arrow < 0 ? arguments : arguments.substring(0, arrow),
                arrow < 0 ? result : arguments.substring(arrow + OLD_RESULT_MARK.length()));
    }

    static void write(JsonGenerator json, ObjectMemory objects) throws IOException {
        json.writeNumberField("at", objects.nanos());
        writeIfKnown(json, "driverUsed", objects.driverUsedBytes().orElse(UNKNOWN));
        Json.objects(json, "kinds", objects.kinds(), kind -> {
            json.writeStringField("kind", kind.kind());
            json.writeNumberField("live", kind.live());
            json.writeNumberField("bytes", kind.liveBytes());
            json.writeNumberField("deleted", kind.deleted());
        });
        Json.objects(json, "largest", objects.largest(), item -> {
            json.writeStringField("kind", item.kind());
            json.writeNumberField("id", item.id());
            json.writeNumberField("bytes", item.bytes());
            json.writeStringField("description", item.description());
        });
        json.writeNumberField("frame", objects.frame());
        Json.objects(json, "origins", objects.origins(), origin -> {
            json.writeStringField("kind", origin.kind());
            PlaceLines.write(json, "place", origin.place());
            json.writeNumberField("made", origin.made());
            json.writeNumberField("deleted", origin.deleted());
            json.writeNumberField("bytes", origin.liveBytes());
            json.writeNumberField("peak", origin.peak().live());
            json.writeNumberField("peakBytes", origin.peak().bytes());
            json.writeNumberField("rises", origin.peak().rises());
            json.writeNumberField("firstRise", origin.peak().firstFrame());
            json.writeNumberField("lastRise", origin.peak().lastFrame());
        });
    }

    static ObjectMemory readObjects(Node line) throws BadLine {
        Node used = line.get("driverUsed");
        return new ObjectMemory(
                line.get("at").signed(),
                line.get("kinds")
                        .list(kind -> new ObjectMemory.Kind(
                                kind.get("kind").text(),
                                kind.get("live").amount(),
                                kind.get("bytes").amount(),
                                kind.get("deleted").amount())),
                line.get("largest")
                        .list(item -> new ObjectMemory.Item(
                                item.get("kind").text(),
                                item.get("id").signed(),
                                item.get("bytes").amount(),
                                item.get("description").textOrEmpty())),
                used.absent() ? OptionalLong.empty() : OptionalLong.of(used.amount()),
                line.get("frame").amountOr(0),
                line.get("origins").list(AgentLines::readOrigin));
    }

    private static ObjectMemory.Origin readOrigin(Node origin) throws BadLine {
        return new ObjectMemory.Origin(
                origin.get("kind").text(),
                PlaceLines.read(origin.get("place")),
                origin.get("made").amount(),
                origin.get("deleted").amount(),
                origin.get("bytes").amount(),
                new ObjectMemory.Peak(
                        origin.get("peak").amount(),
                        origin.get("peakBytes").amount(),
                        origin.get("rises").amount(),
                        origin.get("firstRise").amount(),
                        origin.get("lastRise").amount()));
    }

    static void writeIfKnown(JsonGenerator json, String field, long amount) throws IOException {
        if (amount >= 0) {
            json.writeNumberField(field, amount);
        }
    }
}
