package io.github.gpa4j.gl.internal.intel;

import static org.lwjgl.system.MemoryUtil.memGetDouble;
import static org.lwjgl.system.MemoryUtil.memGetFloat;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memGetLong;

import io.github.gpa4j.Unit;
import io.github.gpa4j.gl.internal.calls.PerfQueryCalls.CounterInfo;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One counter of a metric set.
 *
 * @param offset where its value is in a result
 * @param scale what the driver's value is multiplied by to be in the unit
 * @param max its highest value, or 0
 */
record Metric(String name, Unit unit, int offset, int dataType, int scale, long max) {
    private static final int UINT32 = 0x94F8;
    private static final int UINT64 = 0x94F9;
    private static final int FLOAT = 0x94FA;
    private static final int DOUBLE = 0x94FB;
    private static final int BOOL32 = 0x94FC;

    private static final Pattern MEANINGLESS = Pattern.compile("(?i)|reserved ?\\d*|testcounter.*");
    private static final Pattern STATED_UNIT = Pattern.compile("unit: (\\w+)\\.?$");

    /** Returns the counter, unless it has no meaning, has an unknown type, or lies outside its set's result. */
    static Optional<Metric> of(CounterInfo info, int resultBytes) {
        int size = info.dataType() == UINT64 || info.dataType() == DOUBLE ? Long.BYTES : Integer.BYTES;
        boolean readable = info.dataType() >= UINT32
                && info.dataType() <= BOOL32
                && info.offset() >= 0
                && info.offset() <= resultBytes - size;
        if (!readable || MEANINGLESS.matcher(info.name()).matches()) {
            return Optional.empty();
        }
        Matcher ending = STATED_UNIT.matcher(info.description().toLowerCase(Locale.ROOT));
        String stated = ending.find() ? ending.group(1) : "";
        int scale = stated.equals("us") ? 1000 : 1;
        return Optional.of(
                new Metric(info.name(), unitOf(info, stated), info.offset(), info.dataType(), scale, info.max()));
    }

    /** Returns its value in the result at an address. */
    double valueIn(long result) {
        double value =
                switch (dataType) {
                    // Read as signed: some of the driver's formulas subtract, and noise can take them below zero.
                    case UINT64 -> (double) memGetLong(result + offset);
                    case FLOAT -> memGetFloat(result + offset);
                    case DOUBLE -> memGetDouble(result + offset);
                    default -> (double) Integer.toUnsignedLong(memGetInt(result + offset));
                };
        return scale * value;
    }

    /** The extension has no units. Mesa ends a description with one, and elsewhere the type and the name must do. */
    private static Unit unitOf(CounterInfo info, String stated) {
        boolean fractional = info.dataType() == FLOAT || info.dataType() == DOUBLE;
        if (!stated.isEmpty()) {
            return switch (stated) {
                case "percent" -> Unit.PERCENTAGE;
                case "ns", "us" -> Unit.NANOSECONDS;
                case "cycles" -> Unit.CYCLES;
                case "bytes" -> Unit.BYTES;
                case "hz", "mhz", "gbps" -> Unit.RATIO;
                default -> fractional ? Unit.RATIO : Unit.ITEMS;
            };
        }
        if (fractional) {
            String description = info.description().toLowerCase(Locale.ROOT);
            return info.max() == 100 || description.contains("percent") ? Unit.PERCENTAGE : Unit.RATIO;
        }
        return unitByName(info.name().toLowerCase(Locale.ROOT));
    }

    private static Unit unitByName(String name) {
        if (name.contains("frequency") || name.endsWith(" rate")) {
            return Unit.RATIO;
        } else if (name.contains("time elapsed")) {
            return Unit.NANOSECONDS;
        } else if (name.contains("clocks") || name.contains("cycles")) {
            return Unit.CYCLES;
        }
        return name.contains("byte") || name.contains("throughput") ? Unit.BYTES : Unit.ITEMS;
    }
}
