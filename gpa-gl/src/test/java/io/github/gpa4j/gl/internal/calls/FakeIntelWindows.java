package io.github.gpa4j.gl.internal.calls;

import com.sun.jna.Callback;
import com.sun.jna.CallbackReference;
import com.sun.jna.Pointer;
import io.github.gpa4j.gl.internal.FakeGl;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.lwjgl.system.MemoryUtil;

/**
 * The native functions of Intel's Windows driver, as its specification and public reports describe them. Ids start at
 * 258 and have gaps, one raises an error, all five data types occur, no description ends in a unit, and a result comes
 * only after a flush.
 */
final class FakeIntelWindows extends FakeGl {
    static final int MAX_QUERIES = 100;

    private static final int INVALID_VALUE = 0x501;
    private static final int OUT_OF_MEMORY = 0x505;
    private static final int RESET_NOTIFICATION_STRATEGY = 0x8256;
    private static final int QUERY_BUFFER_BINDING = 0x9193;
    private static final int UINT32 = 0x94F8;
    private static final int UINT64 = 0x94F9;
    private static final int FLOAT = 0x94FA;
    private static final int DOUBLE = 0x94FB;
    private static final int BOOL32 = 0x94FC;

    private static final int RAW_SET = 258;
    private static final int PRIVATE_SET = 259;
    private static final int BASIC_SET = 516;
    private static final List<Integer> IDS = List.of(RAW_SET, PRIVATE_SET, BASIC_SET);

    /** Each has eight bytes of a result, and gives its value in every query. */
    private static final List<FakeMetric> METRICS = List.of(
            new FakeMetric("GPU Time Elapsed", "How long it took.", UINT64, 0, 5e9),
            new FakeMetric("GPU Core Clocks", "How many clocks it took.", UINT64, 0, 6e9),
            new FakeMetric("GPU Busy", "How much of it had work.", FLOAT, 100, 50),
            new FakeMetric("EU Active", "The percentage of it that ran shaders.", DOUBLE, 0, 12.5),
            new FakeMetric("VS Threads Dispatched", "Vertex threads.", UINT32, 0, 3e9),
            new FakeMetric("GTI Read Throughput", "What came from memory.", UINT64, 0, 4096),
            new FakeMetric("Report Lost", "Whether one was lost.", BOOL32, 0, 1));

    final Deque<Integer> errors = new ArrayDeque<>();
    /** For each query that exists, whether its result can be had. */
    final Map<Integer, Boolean> queries = new HashMap<>();

    private final Map<String, Callback> functions = new HashMap<>();
    private int lastQuery;

    FakeIntelWindows() {
        set(RESET_NOTIFICATION_STRATEGY, 0);
        set(QUERY_BUFFER_BINDING, 0);
        functions.put("glGetFirstPerfQueryIdINTEL", (OfPointer) id -> id.setInt(0, RAW_SET));
        functions.put("glGetNextPerfQueryIdINTEL", (OfIdAndPointer)
                (id, next) -> next.setInt(0, id == BASIC_SET ? 0 : IDS.get(IDS.indexOf(id) + 1)));
        functions.put("glGetPerfQueryInfoINTEL", (SetInfo) this::describeSet);
        functions.put("glGetPerfCounterInfoINTEL", (CounterInfo) FakeIntelWindows::describeCounter);
        functions.put("glCreatePerfQueryINTEL", (OfIdAndPointer) (set, query) -> {
            if (queries.size() == MAX_QUERIES) {
                errors.add(OUT_OF_MEMORY);
                return;
            }
            query.setInt(0, set == BASIC_SET ? ++lastQuery : 0);
            queries.put(query.getInt(0), false);
        });
        functions.put("glDeletePerfQueryINTEL", (OfId) queries::remove);
        functions.put("glBeginPerfQueryINTEL", (OfId) query -> {});
        functions.put("glEndPerfQueryINTEL", (OfId) query -> queries.put(query, false));
        functions.put("glGetPerfQueryDataINTEL", (Data) this::writeResult);
        functions.put("glFenceSync", (Fence) (condition, flags) -> new Pointer(1));
        functions.put("glClientWaitSync", (Wait) (fence, flags, timeout) -> 0x911A);
        functions.put("glDeleteSync", (OfPointer) fence -> {});
    }

