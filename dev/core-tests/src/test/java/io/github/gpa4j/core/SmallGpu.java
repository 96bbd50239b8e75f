package io.github.gpa4j.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Sampler;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.mock.internal.Rig;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Coverage;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** A context on a mock with two one-slot blocks, small enough that a test can work out every plan and value. */
final class SmallGpu implements AutoCloseable {
    private static final String DEFINITIONS = """
            format: 1
            counters:
              AluShare: {unit: percentage, summary: s, busy: ALU, formula: "100 * sum(`ALU`.0) / `CLOCK`.0"}
              FetchShare: {unit: percentage, summary: s, busy: fetcher, formula: "100 * sum(`ALU`.1) / `CLOCK`.0"}
              BothEvents: {unit: items, summary: s, formula: "sum(`ALU`.0) + sum(`ALU`.1)"}
              AluTime: {unit: nanoseconds, summary: s, formula: "GPUTime * sum(`ALU`.0) / `CLOCK`.0"}
              EachCopy: {unit: items, summary: s, formula: "`ALU`.0 * 2"}
            """;

    final MockBackend mock = MockBackend.generic();
    final Rig rig =
            Rig.of(mock).hardware(new Hardware(null, null, List.of(block("ALU", 2), block("CLOCK", 1)), Map.of(), ""));
    private GpaContext context;

    /** Opens the context at the first call, so that a test can rig the mock before. */
    GpaContext gpa() {
        if (context == null) {
            try {
                Path file = Files.writeString(Files.createTempFile("small-gpu", ".yaml"), DEFINITIONS);
                context = GpaContext.builder(rig).definitions(file).open();
                Files.delete(file);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
        return context;
    }

    /** Does work that takes so many milliseconds and has so many hundred vertices. */
    void draw(int units) {
        mock.elapse(Duration.ofMillis(units)).count("VerticesSubmitted", 100 * units);
    }

    void draw(Sampler sampler, String name, int units) {
        try (Sample sample = sampler.beginSample(name)) {
            draw(units);
        }
    }

    /** Counts 1,000 cycles, in which the two events happen so often. */
    void compute(int alu, int fetch) {
        mock.count("CLOCK.0", 1000).count("ALU.0", alu).count("ALU.1", fetch);
    }

    @Override
    public void close() {
        rig.current(true);
        gpa().close();
        assertThat(rig.liveTracks()).isZero();
        assertThat(rig.debugDepth()).isZero();
        assertThat(rig.callsWithoutContext()).isZero();
    }

    static Throwable thrownOnAnotherThread(Runnable call) {
        return CompletableFuture.runAsync(call, work -> new Thread(work).start())
                .handle((nothing, failure) -> failure == null ? null : failure.getCause())
                .join();
    }

    /** Returns the lines that were logged as warnings while the work ran. */
    static List<String> warningsOf(Runnable work) {
        PrintStream original = System.err;
        ByteArrayOutputStream logged = new ByteArrayOutputStream();
        System.setErr(new PrintStream(logged, true, StandardCharsets.UTF_8));
        try {
            work.run();
        } finally {
            System.setErr(original);
        }
        return logged.toString(StandardCharsets.UTF_8)
                .lines()
                .filter(line -> line.contains("WARN"))
                .toList();
    }

    private static Block block(String name, int copies) {
        return new Block(name, 4, Limits.of(1), Coverage.perCopy(copies), 0, List.of());
    }
}
