package io.github.gpa4j.gl.internal.monitor;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Backend;
import io.github.gpa4j.gl.internal.FakeGl;
import io.github.gpa4j.gl.internal.calls.ContextInfo;
import io.github.gpa4j.gl.internal.calls.Group;
import io.github.gpa4j.gl.internal.calls.MonitorCalls;
import io.github.gpa4j.gl.internal.calls.ValueType;
import io.github.gpa4j.spi.DeviceFacts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The extension as specified, for drivers that cannot run here: it refuses a monitor that is overfull or begins inside
 * another. Its group ids are not positions, and its records come in reverse order.
 */
final class FakeMonitors extends FakeGl implements MonitorCalls {
    static final int INVALID_OPERATION = 0x502;
    private static final int RESET_NOTIFICATION_STRATEGY = 0x8256;
    private static final int FIRST_GROUP = 40;

    final DeviceFacts device;
    final List<String> log = new ArrayList<>();
    final List<Integer> clockModes = new ArrayList<>();
    final Map<Integer, Monitor> monitors = new HashMap<>();
    final Set<Integer> errors = new LinkedHashSet<>();

    /** What one unit of work adds to a counter. */
    Rule rule = (group, instance, counter) -> 0;

    Predicate<Set<String>> refusesGroups = groups -> false;
    UnaryOperator<int[]> tampering = words -> words;
    OptionalInt clockAnswer = OptionalInt.of(1);
    boolean instanceWord;
    int[] gpin = {};
    int running;

    private final List<Group> groups = new ArrayList<>();
    private final Map<Integer, IntFunction<String>> names = new HashMap<>();
    private final Map<Integer, IntFunction<ValueType>> types = new HashMap<>();
    private int lastMonitor;

    FakeMonitors(String vendor, String renderer, String version) {
        device = new DeviceFacts(vendor, renderer, version, OptionalInt.empty(), false);
        set(RESET_NOTIFICATION_STRATEGY, 0);
    }

    /** Adds a group of 64-bit counters named 001, 002 and so on. */
    FakeMonitors numbered(String name, int instances, int counters, int maxActive) {
        add(
                name,
                instances,
                counters,
                maxActive,
                c -> String.format(Locale.ROOT, "%03d", c + 1),
                c -> ValueType.UINT64);
        return this;
    }

    /** Adds a group whose counters are each a name, optionally followed by a colon and a type. */
    FakeMonitors named(String name, int maxActive, String... counters) {
        IntFunction<ValueType> type = c -> ValueType.valueOf((counters[c] + ":UINT64").split(":")[1]);
        add(name, 1, counters.length, maxActive, c -> counters[c].split(":")[0], type);
        return this;
    }

    FakeMonitors gpin(int... figures) {
        gpin = figures;
        add("GPIN", 1, figures.length, figures.length, c -> "GPIN_00" + c, c -> ValueType.UINT32);
        return this;
    }

    private void add(
            String name, int instances, int size, int max, IntFunction<String> naming, IntFunction<ValueType> typing) {
        int id = FIRST_GROUP + groups.size();
        groups.add(new Group(id, name, instances, IntStream.range(0, size).toArray(), max));
        names.put(id, naming);
        types.put(id, typing);
    }

    void work(int units) {
        if (monitors.containsKey(running)) {
            monitors.get(running).work += units;
        }
    }

    Backend backend() {
        return backend(this, info());
    }

    Monitors openMonitors() {
        return new Monitors(this, info(), device);
    }

    private ContextInfo info() {
        return new ContextInfo(
                device.vendor(),
                device.name(),
                device.driver(),
                groups.isEmpty() ? Set.of() : Set.of("GL_AMD_performance_monitor"));
    }

    /** It has no queries. */
    @Override
    public boolean has(Calls calls) {
        return false;
    }

    @Override
    public MonitorCalls monitorCalls(boolean perInstance) {
        return this;
    }

    @Override
    public List<String> missing() {
        return List.of();
    }

    @Override
    public List<Group> groups() {
        return groups;
    }

    @Override
    public String counterName(int group, int counter) {
        return names.get(group).apply(counter);
    }

