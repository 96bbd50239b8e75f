package io.github.gpa4j.gl.internal.monitor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A chip of Mesa's drm-shim, and what the rule in {@code dev/gpus/counting-gpu.c} makes its blocks count. The figures
 * are those that the shim's kernel reports; nothing here comes from the code under test.
 */
enum CountingChip {
    BONAIRE("gfx7", 0x6658, 2, 1, 0x7F, 4, 4),
    POLARIS10("gfx8", 0x67DF, 4, 1, 0x1FF, 8, 8),
    POLARIS12("gfx8", 0x699F, 2, 1, 0x1E, 4, 4),
    STONEY("gfx8", 0x98E4, 1, 1, 0x7, 1, 2),
    VEGA10("gfx9", 0x687F, 4, 1, 0xFFFF, 16, 16),
    RAVEN("gfx9", 0x15D8, 1, 1, 0x3FF, 2, 4),
    RAVEN2("gfx9", 0x15D8, 1, 1, 0x7, 1, 2),
    RENOIR("gfx9", 0x15E7, 1, 1, 0xFE, 2, 4),
    NAVI10("gfx10", 0x731F, 2, 2, 0x3FF, 16, 16),
    NAVI21("gfx103", 0x73BF, 4, 2, 0x3FF, 16, 16),
    VANGOGH("gfx103", 0x163F, 1, 1, 0xFF, 2, 4),
    RAPHAEL_MENDOCINO("gfx103", 0x164E, 1, 1, 0x3, 1, 2);

    private static final List<String> BLOCK_NUMBERS = List.of(
            ("- GRBM SQ SPI TA TD TCP TCC GL2C DB CB PA_SU PA_SC SX VGT IA WD GE GL1C GL1A GL2A TCA CPF CPG CPC GDS"
                            + " GRBMSE PA_PH RMI GCR UTCL1 CHA CHC CHCG RLC")
                    .split(" "));
    private static final List<String> STAGES =
            List.of("SQ", "SQ_ES", "SQ_GS", "SQ_VS", "SQ_PS", "SQ_LS", "SQ_HS", "SQ_CS");
    private static final Set<String> GCN_ONLY = Set.of("TCC", "TCA", "VGT", "IA", "WD");
    private static final Set<String> RDNA_ONLY =
            Set.of("GL2C GE GL1C GL1A GL2A PA_PH RMI GCR UTCL1 CHA CHC CHCG RLC".split(" "));

    final String family;
    final int pciId;
    private final int engines;
    private final int arraysPerEngine;
    private final int unitMask;
    private final int backEnds;
    private final int slices;

    CountingChip(String family, int pciId, int engines, int arraysPerEngine, int unitMask, int backEnds, int slices) {
        this.family = family;
        this.pciId = pciId;
        this.engines = engines;
        this.arraysPerEngine = arraysPerEngine;
        this.unitMask = unitMask;
        this.backEnds = backEnds;
        this.slices = slices;
    }

    /** Returns the chip that this child JVM runs on. */
    static CountingChip current() {
        return valueOf(System.getenv("AMDGPU_GPU_ID").toUpperCase(Locale.ROOT));
    }

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    List<String> blocks() {
        Set<String> absent = isRdna() ? GCN_ONLY : RDNA_ONLY;
        return Stream.concat(BLOCK_NUMBERS.stream().skip(1), STAGES.stream().skip(1))
                .filter(block -> !absent.contains(block))
                .toList();
    }

    Map<String, Integer> constants() {
        int units = arrays() * Integer.bitCount(unitMask);
        return Map.of(
                "NUM_SHADER_ENGINES",
                workingEngines().size(),
                "NUM_SHADER_ARRAYS",
                arrays(),
                "NUM_CUS",
                units,
                "NUM_SIMDS",
                units * (isRdna() ? 2 : 4),
                "NUM_PRIM_PIPES",
                family.equals("gfx10") ? arrays() : workingEngines().size(),
                "SU_CLOCKS_PRIM",
                1);
    }

