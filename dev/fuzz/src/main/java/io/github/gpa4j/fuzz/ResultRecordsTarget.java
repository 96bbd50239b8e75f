package io.github.gpa4j.fuzz;

import io.github.gpa4j.gl.internal.calls.ValueType;
import io.github.gpa4j.gl.internal.monitor.CounterAddress;
import io.github.gpa4j.gl.internal.monitor.ResultRecords;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;

/** Parses what a driver might write as a monitor's result. A reading must get a number or a reason, never both. */
public final class ResultRecordsTarget {
    private static final List<CounterAddress> SOURCES = List.of(
            new CounterAddress(0, 0, 0, ValueType.UINT64),
            new CounterAddress(0, 0, 1, ValueType.UINT32),
            new CounterAddress(1, 0, 0, ValueType.FLOAT),
            new CounterAddress(1, 0, -1, ValueType.PERCENTAGE),
            new CounterAddress(-1, 0, 7, ValueType.UINT64));
    private static final List<ResultRecords> PARSERS =
            List.of(new ResultRecords(SOURCES, false), new ResultRecords(SOURCES, true));

    private ResultRecordsTarget() {}

    /** Tries one input, whose first word is the number of bytes that the driver claims to have written. */
    public static void fuzzerTestOneInput(byte[] bytes) {
        IntBuffer input = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        int bytesWritten = input.hasRemaining() ? input.get() : 0;
        int[] words = new int[input.remaining()];
        input.get(words);
        for (ResultRecords parser : PARSERS) {
            parser.parse(words, bytesWritten);
            for (int reading = 0; reading < SOURCES.size(); reading++) {
                boolean read = parser.fault(reading) == null;
                int counter = SOURCES.get(reading).counter();
                boolean named = Arrays.stream(words)
                        .limit(Math.max(0, bytesWritten / Integer.BYTES))
                        .anyMatch(word -> word == counter);
                if (read != Double.isFinite(parser.value(reading)) || (read && !named)) {
                    throw new AssertionError(SOURCES.get(reading) + " was read as " + parser.value(reading));
                }
            }
        }
    }
}