    @Override
    public ValueType counterType(int group, int counter) {
        return types.get(group).apply(counter);
    }

    @Override
    public int create() {
        monitors.put(++lastMonitor, new Monitor());
        return lastMonitor;
    }

    @Override
    public void delete(int monitor) {
        assertThat(monitor).as("a running monitor is deleted").isNotEqualTo(running);
        assertThat(monitors.remove(monitor)).isNotNull();
    }

    @Override
    public void select(int monitor, boolean enable, int group, int instance, int[] counters) {
        assertThat(instance).isLessThan(group(group).instances());
        Monitor target = monitors.get(monitor);
        target.result = null;
        for (int counter : counters) {
            CounterAddress source = new CounterAddress(group, instance, counter, counterType(group, counter));
            target.sources.remove(source);
            if (enable) {
                target.sources.add(source);
            }
        }
    }

    @Override
    public void begin(int monitor) {
        log.add("begin");
        Set<CounterAddress> sources = monitors.get(monitor).sources;
        boolean overfull = sources.stream()
                .collect(Collectors.groupingBy(s -> List.of(s.group(), s.instance()), Collectors.counting()))
                .entrySet()
                .stream()
                .anyMatch(e -> e.getValue() > group(e.getKey().get(0)).maxActive());
        Set<String> used = sources.stream().map(s -> group(s.group()).name()).collect(Collectors.toSet());
        if (running != 0 || overfull || refusesGroups.test(used)) {
            errors.add(INVALID_OPERATION);
            return;
        }
        running = monitor;
        monitors.get(monitor).work = 0;
        monitors.get(monitor).result = null;
    }

    @Override
    public void end(int monitor) {
        log.add("end");
        if (running != monitor) {
            errors.add(INVALID_OPERATION);
            return;
        }
        running = 0;
        Monitor ended = monitors.get(monitor);
        List<CounterAddress> reversed = new ArrayList<>(ended.sources);
        Collections.reverse(reversed);
        ended.result = tampering.apply(
                reversed.stream().flatMapToInt(s -> record(s, ended.work)).toArray());
    }

    private IntStream record(CounterAddress source, int work) {
        String group = group(source.group()).name();
        double value = group.equals("GPIN")
                ? gpin[source.counter()]
                : rule.perUnit(group, source.instance(), source.counter())
                        * (source.type().fractional() ? 1 : work);
        long bits = source.type().fractional() ? Float.floatToIntBits((float) value) : (long) value;
        return IntStream.concat(
                instanceWord
                        ? IntStream.of(source.group(), source.instance(), source.counter())
                        : IntStream.of(source.group(), source.counter()),
                IntStream.of((int) bits, (int) (bits >> 32)).limit(source.type() == ValueType.UINT64 ? 2 : 1));
    }

    @Override
    public boolean available(int monitor) {
        return monitors.get(monitor).result != null;
    }

    @Override
    public int resultBytes(int monitor) {
        return Integer.BYTES * monitors.get(monitor).result.length;
    }

    @Override
    public void result(int monitor, int[] words) {
        int[] result = monitors.get(monitor).result;
        System.arraycopy(result, 0, words, 0, result.length);
    }

    @Override
    public void flush() {
        log.add("flush");
    }

    @Override
    public void finish() {
        log.add("finish");
    }

    @Override
    public boolean reportsErrors() {
        return true;
    }

    @Override
    public int takeError() {
        log.add("getError");
        int error = errors.stream().findFirst().orElse(0);
        errors.remove(error);
        return error;
    }

    @Override
    public boolean raiseError(int error) {
        errors.add(error);
        return true;
    }

    @Override
    public int[] deviceUuid() {
        return new int[0];
    }

    @Override
    public OptionalInt setClockMode(int mode) {
        clockModes.add(mode);
        return clockAnswer;
    }

    private Group group(int id) {
        return groups.get(id - FIRST_GROUP);
    }

    interface Rule {
        double perUnit(String group, int instance, int counter);
    }

    static final class Monitor {
        private final Set<CounterAddress> sources = new LinkedHashSet<>();
        private int work;
        private int[] result;
    }
}
