package io.github.gpa4j.gl.internal.intel;

import io.github.gpa4j.gl.internal.calls.PerfQueryCalls.CounterInfo;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;

/** Reads a counter from a result, wherever the driver says it is. No byte outside the result may be touched. */
public final class IntelRecordsTarget {
    private static final int HEADER_BYTES = 16;
    private static final int MAX_RESULT_BYTES = 4096;
    private static final ByteBuffer RESULT = BufferUtils.createByteBuffer(MAX_RESULT_BYTES);

    private IntelRecordsTarget() {}

    /** Tries one input: an offset, a type and a maximum, and then bytes that are both the texts and the result. */
    public static void fuzzerTestOneInput(byte[] bytes) {
        int length = bytes.length - HEADER_BYTES;
        if (length < 0 || length > MAX_RESULT_BYTES) {
            return;
        }
        ByteBuffer input = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        String[] texts = (new String(bytes, HEADER_BYTES, length, StandardCharsets.UTF_8) + "\n").split("\n", -1);
        CounterInfo info = new CounterInfo(texts[0], texts[1], input.getInt(), input.getInt(), input.getLong());
        RESULT.clear().put(input).flip();
        Metric.of(info, length).ifPresent(metric -> {
            // The buffer checks its bounds, which the product's read by address does not.
            double expected = metric.scale() * stated(info);
            double value = metric.valueIn(MemoryUtil.memAddress0(RESULT));
            if (Double.compare(value, expected) != 0) {
                throw new AssertionError(info + " was read as " + value + ", not " + expected);
            }
        });
    }

    /** The types are the extension's {@code PERFQUERY_COUNTER_DATA} constants. */
    private static double stated(CounterInfo info) {
        return switch (info.dataType()) {
            case 0x94F8, 0x94FC -> (double) Integer.toUnsignedLong(RESULT.getInt(info.offset()));
            case 0x94F9 -> (double) RESULT.getLong(info.offset());
            case 0x94FA -> RESULT.getFloat(info.offset());
            case 0x94FB -> RESULT.getDouble(info.offset());
            default -> throw new AssertionError(info + " has no known type, yet it was accepted.");
        };
    }
}
