package io.github.gpa4j.spi;

import io.github.gpa4j.Unit;
import org.jspecify.annotations.Nullable;

/** The portable raw counters. Their names and units stand here so that enabling one parses no definition file. */
public enum Query implements RawCounter {
    /** Given through {@link Readings#timestamp} or {@link Readings#duration}. */
    TIME("GPUTime", Unit.NANOSECONDS),
    VERTICES_SUBMITTED("VerticesSubmitted", Unit.ITEMS),
    PRIMITIVES_SUBMITTED("PrimitivesSubmitted", Unit.ITEMS),
    VERTEX_SHADER_INVOCATIONS("VertexShaderInvocations", Unit.ITEMS),
    TESS_CONTROL_PATCHES("TessControlPatches", Unit.ITEMS),
    TESS_EVALUATION_INVOCATIONS("TessEvaluationInvocations", Unit.ITEMS),
    GEOMETRY_SHADER_INVOCATIONS("GeometryShaderInvocations", Unit.ITEMS),
    GEOMETRY_SHADER_PRIMITIVES("GeometryShaderPrimitives", Unit.ITEMS),
    FRAGMENT_SHADER_INVOCATIONS("FragmentShaderInvocations", Unit.ITEMS),
    COMPUTE_SHADER_INVOCATIONS("ComputeShaderInvocations", Unit.ITEMS),
    CLIPPING_INPUT_PRIMITIVES("ClippingInputPrimitives", Unit.ITEMS),
    CLIPPING_OUTPUT_PRIMITIVES("ClippingOutputPrimitives", Unit.ITEMS),
    SAMPLES_PASSED("SamplesPassed", Unit.ITEMS),
    /** From enqueueing a command to its submission to the device. */
    QUEUED_TIME("QueuedTime", Unit.NANOSECONDS),
    /** From a command's submission to its start. */
    START_DELAY("StartDelay", Unit.NANOSECONDS);

    private final String counterName;
    private final Unit unit;

    Query(String counterName, Unit unit) {
        this.counterName = counterName;
        this.unit = unit;
    }

    /** Returns the query with this counter name in any letter case, or null. */
    public static @Nullable Query named(String name) {
        for (Query query : values()) {
            if (query.counterName.equalsIgnoreCase(name)) {
                return query;
            }
        }
        return null;
    }

    @Override
    public String counterName() {
        return counterName;
    }

    @Override
    public int readingCount() {
        return 1;
    }

    /** Returns the unit of its readings. */
    public Unit unit() {
        return unit;
    }

    /** Returns whether it is a time, which reading hardware counters beside it spoils. */
    public boolean isTime() {
        return unit == Unit.NANOSECONDS;
    }

    /** Returns whether reading it can break the application's own queries, so that no pattern may enable it. */
    public boolean clashes() {
        return this == SAMPLES_PASSED;
    }
}
