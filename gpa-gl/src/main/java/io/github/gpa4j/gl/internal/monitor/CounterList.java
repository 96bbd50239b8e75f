package io.github.gpa4j.gl.internal.monitor;

import io.github.gpa4j.gl.internal.calls.MonitorCalls;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The counters that a monitor holds: puts them on monitors and fetches their results, without allocating. */
public final class CounterList {
    /** How far a result may exceed the expected size before it counts as nonsense. */
    private static final int SPARE_WORDS = 1 << 16;

    private final MonitorCalls calls;
    private final Batch[] batches;
    private final ResultRecords records;
    private final int wordLimit;
    private int[] words;

    /**
     * Groups distinct sources into the calls that select them.
     *
     * @param instanceWord whether the driver's records name the instance
     */
    public CounterList(MonitorCalls calls, List<CounterAddress> sources, boolean instanceWord) {
        this.calls = calls;
        Map<List<Integer>, List<CounterAddress>> byInstance = new LinkedHashMap<>();
        for (CounterAddress source : sources) {
            byInstance
                    .computeIfAbsent(List.of(source.group(), source.instance()), key -> new ArrayList<>())
                    .add(source);
        }
        batches = byInstance.values().stream().map(Batch::of).toArray(Batch[]::new);
        records = new ResultRecords(sources, instanceWord);
        words = new int[records.expectedWords()];
        wordLimit = words.length + SPARE_WORDS;
    }

    /** Adds the counters to a monitor, or takes them off it. */
    public void select(int monitor, boolean enable) {
        for (Batch batch : batches) {
            calls.select(monitor, enable, batch.group, batch.instance, batch.counters);
        }
    }

    /** Discards the result of a monitor that holds these counters. */
    public void discardResult(int monitor) {
        Batch first = batches[0];
        calls.select(monitor, false, first.group, first.instance, first.counters);
        calls.select(monitor, true, first.group, first.instance, first.counters);
    }

    /** Returns the result of a monitor that is available. It is valid until the next call. */
    public ResultRecords fetch(int monitor) {
        // Mesa ignores the size that it is offered, so the buffer must hold what the driver says it has.
        int bytes = calls.resultBytes(monitor);
        long needed = (bytes + 3L) / Integer.BYTES;
        if (needed <= 0 || needed > wordLimit) {
            records.reject("the driver gave its result an impossible size");
            return records;
        }
        if (needed > words.length) {
            words = new int[(int) needed];
        }
        calls.result(monitor, words);
        records.parse(words, bytes);
        return records;
    }

    private record Batch(int group, int instance, int[] counters) {
        static Batch of(List<CounterAddress> sources) {
            CounterAddress first = sources.get(0);
            int[] counters = sources.stream().mapToInt(CounterAddress::counter).toArray();
            return new Batch(first.group(), first.instance(), counters);
        }
    }
}
