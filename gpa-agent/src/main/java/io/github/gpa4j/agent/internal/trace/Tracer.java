package io.github.gpa4j.agent.internal.trace;

import io.github.gpa4j.agent.internal.link.Caller;
import io.github.gpa4j.agent.internal.link.Probe;
import io.github.gpa4j.agent.internal.link.Site;
import io.github.gpa4j.report.internal.shared.AgentRecording;
import io.github.gpa4j.report.internal.shared.calls.TracedCall;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Keeps calls up to a limit. The calling thread only copies numbers; {@link #flush} words them. Thread-safe. */
public final class Tracer {
    private static final int BATCH = 4096;

    private final long limit;
    private final BooleanSupplier watching;
    private final Consumer<String> note;
    private final Map<String, EnumNames> namesByPackage = new ConcurrentHashMap<>();
    private final Map<Class<?>, ClassNode> classFiles = new ConcurrentHashMap<>();
    private List<Entry> waiting = new ArrayList<>();
    private long taken;
    private volatile boolean full;

    private record Entry(CallFormat format, String thread, long start, long nanos, long[] arguments, long result) {
        TracedCall worded() {
            return new TracedCall(
                    thread, start, nanos, format.function(), format.arguments(arguments), format.result(result));
        }
    }

    public Tracer(long limit, BooleanSupplier watching, Consumer<String> note) {
        this.limit = limit;
        this.watching = watching;
        this.note = note;
    }

    /** Traces a site, which must be timed. */
    public void attach(Site site, Probe probe) {
        Class<?> owner = site.owner();
        ClassNode classFile = classFiles.computeIfAbsent(
                owner, unused -> ClassFiles.read(owner, owner.getSimpleName(), ClassReader.SKIP_DEBUG));
        CallFormat format = new CallFormat(
                site,
                new NativeTypes(classFile, site.function(), site.arguments()),
                namesByPackage.computeIfAbsent(owner.getPackageName(), unused -> new EnumNames(owner)));
        probe.after(call -> {
            if (!full && watching.getAsBoolean()) {
                Caller caller = call.caller();
                long nanos = caller.lastNanos();
                long[] arguments = call.copyOfArguments(site.arguments());
                String thread = caller.thread().getName();
                add(new Entry(format, thread, caller.lastEnd() - nanos, nanos, arguments, call.result()));
            }
        });
    }

    public void flush(AgentRecording recording) {
        List<Entry> entries = takeWaiting();
        for (int from = 0; from < entries.size(); from += BATCH) {
            List<Entry> batch = entries.subList(from, Math.min(from + BATCH, entries.size()));
            recording.traced(batch.stream().map(Entry::worded).toList());
        }
    }

    private synchronized void add(Entry entry) {
        if (taken++ < limit) {
            waiting.add(entry);
        } else {
            full = true;
            note.accept("Tracing stopped at its limit of " + limit + " calls; counting and timing go on."
                    + " Raise 'trace-limit', or narrow the trace with a filter or a delay.");
        }
    }

    private synchronized List<Entry> takeWaiting() {
        List<Entry> entries = waiting;
        waiting = new ArrayList<>();
        return entries;
    }
}
