package io.github.gpa4j.agent.internal.programs;

import io.github.gpa4j.agent.internal.game.GlApi;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import io.github.gpa4j.report.internal.shared.passes.ProgramSource;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All the programs of a run. A program's source is read when it is linked, since games then delete its shaders, and is
 * recorded when the program is first used. Thread-safe.
 */
public final class ProgramCatalog {
    private static final int MAX_UNIFORMS = 24;

    private final Consumer<ProgramSource> recording;
    private final Map<Integer, Integer> usesOfName = new HashMap<>();
    private final Map<String, String> uniformNames = new HashMap<>();

    /** Used programs that were deleted, by fingerprint. One that the game makes again is still the same program. */
    private final Map<Long, TrackedProgram> deleted = new HashMap<>();

    private int serials;
    private int recorded;
    private long heldBytes;

    public ProgramCatalog(Consumer<ProgramSource> recording) {
        this.recording = recording;
    }

    /** Notes that a program was linked. Returns {@link TrackedProgram#NONE} if there is no room for it. */
    public synchronized TrackedProgram linked(ProgramTable table, int name, LinkedSource source) {
        retire(table.unlink(name));
        if (!table.hasRoom()) {
            return TrackedProgram.NONE;
        }
        TrackedProgram program = deleted.remove(source.fingerprint());
        if (program == null) {
            boolean room = heldBytes + source.length() <= HeapBudget.SOURCE_BYTES;
            program = new TrackedProgram(++serials, name, room ? source : source.dropped());
            heldBytes += program.source.length();
        }
        program.name = name;
        table.put(program);
        return program;
    }

    public synchronized void deleted(ProgramTable table, int name) {
        retire(table.unlink(name));
        table.unlabel(name);
    }

    /** Gives a program its id and records it, unless that has been done or there is no room. It must be current. */
    public synchronized void used(ProgramTable table, TrackedProgram program, GlApi gl) {
        if (program.serial() == 0 || !program.id.isEmpty() || recorded == HeapBudget.PROGRAMS) {
            return;
        }
        recorded++;
        int uses = usesOfName.merge(program.name, 1, Integer::sum);
        program.id = Integer.toUnsignedString(program.name) + (uses == 1 ? "" : "." + uses);
        program.label = table.labelOf(program.name);
        ProgramQueries queries = new ProgramQueries(gl);
        LinkedSource source = program.source;
        boolean attached = false;
        if (queries.isProgram(program.name)) {
            program.uniforms = queries.uniforms(program.name, MAX_UNIFORMS).stream()
                    .flatMap(uniform -> Stream.ofNullable(shared(uniform.name())))
                    .toList();
            LinkedSource inGl = queries.source(program.name);
            attached = inGl.fingerprint() == source.fingerprint();
            source = source.wasDropped() ? inGl : source;
        }
        recording.accept(
                new ProgramSource(program.id, program.label, program.uniforms, source.shaders(), source.whyAbsent()));
        // Experiments need the source again, so half of the room is for what GL can no longer give.
        if (attached || heldBytes > HeapBudget.SOURCE_BYTES / 2) {
            release(program);
        }
    }

    /** Returns the one copy of a uniform's name, or null if it is new and there is no room for it. */
    private @Nullable String shared(String uniform) {
        return uniformNames.computeIfAbsent(
                uniform, name -> uniformNames.size() < HeapBudget.UNIFORM_NAMES ? name : null);
    }

    private void retire(@Nullable TrackedProgram program) {
        if (program != null) {
            release(program);
            if (!program.id.isEmpty() && program.source.fingerprint() != 0) {
                deleted.put(program.source.fingerprint(), program);
            }
        }
    }

    private void release(TrackedProgram program) {
        heldBytes -= program.source.length();
        program.source = program.source.dropped();
    }
}
