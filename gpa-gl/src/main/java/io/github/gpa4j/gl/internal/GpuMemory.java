package io.github.gpa4j.gl.internal;

import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.MemorySnapshot.Figure;
import io.github.gpa4j.gl.internal.calls.ContextInfo;
import io.github.gpa4j.gl.internal.calls.Gl;
import io.github.gpa4j.spi.MemoryFigures;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Reads {@code GL_NVX_gpu_memory_info} and {@code GL_ATI_meminfo}, and keeps the figures that can be believed. */
final class GpuMemory {
    private static final int DEDICATED = 0x9047;
    private static final int TOTAL_AVAILABLE = 0x9048;
    private static final int CURRENT_AVAILABLE = 0x9049;
    private static final int EVICTED = 0x904B;
    private static final long KIB = 1024;
    /** Other programs allocate between our three calls, so pools whose sizes differ by this share are still one. */
    private static final double SAME_POOL_TOLERANCE = 0.01;

    private static final List<Pool> POOLS = List.of(
            new Pool(
                    0x87FB,
                    Figure.BUFFER_FREE,
                    Figure.BUFFER_LARGEST_BLOCK,
                    Figure.BUFFER_AUXILIARY_FREE,
                    Figure.BUFFER_AUXILIARY_LARGEST_BLOCK),
            new Pool(
                    0x87FC,
                    Figure.TEXTURE_FREE,
                    Figure.TEXTURE_LARGEST_BLOCK,
                    Figure.TEXTURE_AUXILIARY_FREE,
                    Figure.TEXTURE_AUXILIARY_LARGEST_BLOCK),
            new Pool(
                    0x87FD,
                    Figure.RENDERBUFFER_FREE,
                    Figure.RENDERBUFFER_LARGEST_BLOCK,
                    Figure.RENDERBUFFER_AUXILIARY_FREE,
                    Figure.RENDERBUFFER_AUXILIARY_LARGEST_BLOCK));

    private final Gl gl;
    private final ContextInfo info;
    private final Map<Figure, Long> figures = new EnumMap<>(Figure.class);
    private boolean poolsShared;

    private GpuMemory(Gl gl, ContextInfo info) {
        this.gl = gl;
        this.info = info;
    }

    static MemorySnapshot read(Gl gl, ContextInfo info) {
        if (info.isLlvmpipe()) {
            // Mesa 25 has both extensions and answers from uninitialised memory, which can pass any check by chance.
            return MemoryFigures.unavailable("llvmpipe renders on the CPU and has no video memory to report");
        }
        boolean nvx = info.has("GL_NVX_gpu_memory_info");
        boolean ati = info.has("GL_ATI_meminfo");
        if (!nvx && !ati) {
            return MemoryFigures.unavailable("the driver has neither GL_NVX_gpu_memory_info nor GL_ATI_meminfo");
        }
        GpuMemory memory = new GpuMemory(gl, info);
        // Both extensions draw on one source, so nonsense from either discredits the other.
        boolean believable = (!nvx || memory.readTotals()) && (!ati || memory.readPools());
        return believable
                ? new MemoryFigures(memory.figures, memory.poolsShared, "")
                : MemoryFigures.unavailable(
                        "the driver's memory figures are impossible, such as more free than there is");
    }

    private boolean readTotals() {
        long dedicated = gl.integer(DEDICATED);
        long free = gl.integer(CURRENT_AVAILABLE);
        if (dedicated <= 0 || free < 0 || free > dedicated) {
            return false;
        }
        put(Figure.TOTAL, dedicated);
        put(Figure.FREE, free);
        put(Figure.USED, dedicated - free);
        long withAuxiliary = gl.integer(TOTAL_AVAILABLE);
        if (withAuxiliary >= dedicated) {
            put(Figure.TOTAL_WITH_AUXILIARY, withAuxiliary);
        }
        // A running total, which outgrows GL's 31 bits on a machine that has been up for long.
        long evicted = gl.integer(EVICTED);
        if (evicted >= 0) {
            put(Figure.EVICTED, evicted);
        }
        return true;
    }

    private boolean readPools() {
        long least = Long.MAX_VALUE;
        long most = 0;
        boolean anything = figures.containsKey(Figure.TOTAL);
        for (Pool pool : POOLS) {
            int[] kib = gl.integers(pool.name());
            if (kib[0] < 0 || kib[2] < 0) {
                return false;
            }
            putFree(pool.free(), kib[0], pool.largest(), kib[1]);
            putFree(pool.auxiliaryFree(), kib[2], pool.auxiliaryLargest(), kib[3]);
            least = Math.min(least, kib[0]);
            most = Math.max(most, kib[0]);
            anything |= kib[0] > 0 || kib[2] > 0;
        }
        poolsShared = info.isMesa() || most - least <= SAME_POOL_TOLERANCE * most;
        // Unequal pools may still overlap, by an amount that the extension does not give, so they have no total.
        if (poolsShared) {
            figures.putIfAbsent(Figure.FREE, least * KIB);
        }
        return anything;
    }

    private void putFree(Figure free, long freeKib, Figure largest, long largestKib) {
        put(free, freeKib);
        // Mesa does not know the largest block, and repeats the free total in its place.
        if (!info.isMesa() && largestKib <= freeKib && largestKib >= Math.min(1, freeKib)) {
            put(largest, largestKib);
        }
    }

    private void put(Figure figure, long kib) {
        figures.put(figure, kib * KIB);
    }

    private record Pool(int name, Figure free, Figure largest, Figure auxiliaryFree, Figure auxiliaryLargest) {}
}
