package io.github.gpa4j.fuzz;

import io.github.gpa4j.Counter;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Value;
import io.github.gpa4j.mock.MockBackend;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What the targets share. */
public final class Checks {
    private static final Path SCRATCH = scratchFile(".input");

    private Checks() {}

    /** Returns a file that holds the bytes until the next call. */
    public static Path asFile(byte[] bytes) throws IOException {
        return Files.write(SCRATCH, bytes);
    }

    /** Accepts a refusal only if it names the file, since any other has slipped past the parser's checks. */
    static void requireNamesTheFile(Exception refusal) {
        if (!String.valueOf(refusal.getMessage()).contains(SCRATCH.getFileName().toString())) {
            throw new AssertionError("This is no refusal of the file.", refusal);
        }
    }

    /** Accepts a refusal only if gpa4j wrote it. One from the JDK names neither the cause nor the fix. */
    public static void requireOurOwn(IllegalArgumentException refusal) {
        if (!refusal.getStackTrace()[0].getClassName().startsWith("io.github.gpa4j.")) {
            throw new AssertionError("This is no refusal of ours.", refusal);
        }
    }

    /** Measures counters on work that makes every input count, and checks that each value fits its status. */
    static void measure(GpaContext gpa, MockBackend mock, String... names) {
        CounterSet counters = gpa.enableAvailable(names);
        Results results = gpa.measure(counters, pass -> {
            try (Sample outer = pass.beginSample("outer");
                    Sample inner = pass.beginSample("inner")) {
                for (String raw : counters.rawCounters(pass.index())) {
                    if (!raw.equals("GPUTime")) {
                        mock.count(raw, raw.length());
                    }
                }
            }
        });
        for (Counter counter : counters.counters()) {
            Value value = results.sample("outer").value(counter.name());
            boolean numbered = value.status().compareTo(Value.Status.UNDEFINED) < 0;
            boolean measured = value.status() == Value.Status.MEASURED;
            if (numbered != Double.isFinite(value.asDouble())
                    || measured != value.reason().isEmpty()) {
                throw new AssertionError(counter + " is " + value + " in\n" + results);
            }
        }
    }

    /** Returns an empty file that is deleted at exit. */
    public static Path scratchFile(String ending) {
        try {
            Path file = Files.createTempFile("gpa4j-fuzz", ending);
            file.toFile().deleteOnExit();
            return file;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
