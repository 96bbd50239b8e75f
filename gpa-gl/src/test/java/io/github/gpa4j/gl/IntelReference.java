package io.github.gpa4j.gl;

import static org.lwjgl.opengl.INTELPerformanceQuery.GL_PERFQUERY_COUNTER_DATA_FLOAT_INTEL;
import static org.lwjgl.opengl.INTELPerformanceQuery.GL_PERFQUERY_WAIT_INTEL;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.INTELPerformanceQuery;
import org.lwjgl.system.MemoryUtil;

/** Reads Mesa's metric sets by hand, through LWJGL's binding, as the reference for what gpa4j makes of them. */
final class IntelReference {
    private IntelReference() {}

    /** Returns the value of every counter for some work, as {@code set.counter}, under the sets' names in gpa4j. */
    static Map<String, Double> measure(Runnable work) {
        Map<String, Double> values = new HashMap<>();
        Map<String, Integer> firstOfName = new HashMap<>();
        int[] set = new int[1];
        INTELPerformanceQuery.glGetFirstPerfQueryIdINTEL(set);
        for (; set[0] != 0; INTELPerformanceQuery.glGetNextPerfQueryIdINTEL(set[0], set)) {
            ByteBuffer text = BufferUtils.createByteBuffer(256);
            int[] bytes = new int[1];
            int[] counters = new int[1];
            INTELPerformanceQuery.glGetPerfQueryInfoINTEL(set[0], text, bytes, counters, new int[1], new int[1]);
            String name = stringIn(text);
            if (!name.startsWith("Intel_Raw_")) {
                String block = firstOfName.putIfAbsent(name, set[0]) == null ? name : name + "_" + (set[0] - 1);
                ByteBuffer result = run(set[0], bytes[0], work);
                for (int counter = 1; counter <= counters[0]; counter++) {
                    put(values, block, set[0], counter, result);
                }
            }
        }
        return values;
    }

    private static ByteBuffer run(int set, int bytes, Runnable work) {
        int query = INTELPerformanceQuery.glCreatePerfQueryINTEL(set);
        INTELPerformanceQuery.glBeginPerfQueryINTEL(query);
        work.run();
        INTELPerformanceQuery.glEndPerfQueryINTEL(query);
        ByteBuffer result = BufferUtils.createByteBuffer(bytes);
        INTELPerformanceQuery.glGetPerfQueryDataINTEL(query, GL_PERFQUERY_WAIT_INTEL, result, new int[1]);
        INTELPerformanceQuery.glDeletePerfQueryINTEL(query);
        return result;
    }

    private static void put(Map<String, Double> values, String block, int set, int counter, ByteBuffer result) {
        ByteBuffer name = BufferUtils.createByteBuffer(256);
        int[] offset = new int[1];
        int[] type = new int[1];
        INTELPerformanceQuery.glGetPerfCounterInfoINTEL(
                set, counter, name, BufferUtils.createByteBuffer(8), offset, new int[1], new int[1], type, new long[1]);
        values.putIfAbsent(
                block + "." + stringIn(name),
                type[0] == GL_PERFQUERY_COUNTER_DATA_FLOAT_INTEL
                        ? result.getFloat(offset[0])
                        : (double) result.getLong(offset[0]));
    }

    private static String stringIn(ByteBuffer text) {
        return MemoryUtil.memUTF8(MemoryUtil.memAddress(text)).strip();
    }
}
