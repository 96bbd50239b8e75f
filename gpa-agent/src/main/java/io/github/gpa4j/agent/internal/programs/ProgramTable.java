package io.github.gpa4j.agent.internal.programs;

import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The programs of the contexts that share with each other, by their names in GL. Thread-safe. */
public final class ProgramTable {
    private static final int RECENT = 1024;

    /** Games link many more programs than they draw with, and one that is not in use takes about 150 bytes. */
    private static final int MAX_PROGRAMS = 8 * HeapBudget.PROGRAMS;

    private final Map<Integer, TrackedProgram> programs = new HashMap<>();
    private final Map<Integer, String> labels = new HashMap<>();

    /** Read without the lock, since using a program must stay cheap. */
    private final @Nullable TrackedProgram[] recent = new TrackedProgram[RECENT];

    /** Returns the program with a name, or null if none is known. */
    public @Nullable TrackedProgram get(int name) {
        TrackedProgram likely = recent[name & (RECENT - 1)];
        return likely != null && likely.name == name ? likely : lookUp(name);
    }

    /** Labels a program, which need not be linked yet. */
    public synchronized void label(int name, String label) {
        if (labels.size() < HeapBudget.PROGRAMS) {
            labels.put(name, label);
        }
    }

    synchronized String labelOf(int name) {
        return labels.getOrDefault(name, "");
    }

    public synchronized boolean hasRoom() {
        return programs.size() < MAX_PROGRAMS;
    }

    synchronized void put(TrackedProgram program) {
        programs.put(program.name, program);
    }

    /** Forgets what a name was linked to. The name itself lives on, with its label. */
    synchronized @Nullable TrackedProgram unlink(int name) {
        recent[name & (RECENT - 1)] = null;
        return programs.remove(name);
    }

    synchronized void unlabel(int name) {
        labels.remove(name);
    }

    private synchronized @Nullable TrackedProgram lookUp(int name) {
        TrackedProgram program = programs.get(name);
        recent[name & (RECENT - 1)] = program;
        return program;
    }
}
