package io.github.gpa4j.internal.shared.text;

import static java.util.Map.entry;

import java.util.Collection;
import java.util.Map;

/** Guesses which counter was meant by a name that no counter has. */
public final class CounterHints {
    /** RenderDoc's generic counters, by the names in its API and in its window, in lower case and without spaces. */
    private static final Map<String, String> RENDERDOC = Map.ofEntries(
            entry("gpuduration", "GPUTime"),
            entry("eventgpuduration", "GPUTime"),
            entry("inputverticesread", "VerticesSubmitted"),
            entry("iaprimitives", "PrimitivesSubmitted"),
            entry("inputprimitives", "PrimitivesSubmitted"),
            entry("gsprimitives", "GeometryShaderPrimitives"),
            entry("rasterizerinvocations", "ClippingInputPrimitives"),
            entry("rasterizedprimitives", "ClippingOutputPrimitives"),
            entry("sampleswritten", "SamplesPassed"),
            entry("samplespassed", "SamplesPassed"),
            entry("vsinvocations", "VertexShaderInvocations"),
            entry("hsinvocations", "TessControlPatches"),
            entry("tcsinvocations", "TessControlPatches"),
            entry("dsinvocations", "TessEvaluationInvocations"),
            entry("tesinvocations", "TessEvaluationInvocations"),
            entry("gsinvocations", "GeometryShaderInvocations"),
            entry("psinvocations", "FragmentShaderInvocations"),
            entry("fsinvocations", "FragmentShaderInvocations"),
            entry("csinvocations", "ComputeShaderInvocations"));

    private CounterHints() {}

    /** Like {@link Names#suggestion}, but also knows what RenderDoc calls the portable counters. */
    public static String suggestion(String name, Collection<String> candidates) {
        String ours = RENDERDOC.get(Names.key(name).replace(" ", ""));
        return ours == null ? Names.suggestion(name, candidates) : "; that is RenderDoc's name for '" + ours + "'.";
    }
}
