package io.github.gpa4j.definitions;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Value;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.mock.internal.Rig;
import io.github.gpa4j.testkit.Project;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One of AMD's counter sets, such as {@code legacy-gfx9}, with the vectors that AMD's evaluator gave for it. */
final class ReferenceSet {
    private static final Pattern INPUT = Pattern.compile("(\\w+)\\.(\\d+):(\\d+)/(\\d+)");
    private static final Path VECTORS = Project.root().resolve("dev/core-tests/src/test/resources/amd-vectors");
    private static final String TIMER = "GPUTime";

    /** For the constants that a vector leaves open. They differ, so that dividing by the wrong one shows. */
    private static final Map<String, Double> OPEN_CONSTANTS = Map.of(
            "NUM_SHADER_ENGINES", 5.0,
            "NUM_SHADER_ARRAYS", 10.0,
            "NUM_PRIM_PIPES", 7.0,
            "NUM_CUS", 50.0,
            "NUM_SIMDS", 130.0,
            "TS_FREQ", 1e9);

    private final String name;

    ReferenceSet(String name) {
        this.name = name;
    }

    static Stream<String> names() {
        Stream<String> current = Stream.of("gfx8", "gfx9", "gfx10", "gfx103", "gfx11", "gfx12");
        Stream<String> legacy = Stream.of("7", "8", "9", "10", "103").map(n -> "legacy-gfx" + n);
        Stream<String> compute = Stream.of("7", "8", "9", "10", "103", "11").map(n -> "compute-gfx" + n);
        return Stream.of(current, legacy, compute).flatMap(Function.identity());
    }

    /** One row of the vectors. */
    record Vector(String counter, int seed, Map<String, Double> constants, List<Input> inputs, double expected) {
        boolean reads(String block) {
            return inputs.stream().anyMatch(input -> input.block().equals(block));
        }

        boolean timed() {
            return reads(TIMER);
        }

        /** Returns the timer's reading, which we take as nanoseconds. */
        long ticks() {
            return inputs.stream()
                    .filter(input -> input.block().equals(TIMER))
                    .mapToLong(input -> reading(seed, TIMER, input.select(), 0))
                    .sum();
        }
    }

    /** An event of which a vector has readings for the first instances of its block. */
    record Input(String block, String select, int readings, int instances) {}

    /** Returns the vectors by counter. */
    Map<String, List<Vector>> vectors() {
        Map<String, List<Vector>> vectors = new LinkedHashMap<>();
        for (Map<String, String> row : Table.read(VECTORS.resolve(name + ".tsv"))) {
            Map<String, Double> constants = new HashMap<>(OPEN_CONSTANTS);
            Matcher constant = Pattern.compile("(\\w+)=(\\d+)").matcher(row.get("constants"));
            while (constant.find()) {
                constants.put(constant.group(1), Double.valueOf(constant.group(2)));
            }
            int seed = Integer.parseInt(row.get("seed"));
            List<Input> inputs = INPUT.matcher(row.get("inputs"))
                    .results()
                    .map(match -> new Input(
                            match.group(1),
                            match.group(2),
                            Integer.parseInt(match.group(3)),
                            Integer.parseInt(match.group(4))))
                    .toList();
            Vector vector =
                    new Vector(row.get("name"), seed, constants, inputs, Double.parseDouble(row.get("expected")));
            vectors.computeIfAbsent(vector.counter(), counter -> new ArrayList<>())
                    .add(vector);
        }
        return vectors;
    }

    /**
     * Gives our formula the readings that AMD's had. What AMD's does not read stays 0, so a correction that only reads
     * more agrees here, and is worked out by hand in {@link AmdCorrectionsTest}.
     *
     * @param oneEngine whether the wave launcher's readings come from a single shader engine
     */
    Value evaluate(Vector vector, boolean oneEngine) {
        MockBackend gpu = MockBackend.ofFamily(name.replace("legacy-", ""));
        vector.constants().forEach(gpu::constant);
        Rig rig = Rig.of(gpu);
        List<Input> events = vector.inputs().stream()
                .filter(input -> !input.block().equals(TIMER))
                .toList();
        if (!name.equals(generation())) {
            for (Input event : events) {
                String block = event.block();
                int weight = oneEngine && block.equals("SPI") ? 1 : copiesInReading(block, vector.constants());
                rig.summed(block, weight * event.instances(), event.instances());
            }
        }
        try (GpaContext gpa = GpaContext.open(gpu)) {
            return Work.measure(gpa, gpa.enable(vector.counter()), () -> feed(gpu, rig, vector, events))
                    .value(vector.counter());
        }
    }

    private void feed(MockBackend gpu, Rig rig, Vector vector, List<Input> events) {
        for (Input event : events) {
            for (int i = 0; i < event.readings(); i++) {
                long amount = reading(vector.seed(), event.block(), event.select(), i);
                rig.countReading(event.block() + "." + event.select(), i, amount);
            }
        }
        if (vector.timed()) {
            gpu.elapse(Duration.ofNanos(vector.ticks()));
        }
        // The current sets read the compute sequencer only once a work group was launched, as it is whenever one ran.
        if (name.matches("legacy-gfx[89]") && vector.reads("SQ_CS") && !vector.reads("SPI")) {
            gpu.count("SPI.CSG_NUM_THREADGROUPS", 1);
        }
    }

    /** Returns how many copies the legacy and OpenCL drivers add into one reading, as their formulas imply. */
    private int copiesInReading(String block, Map<String, Double> constants) {
        double engines = constants.get("NUM_SHADER_ENGINES");
        double arrays = constants.get("NUM_SHADER_ARRAYS");
        double copies =
                switch (block) {
                    case "CPF", "GRBM", "GE", "GE2_DIST", "TCC", "GL2C" -> 1;
                    case "VGT", "PA_SU" -> constants.get("NUM_PRIM_PIPES");
                    case "TA", "TCP" -> generation().startsWith("gfx1") ? arrays : engines;
                    case "SX" -> generation().equals("gfx103") ? arrays : engines;
                    default -> engines;
                };
        return (int) copies;
    }

    private String generation() {
        return name.substring(name.indexOf("gfx"));
    }

    private static long reading(int seed, String block, String select, int instance) {
        String event = seed + ":" + block + ":" + select;
        long ofEvent = hash(event);
        long ofInstance = hash(event + ":" + instance);
        return ofEvent % 5 == 0 || ofInstance % 5 == 0 ? 0 : ofInstance >>> (8 + ofEvent % 12);
    }

    private static long hash(String text) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.US_ASCII));
            return Integer.toUnsignedLong(ByteBuffer.wrap(digest).getInt());
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every JVM has SHA-256.", e);
        }
    }
}
