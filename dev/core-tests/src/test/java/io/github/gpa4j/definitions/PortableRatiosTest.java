package io.github.gpa4j.definitions;

import org.junit.jupiter.api.Test;

class PortableRatiosTest {
    @Test
    void anIndexedQuadSharesTwoOfItsVertices() {
        Work.on("gfx103")
                .count("VerticesSubmitted", 6)
                .count("PrimitivesSubmitted", 2)
                .count("VertexShaderInvocations", 4)
                .gives("VerticesPerPrimitive", 3)
                .gives("ShadedVerticesPerPrimitive", 2)
                .gives("VertexReuse", 1.5);
    }

    @Test
    void generatedGeometryIsTakenPerInput() {
        Work.on("gfx103")
                .count("TessControlPatches", 5)
                .count("TessEvaluationInvocations", 15)
                .count("GeometryShaderInvocations", 4)
                .count("GeometryShaderPrimitives", 8)
                .gives("TessVerticesPerPatch", 3)
                .gives("GeometryAmplification", 2);
    }

    @Test
    void fragmentsAreTakenPerSurvivingPrimitive() {
        Work.on("gfx103")
                .count("ClippingInputPrimitives", 8)
                .count("ClippingOutputPrimitives", 2)
                .count("FragmentShaderInvocations", 4096)
                .count("SamplesPassed", 2048)
                .gives("ClippingSurvival", 0.25)
                .gives("FragmentsPerPrimitive", 2048)
                .gives("SamplesPerFragment", 0.5);
    }

    @Test
    void nothingDrawnLeavesRatiosUndefined() {
        Work.on("gfx103").leavesUndefined("VerticesPerPrimitive", "VertexReuse", "FragmentsPerPrimitive");
    }
}