    /** Returns what one draw adds to each copy: readings are spread evenly, and unread copies take the mean. */
    double[] copies(String block, int select, boolean oldMesa) {
        Reads reads = reads(block, oldMesa);
        int stage = Math.max(0, STAGES.indexOf(block));
        double base = 1e6 * BLOCK_NUMBERS.indexOf(stage > 0 ? "SQ" : block) + 1000 * select + 100 * stage;
        boolean engineGroups = System.getenv("RADEON_PC_SEPARATE_SE") != null;
        boolean instanceGroups = !reads.summed || System.getenv("RADEON_PC_SEPARATE_INSTANCE") != null;
        List<Integer> allEngines = reads.perEngine ? upTo(engines) : List.of(0);
        if (block.equals("GL1C") && engineGroups && !instanceGroups) {
            // With this one variable set, each of the driver's four GL1C groups reads the first engine.
            allEngines = List.of(0);
        }
        List<Double> copies = new ArrayList<>();
        for (List<Integer> engineSet : split(allEngines, engineGroups)) {
            for (List<Integer> instanceSet : split(reads.instances, instanceGroups)) {
                double reading = 0;
                int covered = 0;
                for (int engine : engineSet) {
                    for (int instance : instanceSet) {
                        reading += base + 20 * engine + instance;
                        covered += block.equals("PA_PH") || workingEngines().contains(engine) ? 1 : 0;
                    }
                }
                copies.addAll(Collections.nCopies(covered, reading / covered));
            }
        }
        double mean = copies.stream().mapToDouble(v -> v).average().orElseThrow();
        return IntStream.range(0, reads.copies)
                .mapToDouble(copy -> copy < copies.size() && copies.size() <= reads.copies ? copies.get(copy) : mean)
                .toArray();
    }

    private Reads reads(String block, boolean oldMesa) {
        int working = workingEngines().size();
        int units = Integer.bitCount(unitMask);
        int backEndsPerArray = backEnds / (engines * arraysPerEngine);
        List<Integer> first = List.of(0);
        // Mesa 26.1 adds up the instances of three more blocks on RDNA.
        boolean revised = isRdna() && OnGl.mesa26();
        return switch (STAGES.contains(block) ? "SQ" : block) {
            case "SQ", "SPI", "VGT" -> new Reads(true, first, false, working);
            case "PA_SU" -> new Reads(true, first, false, family.equals("gfx10") ? arrays() : working);
            case "PA_SC" -> new Reads(true, revised ? upTo(2) : first, revised, isRdna() ? 2 * arrays() : working);
            case "SX", "GL1A", "UTCL1" -> new Reads(true, first, false, arrays());
            case "PA_PH" -> new Reads(true, first, false, 1);
            case "GRBMSE" -> new Reads(false, first, false, working);
            case "TA", "TD", "TCP" ->
                new Reads(
                        true,
                        upTo(units).stream()
                                .filter(unit -> (unitMask >> unit & 1) != 0)
                                .toList(),
                        false,
                        arrays() * units);
            case "CB", "DB" ->
                new Reads(true, upTo(Math.min(engines, backEndsPerArray)), false, arrays() * backEndsPerArray);
            case "RMI" ->
                new Reads(true, upTo(Math.min(engines, 2 * backEndsPerArray)), false, arrays() * 2 * backEndsPerArray);
            case "TCC" -> new Reads(false, upTo(slices), false, slices);
            case "TCA" -> new Reads(false, upTo(2), false, 2);
            case "GL2C" -> new Reads(false, oldMesa ? first : upTo(slices), true, slices);
            case "GL1C" -> new Reads(true, oldMesa ? first : upTo(4), true, arrays() * 4);
            case "IA" -> new Reads(false, upTo(Math.max(1, engines / 2)), true, Math.max(1, engines / 2));
            case "GL2A" -> new Reads(false, revised ? upTo(4) : first, revised, Math.max(1, slices / 4));
            case "CHC" -> new Reads(false, revised ? upTo(4) : first, revised, 4);
            default -> new Reads(false, first, false, 1);
        };
    }

    private boolean isRdna() {
        return family.startsWith("gfx10");
    }

    /** The shim's navi21 is an RX 6800, whose second engine is disabled. */
    private List<Integer> workingEngines() {
        return this == NAVI21 ? List.of(0, 2, 3) : upTo(engines);
    }

    private int arrays() {
        return workingEngines().size() * arraysPerEngine;
    }

    private static List<Integer> upTo(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    private static List<List<Integer>> split(List<Integer> all, boolean apart) {
        return apart ? all.stream().map(List::of).toList() : List.of(all);
    }

    /** Which copies the driver reads for a block, whether it adds the instances up, and how many copies work. */
    private record Reads(boolean perEngine, List<Integer> instances, boolean summed, int copies) {}
}
