package io.github.gpa4j.gl.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Backend;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.gl.internal.calls.ContextInfo;
import io.github.gpa4j.gl.internal.calls.Gl;
import io.github.gpa4j.gl.internal.calls.MonitorCalls;
import io.github.gpa4j.gl.internal.calls.PerfQueryCalls;
import io.github.gpa4j.spi.Driver;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/** Stands in for drivers that cannot run here. It follows the specifications, and fails a call that they forbid. */
public class FakeGl implements Gl {
    static final int GPU_DISJOINT = 0x8FBB;
    private static final AtomicLong HANDLES = new AtomicLong();

    /** What {@code glGetIntegerv} answers; a name that is absent is one that the driver does not know. */
    final Map<Integer, int[]> state = new HashMap<>();

    final Map<Integer, Integer> bits = new HashMap<>();
    final Set<Integer> live = new HashSet<>();
    long nanos = 1_000_000_000;
    long samplesPassed;
    boolean lost;
    boolean stuck;
    int flushes;
    int views;
    int clockCalls;

    private final Map<Integer, Integer> active = new HashMap<>();
    private final Map<Integer, Long> results = new HashMap<>();
    private final long handle = HANDLES.incrementAndGet();
    private int lastName;

    GpaContext open(String vendor, String renderer, String version, String... extensions) {
        return GpaContext.open(backend(this, new ContextInfo(vendor, renderer, version, Set.of(extensions))));
    }

    /** Returns the real back end over some calls. */
    public static Backend backend(Gl gl, ContextInfo info) {
        return new Backend() {
            @Override
            protected Driver connect() {
                return new GlDriver(gl, info);
            }
        };
    }

    protected void set(int name, int... values) {
        state.put(name, values);
    }

    @Override
    public boolean has(Calls calls) {
        return true;
    }

    @Override
    public boolean isCurrent() {
        return true;
    }

    @Override
    public long contextHandle() {
        return handle;
    }

    @Override
    public MonitorCalls monitorCalls(boolean perInstance) {
        throw new AssertionError("This driver has no monitors.");
    }

    @Override
    public PerfQueryCalls perfQueryCalls() {
        throw new AssertionError("This driver has no performance queries.");
    }

    @Override
    public void finish() {
        throw new AssertionError("Nothing may wait for the GPU.");
    }

    @Override
    public boolean reportsErrors() {
        return false;
    }

    @Override
    public int takeError() {
        throw new AssertionError("The application's error was taken.");
    }

    @Override
    public boolean raiseError(int error) {
        throw new AssertionError("An error was raised.");
    }

    @Override
    public int drawViews() {
        return views;
    }

    @Override
    public void flush() {
        flushes++;
    }

    @Override
    public int integer(int name) {
        int value = integers(name)[0];
        if (name == GPU_DISJOINT) {
            set(name, 0);
        }
        return value;
    }

    @Override
    public int[] integers(int name) {
        assertThat(state).as("what the driver knows").containsKey(name);
        return lost ? new int[] {UNWRITTEN, UNWRITTEN, UNWRITTEN, UNWRITTEN} : state.get(name);
    }

    @Override
    public long clock() {
        clockCalls++;
        return now();
    }

    private long now() {
        int valid = bits.getOrDefault(TIMESTAMP, Long.SIZE);
        assertThat(valid).as("timestamp bits").isPositive();
        return lost ? UNWRITTEN : nanos & (-1L >>> (Long.SIZE - valid));
    }

    @Override
    public void genQueries(int[] names, int from) {
        for (int i = from; i < names.length && !lost; i++) {
            names[i] = ++lastName;
            live.add(lastName);
        }
    }

    @Override
    public void deleteQueries(int[] names) {
        assertThat(lost).as("deleting in a lost context").isFalse();
        Arrays.stream(names).forEach(live::remove);
    }

    @Override
    public void beginQuery(int target, int query) {
        assertThat(active.put(target, query)).as("the query already active").isNull();
        results.put(query, counted(target));
    }

    @Override
    public void endQuery(int target) {
        int query = active.remove(target);
        int valid = Math.min(Long.SIZE - 1, bits.getOrDefault(target, Long.SIZE));
        results.put(query, Math.min(counted(target) - results.get(query), (1L << valid) - 1));
    }

    private long counted(int target) {
        return target == TIME_ELAPSED ? nanos : samplesPassed;
    }

    @Override
    public void timestamp(int query) {
        results.put(query, now());
    }

    @Override
    public int queryInteger(int target, int name) {
        if (lost) {
            return UNWRITTEN;
        }
        return name == CURRENT_QUERY ? active.getOrDefault(target, 0) : bits.getOrDefault(target, Long.SIZE);
    }

    @Override
    public boolean resultAvailable(int query) {
        return lost || !stuck;
    }

    @Override
    public long result(int query) {
        assertThat(resultAvailable(query)).as("reading without a wait").isTrue();
        return lost ? UNWRITTEN : results.get(query);
    }

    @Override
    public void bindQueryBuffer(int buffer) {
        throw new AssertionError("No query buffer was bound.");
    }

    @Override
    public void pushDebugGroup(ByteBuffer name) {
        throw new AssertionError("This driver has no debug groups.");
    }

    @Override
    public void popDebugGroup() {
        throw new AssertionError("This driver has no debug groups.");
    }
}
