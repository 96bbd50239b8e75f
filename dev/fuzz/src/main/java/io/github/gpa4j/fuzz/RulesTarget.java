package io.github.gpa4j.fuzz;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.report.Recorder;
import io.github.gpa4j.report.Report;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Reads a user's rules, stores them in a recording, and applies them from there. A rule that loads must survive. */
public final class RulesTarget {
    private static final Path RECORDING = Checks.scratchFile(".gpa");

    private RulesTarget() {}

    /** Tries one input. */
    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        MockBackend mock = MockBackend.generic();
        GpaContext opened;
        try {
            opened = GpaContext.builder(mock).definitions(Checks.asFile(bytes)).open();
        } catch (IllegalArgumentException refusal) {
            Checks.requireNamesTheFile(refusal);
            return;
        }
        try (GpaContext gpa = opened;
                Recorder recorder = Recorder.toFile(gpa, RECORDING)) {
            CounterSet counters = gpa.enableAvailable("GPUTime", "*Submitted", "FragmentShaderInvocations");
            Results results = gpa.measure(counters, pass -> {
                try (Sample water = pass.beginSample("water")) {
                    mock.count("VerticesSubmitted", 300).count("PrimitivesSubmitted", 100);
                    mock.elapse(Duration.ofMillis(8));
                }
            });
            recorder.add("still", results);
        }
        List<String> warnings =
                Report.of(RECORDING).withTargetSize(64, 64).findings().write(Report.Format.CSV, Writer.nullWriter());
        if (!warnings.isEmpty()) {
            throw new AssertionError("The recording of these rules does not open whole: " + warnings);
        }
    }
}
