package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.internal.shared.statistics.SampleTree;
import io.github.gpa4j.report.internal.shared.passes.CapturedCalls;
import io.github.gpa4j.report.internal.shared.passes.PassList;
import io.github.gpa4j.report.internal.shared.passes.ProgramSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The passes, shader programs and captured calls of a recording. */
public final class PassSummary {
    private static final int MAX_PROGRAMS = 4096;
    private static final long MAX_SOURCE_LENGTH = 32 << 20;
    private static final int MAX_CAPTURED_FRAMES = 16;

    private final Supplier<Optional<SampleTree>> frames;
    private final Map<String, ProgramSource> programs = new LinkedHashMap<>();
    private final List<CapturedCalls> captured = new ArrayList<>();
    private PassList list = new PassList(0, List.of());
    private long sourceLength;

    PassSummary(Supplier<Optional<SampleTree>> frames) {
        this.frames = frames;
    }

    void set(PassList soFar) {
        list = soFar;
    }

    void add(ProgramSource program) {
        if (programs.size() < MAX_PROGRAMS || programs.containsKey(program.id())) {
            sourceLength += program.length();
            boolean fits = sourceLength <= MAX_SOURCE_LENGTH;
            programs.put(
                    program.id(), fits ? program : program.withoutSource("a report reads 32 MiB of source at most"));
        }
    }

    void add(CapturedCalls calls) {
        if (captured.size() < MAX_CAPTURED_FRAMES) {
            captured.add(calls);
        }
    }

    /** Returns the passes, with the most GPU work first. Call it once all entries have been added. */
    public List<PassStatistics> ranked() {
        List<PassStatistics> passes = new ArrayList<>(PassStatistics.of(list, frames.get()));
        passes.sort(Comparator.comparingDouble(pass -> -pass.gpuWork().orZero()));
        return passes;
    }

    /** Returns the programs, in the order they were first used. */
    public List<ProgramSource> programs() {
        return List.copyOf(programs.values());
    }

    /** Returns the program with an id. */
    public Optional<ProgramSource> program(String id) {
        return Optional.ofNullable(programs.get(id));
    }

    /** Returns the calls of the first few frames that were sampled draw by draw. */
    public List<CapturedCalls> captured() {
        return List.copyOf(captured);
    }
}
