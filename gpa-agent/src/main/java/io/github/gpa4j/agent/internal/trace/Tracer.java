package io.github.gpa4j.agent.internal.trace;

import io.github.gpa4j.agent.internal.link.Call;
import io.github.gpa4j.agent.internal.link.Probe;
import io.github.gpa4j.agent.internal.link.Site;
import io.github.gpa4j.report.internal.shared.AgentRecording;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Keeps calls up to a limit. The calling thread only copies numbers; {@link #flush} words them. Thread-safe. */
public final class Tracer {
    private static final byte[] NO_TEXT = {};

    private final long limit;
    private final BooleanSupplier watching;
    private final Consumer<String> note;
    private final Map<String, EnumNames> namesByPackage = new ConcurrentHashMap<>();

    /** Parsed classes take about a megabyte and are needed only while functions are first called. */
    private final Map<Class<?>, WeakReference<ClassNode>> classFiles = new ConcurrentHashMap<>();

    private final List<CallFormat> formats = new CopyOnWriteArrayList<>();
    private final Deque<TraceBlock> waiting = new ArrayDeque<>();
    private long taken;
    private volatile boolean full;

    public Tracer(long limit, BooleanSupplier watching, Consumer<String> note) {
        this.limit = limit;
        this.watching = watching;
        this.note = note;
    }

    /** Traces a site, which must be timed. */
    public void attach(Site site, Probe probe) {
        Class<?> owner = site.owner();
        CallFormat format = new CallFormat(
                site,
                new NativeTypes(classFile(owner), site.function(), site.arguments()),
                namesByPackage.computeIfAbsent(owner.getPackageName(), unused -> new EnumNames(owner)));
        int number = register(format);
        TextArgument text = TextArgument.of(site.function()).orElse(null);
        probe.after(call -> {
            if (!full && watching.getAsBoolean()) {
                add(number, call, site.arguments(), text == null ? NO_TEXT : text.read(call, site.arguments()));
            }
        });
    }

    /**
     * Hands the calls so far to the recording, as fast as it writes them.
     *
     * @param last whether to hand on even what a slow disk has no room for, which otherwise waits for the next flush
     */
    public void flush(AgentRecording recording, boolean last) {
        boolean keepsUp = true;
        for (int left = blocksWaiting(); left > 0; left--) {
            keepsUp = keepsUp && recording.awaitRoomForTrace();
            if (!keepsUp && !last) {
                return;
            }
            recording.traced(takeBlock().finish(formats));
        }
    }

    private ClassNode classFile(Class<?> owner) {
        WeakReference<ClassNode> known = classFiles.get(owner);
        ClassNode classFile = known == null ? null : known.get();
        if (classFile == null) {
            classFile = ClassFiles.read(owner, owner.getSimpleName(), ClassReader.SKIP_DEBUG);
            classFiles.put(owner, new WeakReference<>(classFile));
        }
        return classFile;
    }

    private synchronized int register(CallFormat format) {
        formats.add(format);
        return formats.size() - 1;
    }

    private synchronized void add(int format, Call call, int arguments, byte[] text) {
        if (taken++ < limit) {
            if (waiting.isEmpty() || !waiting.getLast().hasRoomFor(arguments + text.length)) {
                waiting.add(new TraceBlock());
            }
            waiting.getLast().add(format, call, arguments, text);
        } else {
            full = true;
            note.accept("Tracing stopped at its limit of " + limit + " calls; counting and timing go on."
                    + " Raise 'trace-limit', or narrow the trace with a filter or a delay.");
        }
    }

    private synchronized int blocksWaiting() {
        return waiting.size();
    }

    private synchronized TraceBlock takeBlock() {
        return waiting.remove();
    }
}
