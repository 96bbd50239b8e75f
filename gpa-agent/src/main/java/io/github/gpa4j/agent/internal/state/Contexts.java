package io.github.gpa4j.agent.internal.state;

import io.github.gpa4j.agent.internal.memory.ObjectTable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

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
        return byHandle.computeIfAbsent(new Handle(system, handle), unused -> new ContextState());
    }

    /** Notes that a context is in use. Its lifetime starts with the first such call. */
    public synchronized void use(ContextState context) {
        if (context.destroyed || !alive.add(context)) {
            return;
        }
        context.frameStart = System.nanoTime();
        if (alive.size() == 1) {
            aliveSince = context.frameStart;
        }
        mostAlive = Math.max(mostAlive, alive.size());
        tables.removeIf(table -> alive.stream().noneMatch(other -> other.objects.equals(table)));
        tables.add(context.objects);
    }

    /** Makes one context use another's objects. */
    public synchronized void share(ContextState joining, ContextState with) {
        joining.objects = with.objects;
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

    /** Forgets the contexts of a window system that are being destroyed. */
    public synchronized void destroy(String system, Predicate<ContextState> which) {
        for (var entries = byHandle.entrySet().iterator(); entries.hasNext(); ) {
            Map.Entry<Handle, ContextState> entry = entries.next();
            if (entry.getKey().system.equals(system) && which.test(entry.getValue())) {
                entry.getValue().destroyed = true;
                leave(entry.getValue());
                entries.remove();
            }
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
