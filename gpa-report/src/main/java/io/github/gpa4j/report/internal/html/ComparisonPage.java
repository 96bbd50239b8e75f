package io.github.gpa4j.report.internal.html;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.gpa4j.report.internal.compare.Differences;
import io.github.gpa4j.report.internal.compare.DifferencesText;
import io.github.gpa4j.report.internal.compare.RunOutline;
import io.github.gpa4j.report.internal.format.Json;
import io.github.gpa4j.report.internal.summary.FrameSeries;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** Writes the page that comparison.js shows: each run's frame times, and the ranked changes. */
public final class ComparisonPage {
    private ComparisonPage() {}

    /** Writes it, and leaves the writer open. */
    public static void write(Differences differences, Writer out) throws IOException {
        PageTemplate page = PageTemplate.comparison();
        out.write(page.head());
        try (JsonGenerator json = PageTemplate.dataGenerator(out)) {
            json.writeStartObject();
            writeChanges(json, differences);
            List<RunOutline> runs = differences.runs();
            Json.objects(json, "oldRuns", runs.subList(0, differences.oldRuns()), run -> write(json, run));
            Json.objects(json, "newRuns", runs.subList(differences.oldRuns(), runs.size()), run -> write(json, run));
            json.writeEndObject();
        }
        out.write(page.tail());
    }

    private static void writeChanges(JsonGenerator json, Differences differences) throws IOException {
        DifferencesText text = new DifferencesText(differences);
        PageTables tables = new PageTables(json);
        json.writeBooleanField("regressed", !differences.regressions().isEmpty());
        json.writeStringField("conclusion", text.conclusion());
        Json.texts(json, "warnings", differences.warnings());
        Json.texts(json, "notes", text.notes());
        Json.texts(json, "methods", text.methods());
        Json.texts(
                json,
                "appeared",
                differences.appeared().stream().map(Object::toString).toList());
        Json.texts(
                json,
                "vanished",
                differences.vanished().stream().map(Object::toString).toList());
        json.writeObjectFieldStart("changes");
        tables.write(text.table());
        json.writeEndObject();
        tables.writeShared();
    }

    private static void write(JsonGenerator json, RunOutline run) throws IOException {
        json.writeStringField("name", run.name());
        json.writeStringField("device", run.device());
        json.writeNumberField("frameCount", run.frameCount());
        long origin = run.points().stream()
                .mapToLong(FrameSeries.Point::startNanos)
                .min()
                .orElse(0);
        PageData.writePoints(json, run.points(), origin);
    }
}
