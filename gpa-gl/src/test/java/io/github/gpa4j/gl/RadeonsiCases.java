package io.github.gpa4j.gl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.MemorySnapshot.Figure;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL11C;
import org.lwjgl.opengl.NVXGPUMemoryInfo;

/** The real radeonsi driver. The expected counts are the rule in the header of {@code dev/gpus/counting-gpu.c}. */
class RadeonsiCases extends DesktopContract {
    @Override
    protected Map<String, Long> countsPerUnit() {
        return Map.ofEntries(
                Map.entry("GPUTime", 1_000_000L),
                Map.entry("SamplesPassed", 1000L),
                Map.entry("FragmentShaderInvocations", 1L),
                Map.entry("ClippingOutputPrimitives", 2L),
                Map.entry("ClippingInputPrimitives", 3L),
                Map.entry("VertexShaderInvocations", 4L),
                Map.entry("GeometryShaderInvocations", 5L),
                Map.entry("GeometryShaderPrimitives", 6L),
                Map.entry("PrimitivesSubmitted", 7L),
                Map.entry("VerticesSubmitted", 8L),
                Map.entry("TessControlPatches", 9L),
                Map.entry("TessEvaluationInvocations", 10L),
                Map.entry("ComputeShaderInvocations", 11L));
    }

    @Test
    void memoryIsInBytesAndItsPoolsAreCountedOnce() {
        long videoMemory = 1024L * GL11C.glGetInteger(NVXGPUMemoryInfo.GL_GPU_MEMORY_INFO_DEDICATED_VIDMEM_NVX);
        try (GpaContext gpa = GpaContext.open(GlBackend.current())) {
            MemorySnapshot memory = gpa.memory();

            // The shim reports no usage, so all is free.
            assertThat(memory.bytes(Figure.TOTAL)).hasValue(videoMemory);
            assertThat(memory.bytes(Figure.FREE)).hasValue(videoMemory);
            assertThat(memory.bytes(Figure.TEXTURE_FREE)).hasValue(videoMemory);
            assertThat(memory.bytes(Figure.TEXTURE_LARGEST_BLOCK)).isEmpty();
            assertThat(memory.poolsShared()).isTrue();
            assertThat(gpa.memory().minus(memory).bytes(Figure.USED)).hasValue(0);
        }
    }
}
