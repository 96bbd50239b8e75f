package io.github.gpa4j.report.internal.format;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.gpa4j.GpuBenchmark.Estimate;
import io.github.gpa4j.internal.shared.capture.Values;
import io.github.gpa4j.report.internal.shared.experiments.OverrideKind;
import io.github.gpa4j.report.internal.shared.experiments.PassExperiments;
import io.github.gpa4j.report.internal.shared.experiments.PassExperiments.Saving;
import java.io.IOException;

/** Writes and reads the line of the experiments on one pass. */
final class ExperimentLines {
    private ExperimentLines() {}

    static void write(JsonGenerator json, PassExperiments experiments) throws IOException {
        json.writeStringField("pass", experiments.pass());
        Json.number(json, "unchanged", experiments.unchangedNanos());
        json.writeBooleanField("estimated", experiments.estimated());
        json.writeStringField("refusal", experiments.refusal());
        Json.objects(json, "savings", experiments.savings(), saving -> {
            json.writeStringField("override", Values.word(saving.override()));
            Json.number(json, "median", saving.nanos().median());
            Json.number(json, "low", saving.nanos().low());
            Json.number(json, "high", saving.nanos().high());
            json.writeNumberField("rounds", saving.rounds());
            json.writeStringField("refusal", saving.refusal());
        });
    }

    static PassExperiments read(Node line) throws BadLine {
        return new PassExperiments(
                line.get("pass").text(),
                line.get("unchanged").number(),
                line.get("estimated").flag(),
                line.get("savings").list(ExperimentLines::readSaving),
                line.get("refusal").textOrEmpty());
    }

    private static Saving readSaving(Node saving) throws BadLine {
        return new Saving(
                saving.get("override").constant(OverrideKind.values()),
                new Estimate(
                        saving.get("median").number(),
                        saving.get("low").number(),
                        saving.get("high").number()),
                (int) saving.get("rounds").whole(0, Integer.MAX_VALUE),
                saving.get("refusal").textOrEmpty());
    }
}