    @Override
    public PerfQueryCalls perfQueryCalls() {
        return new PerfQueryCalls(new FunctionTable(name -> Pointer.nativeValue(CallbackReference.getFunctionPointer(
                functions.get(MemoryUtil.memASCII(MemoryUtil.memAddress(name)))))));
    }

    @Override
    public void flush() {
        queries.replaceAll((query, ready) -> true);
    }

    @Override
    public boolean reportsErrors() {
        return true;
    }

    @Override
    public int takeError() {
        return errors.isEmpty() ? 0 : errors.remove();
    }

    private void describeSet(int id, int room, Pointer name, Pointer bytes, Pointer count, Pointer live, Pointer caps) {
        if (id == PRIVATE_SET || Stream.of(name, bytes, count, live, caps).anyMatch(Objects::isNull)) {
            errors.add(INVALID_VALUE);
            return;
        }
        name.setString(0, id == RAW_SET ? "Intel_Raw_Hardware_Counters_Set_0_Query" : "Render Metrics Basic Gen12");
        bytes.setInt(0, METRICS.size() * Long.BYTES);
        count.setInt(0, METRICS.size());
        live.setInt(0, 0);
        caps.setInt(0, 0);
    }

    private static void describeCounter(
            int set,
            int counter,
            int nameRoom,
            Pointer name,
            int textRoom,
            Pointer text,
            Pointer offset,
            Pointer size,
            Pointer type,
            Pointer dataType,
            Pointer max) {
        FakeMetric metric = METRICS.get(counter - 1);
        name.setString(0, metric.name());
        text.setString(0, metric.text());
        offset.setInt(0, (counter - 1) * Long.BYTES);
        size.setInt(0, metric.dataType() == UINT64 || metric.dataType() == DOUBLE ? Long.BYTES : Integer.BYTES);
        type.setInt(0, 0x94F0);
        dataType.setInt(0, metric.dataType());
        max.setLong(0, metric.max());
    }

    private void writeResult(int query, int flags, int room, Pointer data, Pointer written) {
        if (!queries.get(query) || room < METRICS.size() * Long.BYTES) {
            return;
        }
        for (int i = 0; i < METRICS.size(); i++) {
            long offset = (long) i * Long.BYTES;
            double value = METRICS.get(i).value();
            // The filling shows up in a value that is read too wide.
            data.setLong(offset, -1);
            switch (METRICS.get(i).dataType()) {
                case UINT64 -> data.setLong(offset, (long) value);
                case FLOAT -> data.setFloat(offset, (float) value);
                case DOUBLE -> data.setDouble(offset, value);
                default -> data.setInt(offset, (int) (long) value);
            }
        }
        written.setInt(0, METRICS.size() * Long.BYTES);
    }

    private record FakeMetric(String name, String text, int dataType, long max, double value) {}

    public interface OfId extends Callback {
        void invoke(int id);
    }

    public interface OfPointer extends Callback {
        void invoke(Pointer pointer);
    }

    public interface OfIdAndPointer extends Callback {
        void invoke(int id, Pointer pointer);
    }

    public interface SetInfo extends Callback {
        void invoke(int id, int room, Pointer name, Pointer bytes, Pointer count, Pointer live, Pointer caps);
    }

    public interface CounterInfo extends Callback {
        void invoke(
                int set,
                int counter,
                int nameRoom,
                Pointer name,
                int textRoom,
                Pointer text,
                Pointer offset,
                Pointer size,
                Pointer type,
                Pointer dataType,
                Pointer max);
    }

    public interface Data extends Callback {
        void invoke(int query, int flags, int room, Pointer data, Pointer written);
    }

    public interface Fence extends Callback {
        Pointer invoke(int condition, int flags);
    }

    public interface Wait extends Callback {
        int invoke(Pointer fence, int flags, long timeout);
    }
}
