package io.github.gpa4j.gl.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.MemorySnapshot.Figure;
import io.github.gpa4j.gl.internal.calls.ContextInfo;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The memory extensions as AMD's and NVIDIA's own drivers answer them, against a fake of the GL calls. */
class GpuMemoryTest {
    private static final long MIB = 1 << 20;
    private static final int BUFFERS = 0x87FB;
    private static final int TEXTURES = 0x87FC;
    private static final int RENDERBUFFERS = 0x87FD;
    private static final String ATI = "GL_ATI_meminfo";
    private static final String NVX = "GL_NVX_gpu_memory_info";

    private final FakeGl gl = new FakeGl();

    @Test
    void poolsThatAliasAreCountedOnce() {
        allPools(85 * 1024, 60 * 1024, 500 * 1024, 16 * 1024);

        MemorySnapshot memory = read(ATI);

        assertThat(memory.poolsShared()).isTrue();
        assertThat(memory.bytes(Figure.FREE)).hasValue(85 * MIB);
        assertThat(memory.bytes(Figure.TEXTURE_FREE)).hasValue(85 * MIB);
        assertThat(memory.bytes(Figure.BUFFER_LARGEST_BLOCK)).hasValue(60 * MIB);
        assertThat(memory.bytes(Figure.RENDERBUFFER_AUXILIARY_FREE)).hasValue(500 * MIB);
        assertThat(memory.bytes(Figure.TEXTURE_AUXILIARY_LARGEST_BLOCK)).hasValue(16 * MIB);
        assertThat(memory.bytes(Figure.TOTAL)).isEmpty();
    }

    @Test
    void unequalPoolsHaveNoTotal() {
        allPools(85 * 1024, 1024, 0, 0);
        gl.set(BUFFERS, 20 * 1024, 1024, 0, 0);

        MemorySnapshot memory = read(ATI);

        assertThat(memory.poolsShared()).isFalse();
        assertThat(memory.bytes(Figure.FREE)).isEmpty();
        assertThat(memory.bytes(Figure.BUFFER_FREE)).hasValue(20 * MIB);
    }

    @Test
    void impossibleLargestBlockIsLeftOut() {
        allPools(1024, 2048, 1024, 0);

        MemorySnapshot memory = read(ATI);

        assertThat(memory.bytes(Figure.TEXTURE_FREE)).hasValue(MIB);
        assertThat(memory.bytes(Figure.TEXTURE_LARGEST_BLOCK)).isEmpty();
        assertThat(memory.bytes(Figure.TEXTURE_AUXILIARY_LARGEST_BLOCK)).isEmpty();
    }

    @Test
    void largeCardsFiguresDoNotOverflowAndCanBeSubtracted() {
        totals(80 << 20, 80 << 20, 70 << 20, -5);
        MemorySnapshot before = read(NVX);
        totals(80 << 20, 80 << 20, 69 << 20, -5);

        assertThat(before.bytes(Figure.TOTAL)).hasValue(80L << 30);
        assertThat(before.bytes(Figure.USED)).hasValue(10L << 30);
        assertThat(before.bytes(Figure.EVICTED)).isEmpty();
        assertThat(read(NVX).minus(before).bytes(Figure.FREE)).hasValue(-(1L << 30));
    }

    @ParameterizedTest
    @CsvSource({"-9887704, 100", "0, 0", "100, 101", "100, -1"})
    void impossibleTotalsAreUnavailable(int dedicated, int free) {
        totals(dedicated, dedicated, free, 0);
        allPools(50, 50, 0, 0);

        assertThat(read(NVX, ATI).reason()).contains("impossible");
    }

    @ParameterizedTest
    @ValueSource(ints = {-7, 0})
    void impossiblePoolsAreUnavailable(int kib) {
        allPools(kib, kib, kib, kib);

        assertThat(read(ATI).available()).isFalse();
    }

    @Test
    void driverWithNeitherExtensionIsNotAsked() {
        assertThat(read().reason()).contains(NVX, ATI);
    }

    private void allPools(int... kib) {
        IntStream.of(BUFFERS, TEXTURES, RENDERBUFFERS).forEach(pool -> gl.set(pool, kib));
    }

    private void totals(int dedicated, int total, int free, int evicted) {
        gl.set(0x9047, dedicated);
        gl.set(0x9048, total);
        gl.set(0x9049, free);
        gl.set(0x904B, evicted);
    }

    private MemorySnapshot read(String... extensions) {
        return GpuMemory.read(gl, new ContextInfo("Acme", "Acme 1", "3.3", Set.of(extensions)));
    }
}
