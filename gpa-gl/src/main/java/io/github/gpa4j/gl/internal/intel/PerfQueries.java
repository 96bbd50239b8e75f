package io.github.gpa4j.gl.internal.intel;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.gl.internal.calls.ErrorScope;
import io.github.gpa4j.gl.internal.calls.Gl;
import io.github.gpa4j.gl.internal.calls.PerfQueryCalls;
import io.github.gpa4j.gl.internal.spans.CounterExtension;
import io.github.gpa4j.gl.internal.spans.SpanSource;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Catalog;
import io.github.gpa4j.spi.Coverage;
import io.github.gpa4j.spi.DeviceFacts;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.Limits;
import io.github.gpa4j.spi.PassRequest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;

/** Hardware counters through {@code GL_INTEL_performance_query}. Each metric set is a block, and a pass reads one. */
public final class PerfQueries implements CounterExtension {
    /** The extension's name. */
    public static final String EXTENSION = "GL_INTEL_performance_query";

    private static final String HIDDEN = "Linux hides Intel's hardware counters from ordinary users; run"
            + " 'sudo sysctl dev.i915.perf_stream_paranoid=0' (with the xe kernel driver,"
            + " 'sudo sysctl dev.xe.observation_paranoid=0') and start the program again. If that is set already, this"
            + " Mesa is too old for the GPU";

    private final Gl gl;
    private final DeviceFacts device;
    private final PerfQueryCalls calls;
    private final CounterStream stream;
    private final Map<String, MetricSet> setsByBlock = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Set<MetricSet> tried = new HashSet<>();
    private boolean closed;

    /** Opens on the current context, without yet asking the driver for its sets. */
    public PerfQueries(Gl gl, DeviceFacts device) {
        this.gl = gl;
        this.device = device;
        calls = gl.perfQueryCalls();
        stream = CounterStream.join(gl, calls);
    }

    @Override
    public Hardware hardware(Catalog catalog) {
        if (!calls.missing().isEmpty()) {
            return Hardware.none(
                    "the driver lacks " + String.join(", ", calls.missing()) + ", which " + EXTENSION + " needs");
        }
        try (ErrorScope errors = new ErrorScope(gl)) {
            Map<MetricSet, String> blockNames = new HashMap<>();
            List<MetricSet> sets = readSets(blockNames);
            // The sets that Windows keeps private have raised errors, which a trial would take for the application's.
            errors.takeError();
            List<MetricSet> exclusive =
                    sets.stream().filter(set -> set.exclusive).toList();
            Optional<Catalog.Chip> chip = catalog.identify(device);
            String family = chip.map(Catalog.Chip::family).orElseGet(() -> familyOf(exclusive));
            String absence = absence(exclusive);
            Set<String> listed = new HashSet<>();
            List<Block> blocks = sets.stream()
                    .filter(set -> absence.isEmpty() || !set.exclusive)
                    .map(set -> block(set, Objects.requireNonNull(blockNames.get(set)), listed, exclusive))
                    .toList();
            Map<String, Hardware.Constant> constants = new HashMap<>();
            chip.ifPresent(known -> known.constants()
                    .forEach((name, value) -> constants.put(name, new Hardware.Constant(value, null))));
            return new Hardware(family, chip.map(Catalog.Chip::name).orElse(null), blocks, constants, absence);
        }
    }

    /** Returns the sets, the basic one first: a name that several have is read from the first, so most share a pass. */
    private List<MetricSet> readSets(Map<MetricSet, String> blockNames) {
        List<MetricSet> sets = new ArrayList<>();
        List<Integer> ids = calls.setIds();
        for (int place = 0; place < ids.size(); place++) {
            MetricSet set = MetricSet.read(calls, ids.get(place)).orElse(null);
            if (set != null) {
                String name = setsByBlock.containsKey(set.name) ? set.name + "_" + place : set.name;
                setsByBlock.put(name, set);
                blockNames.put(set, name);
                sets.add(set);
            }
        }
        sets.sort(Comparator.comparing(set -> !set.basic()));
        return sets;
    }

    private String absence(List<MetricSet> exclusive) {
        if (exclusive.isEmpty()) {
            return device.driver().contains("Mesa") ? HIDDEN : "the driver lists no metric sets through " + EXTENSION;
        }
        return stream.available(exclusive) ? "" : CounterStream.REFUSED;
    }

    /** Intel's drivers name a chip in too many ways, but each generation has its own words for its counters. */
    private static String familyOf(List<MetricSet> sets) {
        if (isXe2(sets)) {
            return "intel-xe2";
        }
        return firstHas(sets, "XVE Active") ? "intel-xe-hpg" : "intel-gen";
    }

    private static boolean isXe2(List<MetricSet> sets) {
        return firstHas(sets, "GPU Memory Byte Read");
    }

    /** Only the basic set is asked, since special ones borrow the names of later generations. */
    private static boolean firstHas(List<MetricSet> sets, String metric) {
        return sets.stream().limit(1).anyMatch(set -> set.metric(metric).isPresent());
    }

    private static Block block(MetricSet set, String name, Set<String> listed, List<MetricSet> exclusive) {
        List<Block.DriverEvent> events = set.metrics.stream()
                .map(metric -> new Block.DriverEvent(
                        metric.name(),
                        metric.unit(),
                        set.exclusive,
                        listed.add(metric.name().toLowerCase(Locale.ROOT))))
                .toList();
        // Before Xe2 the clocks, which every percentage is a share of, have 32 bits.
        long wrapNanos = set.exclusive && !isXe2(exclusive) ? Block.nanosToWrap(topKilohertz(set), 1) : 0;
        return new Block(
                name, events.size(), new Limits(events.size(), name, null), Coverage.perCopy(1), wrapNanos, events);
    }

    /** Returns 0 where the driver gives no top frequency, or gives it in another unit than hertz. */
    private static long topKilohertz(MetricSet set) {
        long hertz = set.metric("AVG GPU Core Frequency").map(Metric::max).orElse(0L);
        return hertz >= 100_000_000 ? hertz / 1000 : 0;
    }

    @Override
    public OptionalInt pciId() {
        return OptionalInt.empty();
    }

    @Override
    public SpanSource.Plan prepare(PassRequest request) {
        List<Event> events = request.events();
        Block block = events.get(0).block();
        if (events.stream().anyMatch(event -> !event.block().equals(block))) {
            throw new GpaException("the GPU counts only one metric set at a time");
        }
        MetricSet set = Objects.requireNonNull(setsByBlock.get(block.name()), "the hardware has not been read");
        try (ErrorScope errors = new ErrorScope(gl)) {
            if (!tried.contains(set) && !stream.tryOut(set)) {
                throw new GpaException(CounterStream.REFUSED);
            }
        }
        tried.add(set);
        return new SetPlan(
                stream,
                set,
                events.stream().map(event -> set.metrics.get(event.select())).toList(),
                events.stream().mapToInt(request.inputs()::indexOf).toArray(),
                setsByBlock.values().stream()
                        .mapToInt(each -> each.metrics.size())
                        .max()
                        .orElse(0));
    }

    @Override
    public Clocks holdClocks() {
        return new Clocks(false, "this driver has no call to hold the clocks; only radeonsi and AMD's own drivers do");
    }

    @Override
    public void releaseClocks() {}

    @Override
    public void close(boolean contextUsable) {
        if (!closed) {
            closed = true;
            stream.leave(contextUsable);
        }
    }
}
