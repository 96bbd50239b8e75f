package io.github.gpa4j.gl.internal.query;

import io.github.gpa4j.gl.internal.calls.ContextInfo;
import io.github.gpa4j.gl.internal.calls.Gl;
import io.github.gpa4j.spi.Query;
import org.jspecify.annotations.Nullable;

/** The GL targets of the counting queries, and which of them a context has. */
public final class QueryTargets {
    static final int SAMPLES_PASSED = 0x8914;

    private static final int ANY_SAMPLES_PASSED = 0x8C2F;
    private static final int ANY_SAMPLES_PASSED_CONSERVATIVE = 0x8D6A;

    private QueryTargets() {}

    /** Returns the target that counts a query between a begin and an end, or 0 if GL has none. */
    static int of(Query query) {
        return switch (query) {
            case TIME -> Gl.TIME_ELAPSED;
            case VERTICES_SUBMITTED -> 0x82EE;
            case PRIMITIVES_SUBMITTED -> 0x82EF;
            case VERTEX_SHADER_INVOCATIONS -> 0x82F0;
            case TESS_CONTROL_PATCHES -> 0x82F1;
            case TESS_EVALUATION_INVOCATIONS -> 0x82F2;
            case GEOMETRY_SHADER_INVOCATIONS -> 0x887F;
            case GEOMETRY_SHADER_PRIMITIVES -> 0x82F3;
            case FRAGMENT_SHADER_INVOCATIONS -> 0x82F4;
            case COMPUTE_SHADER_INVOCATIONS -> 0x82F5;
            case CLIPPING_INPUT_PRIMITIVES -> 0x82F6;
            case CLIPPING_OUTPUT_PRIMITIVES -> 0x82F7;
            case SAMPLES_PASSED -> SAMPLES_PASSED;
            case QUEUED_TIME, START_DELAY -> 0;
        };
    }

    /** Returns the other targets that cannot be active together with this one: all occlusion queries share a slot. */
    static int[] rivals(int target, ContextInfo info) {
        if (target != SAMPLES_PASSED || !info.desktop(33, "GL_ARB_occlusion_query2")) {
            return new int[0];
        }
        return info.desktop(43, "GL_ARB_ES3_compatibility")
                ? new int[] {ANY_SAMPLES_PASSED, ANY_SAMPLES_PASSED_CONSERVATIVE}
                : new int[] {ANY_SAMPLES_PASSED};
    }

    /** Returns why a query other than time cannot be read, or null if it can. */
    public static @Nullable String whyLacking(Query query, Gl gl, ContextInfo info) {
        // Asking about a target that the context does not know would raise a GL error.
        String unadvertised = whyUnadvertised(query, info);
        if (unadvertised != null) {
            return unadvertised;
        }
        if (!gl.has(Gl.Calls.QUERIES)) {
            return "the driver advertises queries, but lacks their entry points";
        }
        return gl.queryInteger(of(query), Gl.QUERY_COUNTER_BITS) > 0 ? null : "the driver's counter for it has 0 bits";
    }

    private static @Nullable String whyUnadvertised(Query query, ContextInfo info) {
        if (of(query) == 0) {
            return "only an OpenCL queue reports it";
        }
        if (info.es) {
            return "OpenGL ES has no query that counts it";
        }
        if (query == Query.SAMPLES_PASSED) {
            return info.desktop(15) ? null : "it needs OpenGL 1.5";
        }
        if (!info.desktop(46, "GL_ARB_pipeline_statistics_query")) {
            return "it needs OpenGL 4.6 or GL_ARB_pipeline_statistics_query";
        }
        return switch (query) {
            case TESS_CONTROL_PATCHES, TESS_EVALUATION_INVOCATIONS ->
                info.desktop(40, "GL_ARB_tessellation_shader") ? null : "the context has no tessellation shaders";
            case GEOMETRY_SHADER_INVOCATIONS, GEOMETRY_SHADER_PRIMITIVES ->
                info.desktop(32) ? null : "the context has no geometry shaders";
            case COMPUTE_SHADER_INVOCATIONS ->
                info.desktop(43, "GL_ARB_compute_shader") ? null : "the context has no compute shaders";
            default -> null;
        };
    }
}
