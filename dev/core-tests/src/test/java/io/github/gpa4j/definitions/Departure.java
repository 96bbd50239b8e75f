package io.github.gpa4j.definitions;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * A place where our value is not AMD's for the same readings. {@code docs/amd-differences.md} explains each.
 *
 * @param sets a pattern of the reference sets
 * @param counters a pattern of the counters
 * @param relation how the two values are related
 * @param reason what AMD does instead
 */
record Departure(String sets, String counters, Relation relation, String reason) {
    private static final String ENGINES = "NUM_SHADER_ENGINES";

    private static final List<Departure> ALL = List.of(
            new Departure("compute-.*", "(Fetch|Write)Size", times(1 / 1024.0), "gives kilobytes"),
            new Departure("legacy-gfx7", "CS(Fetch|Write)Size", times(1 / 1024.0), "gives kilobytes"),
            new Departure("(legacy-)?gfx9", "(VsGs|PostTess)SALUBusy.*", times(4), "has a stray factor of 4"),
            new Departure("(legacy-)?gfx9", "PreTessVALUBusy", times(1 / 4.0), "lacks the factor of 4"),
            new Departure(
                    ".*gfx[789]",
                    "(CS)?LDSBankConflict.*",
                    new Scaled(chip -> chip.get("NUM_CUS") / chip.get("NUM_SIMDS")),
                    "divides by SIMDs"),
            new Departure("(legacy-)?gfx[89]", "CSALUStalledByLDS.*", times(1 / 4.0), "lacks the factor of 4"),
            new Departure(
                    "legacy-gfx10",
                    "CSSALUBusy.*",
                    new Scaled(chip -> chip.get("NUM_SIMDS") / chip.get("NUM_CUS")),
                    "divides by compute units, unlike its current set"),
            new Departure(
                    ".*-gfx7",
                    ".*SALUBusy.*",
                    new Scaled(chip -> chip.get(ENGINES) * 4 * chip.get("NUM_CUS") / chip.get("NUM_SIMDS")),
                    "divides by the compute units of one engine"),
            new Departure(
                    "legacy-gfx[789]",
                    "(CS)?MemUnitStalledCycles",
                    new Scaled(chip -> chip.get(ENGINES)),
                    "leaves the engines added up"),
            new Departure(
                    "legacy-gfx103?",
                    "MemUnitStalledCycles",
                    new Scaled(chip -> chip.get("NUM_SHADER_ARRAYS")),
                    "leaves the arrays added up"),
            new Departure(
                    "legacy-gfx7",
                    "TexUnitBusyCycles",
                    new Scaled(chip -> chip.get(ENGINES)),
                    "leaves the engines added up"),
            new Departure("legacy-gfx8", "PS(Busy|Time)", Kind.ONE_ENGINE_CLAMPED, "clamps, unlike its current set"),
            new Departure("legacy-gfx[78]", "[VHDGPC]S(Busy.*|Time)", Kind.ONE_ENGINE, "leaves the engines added up"),
            new Departure("legacy-gfx103", "[PC]S(Busy.*|Time)", Kind.ONE_ENGINE, "leaves the engines added up"),
            new Departure("legacy-gfx(8|9|103?)", "PostZQuads", Kind.CLAMPED, "clamps, unlike its current set"),
            new Departure("legacy-.*", "L0TagConflict.*", Kind.UNRELATED, "adds up where its current set has max"),
            new Departure(
                    "legacy-.*", "CSWavefrontsLaunched", Kind.UNRELATED, "reads SQ_CS, and SPI in its current set"),
            new Departure("legacy-gfx103?", "CSVALUUtilization", Kind.UNRELATED, "takes any stage's wave size"),
            new Departure("legacy-gfx7", "CSALUStalledByLDS.*", Kind.UNRELATED, "reads every stage's waits"),
            new Departure("legacy-gfx7", "HiZTiles.*", Kind.UNRELATED, "takes culled tiles for accepted ones"),
            new Departure("legacy-gfx7", "PreZQuads.*Count", Kind.UNRELATED, "disagrees with its own percentage"),
            new Departure("gfx12", "PAStalledOnRasterizerCycles", Kind.UNRELATED, "reads another event"));

    sealed interface Relation {}

    /** AMD's value is ours times a factor, which may depend on the chip's constants. */
    record Scaled(ToDoubleFunction<Map<String, Double>> factor) implements Relation {}

    enum Kind implements Relation {
        /** The two agree on a chip with one shader engine. */
        ONE_ENGINE,
        /** The two agree up to 100 percent. */
        CLAMPED,
        /** The two agree on a chip with one shader engine, up to 100 percent. */
        ONE_ENGINE_CLAMPED,
        /** Neither follows from the other. */
        UNRELATED
    }

    /** Returns the first departure that covers a counter of a set. */
    static Optional<Departure> find(String set, String counter) {
        return ALL.stream()
                .filter(departure -> set.matches(departure.sets) && counter.matches(departure.counters))
                .findFirst();
    }

    private static Relation times(double factor) {
        return new Scaled(chip -> factor);
    }
}
