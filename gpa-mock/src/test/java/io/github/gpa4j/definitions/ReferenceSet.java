package io.github.gpa4j.definitions;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Value;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.mock.internal.Rig;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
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
    private static final Pattern OPERAND = Pattern.compile("(\\w+)\\.(\\w+)(?:\\[0\\.\\.(\\d+)])?");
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
    private final Map<String, String> formulas = new HashMap<>();
    private final Map<String, Integer> instances = new HashMap<>();
    private final Map<String, String> selects = new HashMap<>();

    ReferenceSet(String name) {
        this.name = name;
        for (Map<String, String> row : Table.read("reference/derived/" + name + ".tsv")) {
            formulas.put(row.get("name"), row.get("formula"));
        }
        for (Map<String, String> row : Table.read("reference/blocks/" + name + ".tsv")) {
            instances.put(row.get("block"), Integer.valueOf(row.get("instances")));
        }
        for (Map<String, String> row : Table.read("reference/events/" + generation() + ".tsv")) {
            selects.put(row.get("block") + "." + row.get("event"), row.get("select"));
        }
    }

    static Stream<String> names() {
        Stream<String> current = Stream.of("gfx8", "gfx9", "gfx10", "gfx103", "gfx11", "gfx12");
        Stream<String> legacy = Stream.of("7", "8", "9", "10", "103").map(n -> "legacy-gfx" + n);
        Stream<String> compute = Stream.of("7", "8", "9", "10", "103", "11").map(n -> "compute-gfx" + n);
        return Stream.of(current, legacy, compute).flatMap(Function.identity());
    }

    /** One row of the vectors. */
    record Vector(String counter, int seed, Map<String, Double> constants, double expected) {}

    /** Returns the vectors by counter. */
    Map<String, List<Vector>> vectors() {
        Map<String, List<Vector>> vectors = new LinkedHashMap<>();
        for (Map<String, String> row : Table.read("reference/vectors/" + name + ".tsv")) {
            Map<String, Double> constants = new HashMap<>(OPEN_CONSTANTS);
            Matcher constant = Pattern.compile("(\\w+)=(\\d+)").matcher(row.get("constants"));
            while (constant.find()) {
                constants.put(constant.group(1), Double.valueOf(constant.group(2)));
            }
            int seed = Integer.parseInt(row.get("seed"));
            Vector vector = new Vector(row.get("name"), seed, constants, Double.parseDouble(row.get("expected")));
            vectors.computeIfAbsent(vector.counter(), counter -> new ArrayList<>())
                    .add(vector);
        }
        assertThat(vectors.keySet()).isEqualTo(formulas.keySet());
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
        List<Operand> operands = operands(vector.counter());
        if (!name.equals(generation())) {
            operands.stream().map(Operand::block).distinct().forEach(block -> {
                int weight = oneEngine && block.equals("SPI") ? 1 : copiesInReading(block, vector.constants());
                Rig.of(gpu).summed(block, weight * instances.get(block), instances.get(block));
            });
        }
        try (GpaContext gpa = GpaContext.open(gpu)) {
            return Work.measure(gpa, gpa.enable(vector.counter()), () -> feed(gpu, vector, operands))
                    .value(vector.counter());
        }
    }

    /** Returns the timer's reading for a vector, which we take as nanoseconds. */
    long ticks(Vector vector) {
        return reading(vector.seed(), TIMER, selects.get(TIMER + ".BOTTOM_TO_BOTTOM_DURATION"), 0);
    }

    boolean timed(String counter) {
        return formulas.get(counter).contains(TIMER);
    }

    private void feed(MockBackend gpu, Vector vector, List<Operand> operands) {
        for (Operand operand : operands) {
            for (int i = 0; i < operand.readings(); i++) {
                long amount = reading(vector.seed(), operand.block(), operand.select(), i);
                Rig.of(gpu).countReading(operand.block() + "." + operand.select(), i, amount);
            }
        }
        if (timed(vector.counter())) {
            gpu.elapse(Duration.ofNanos(ticks(vector)));
        }
        // The current sets read the compute sequencer only once a work group was launched, as it is whenever one ran.
        String formula = formulas.get(vector.counter());
        if (name.matches("legacy-gfx[89]") && formula.contains("SQ_CS") && !formula.contains("NUM_THREADGROUPS")) {
            gpu.count("SPI.CSG_NUM_THREADGROUPS", 1);
        }
    }

    private record Operand(String block, String select, int readings) {}

    private List<Operand> operands(String counter) {
        return OPERAND.matcher(formulas.get(counter))
                .results()
                .filter(match -> !match.group(1).equals(TIMER))
                .map(match -> new Operand(
                        match.group(1),
                        selects.get(match.group(1) + "." + match.group(2)),
                        match.group(3) == null ? instances.get(match.group(1)) : Integer.parseInt(match.group(3)) + 1))
                .distinct()
                .toList();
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
