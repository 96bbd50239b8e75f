package io.github.gpa4j.gl.internal.monitor.dialect;

import io.github.gpa4j.spi.Hardware;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers the figures that AMD formulas use. The device table's come first, and what a driver tells replaces them. */
final class AmdConstants {
    static final String ENGINES = "NUM_SHADER_ENGINES";
    static final String ARRAYS = "NUM_SHADER_ARRAYS";
    static final String UNITS = "NUM_CUS";
    static final String SIMDS = "NUM_SIMDS";
    static final String PRIMITIVE_PIPES = "NUM_PRIM_PIPES";

    private final Map<String, Double> usual;
    private final Map<String, Hardware.Constant> constants;

    /** Starts from the table, whose sizes are guesses because a card can be a cut-down chip. */
    AmdConstants(AmdBlocks chip) {
        usual = chip.constants();
        constants = chip.layout().usualFigures(usual);
        constants.putIfAbsent("SU_CLOCKS_PRIM", new Hardware.Constant(1, null));
    }

    /** Returns the table's figure, or 0 if it has none. */
    int usual(String name) {
        return usual.getOrDefault(name, 0.0).intValue();
    }

    /** Returns the table's figure for each of something, or the fallback if it lacks either. */
    int usualPer(String name, String each, int fallback) {
        return usual(each) > 0 && usual(name) >= usual(each) ? usual(name) / usual(each) : fallback;
    }

    /** Sets a figure, unless it is 0, which stands for unknown. */
    void put(String name, int value, @Nullable String guess) {
        if (value > 0) {
            constants.put(name, new Hardware.Constant(value, guess));
        }
    }

    Map<String, Hardware.Constant> toMap() {
        return constants;
    }
}
