package io.github.gpa4j.gl;

import java.util.Map;

/** The contract on zink, which turns GL's queries into Vulkan's, over lavapipe. */
class ZinkCases extends DesktopContract {
    @Override
    protected Map<String, Long> countsPerUnit() {
        return Map.of(
                "VerticesSubmitted", 3L,
                "PrimitivesSubmitted", 1L,
                "VertexShaderInvocations", 3L,
                "ClippingInputPrimitives", 1L,
                "SamplesPassed", 64L * 64);
    }
}
