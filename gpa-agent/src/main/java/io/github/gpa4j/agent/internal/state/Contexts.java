package io.github.gpa4j.agent.internal.state;

import io.github.gpa4j.agent.internal.memory.ObjectTable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The contexts that exist, and for how long there has been one. Thread-safe. */
public final class Contexts {
    private final Map<Handle, ContextState> byHandle = new HashMap<>();
    private final Set<ContextState> alive = new HashSet<>();

    /** Outlives its contexts until a new one is used, since at exit it holds what the game never deleted. */
    private final Set<ObjectTable> tables = new LinkedHashSet<>();

    private long aliveSince;
    private long aliveBefore;
    private int mostAlive;

    /** A context's handle is unique only within its window system. */
    private record Handle(String system, long value) {}

    /** Returns the context with this handle, which is new if the handle is. */
    public synchronized ContextState get(String system, long handle) {
        return byHandle.computeIfAbsent(new Handle(system, handle), unused -> new ContextState(handle));
    }

    /** Notes that a context is in use. Its lifetime starts with the first such call. */
    public synchronized void use(ContextState context) {
        if (context.destroyed || alive.contains(context)) {
            return;
        }
        List.copyOf(alive).stream().filter(Contexts::isOrphan).forEach(this::leave);
        alive.add(context);
        context.frameStart = System.nanoTime();
        if (alive.size() == 1) {
            aliveSince = context.frameStart;
        }
        mostAlive = Math.max(mostAlive, alive.size());
        tables.removeIf(this::isUnused);
        tables.add(context.objects);
    }

    /** The end of its thread is all that shows of the end of a context that was made by other means than LWJGL. */
    private static boolean isOrphan(ContextState context) {
        return context.standInFor != null && !context.standInFor.isAlive();
    }

    private boolean isUnused(ObjectTable table) {
        return alive.stream().noneMatch(context -> context.objects.equals(table));
    }

    /** Makes one context use another's objects. */
    public synchronized void share(ContextState joining, ContextState with) {
        joining.objects = with.objects;
        joining.programs = with.programs;
        if (alive.contains(joining)) {
            tables.add(with.objects);
        }
    }

    /** Notes that a context is no longer in use. */
    public synchronized void leave(ContextState context) {
        if (alive.remove(context) && alive.isEmpty()) {
            aliveBefore += System.nanoTime() - aliveSince;
        }
    }

    /**
     * Forgets the contexts of a window system that are being destroyed, and the objects that go with them.
     *
     * @param lead the game's main context, whose objects stay listed as never deleted
     */
    public synchronized void destroy(String system, Predicate<ContextState> which, @Nullable ContextState lead) {
        for (var entries = byHandle.entrySet().iterator(); entries.hasNext(); ) {
            Map.Entry<Handle, ContextState> entry = entries.next();
            if (entry.getKey().system.equals(system) && which.test(entry.getValue())) {
                entry.getValue().destroyed = true;
                leave(entry.getValue());
                entries.remove();
            }
        }
        if (!alive.isEmpty()) {
            tables.removeIf(table -> isUnused(table) && (lead == null || !table.equals(lead.objects)));
        }
    }

    /** Returns for how long at least one context has been in use. */
    public synchronized long aliveNanos() {
        return aliveBefore + (alive.isEmpty() ? 0 : System.nanoTime() - aliveSince);
    }

    /** Returns the most contexts that were in use at once. */
    public synchronized int mostAlive() {
        return mostAlive;
    }

    public synchronized List<ObjectTable> tables() {
        return List.copyOf(tables);
    }
}
