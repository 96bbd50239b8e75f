package io.github.gpa4j.agent.internal.passes;

import io.github.gpa4j.agent.internal.programs.TrackedProgram;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import io.github.gpa4j.report.internal.shared.passes.PassList;
import io.github.gpa4j.report.internal.shared.passes.WorkKind;
import io.github.gpa4j.report.internal.shared.places.Place;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** The passes of a run, as many as {@link HeapBudget#PASSES}. Later ones share one. Thread-safe. */
public final class PassCatalog {
    /** The parent that stands for those that found no room. No sample has this name. */
    private static final String OTHER_PARENTS = "";

    private final boolean timed;
    private final Map<Identity, TrackedPass> passes = new LinkedHashMap<>();
    private final TrackedPass others;
    private final AtomicLong frames = new AtomicLong();
    private final AtomicInteger unsampledPairs = new AtomicInteger();

    private record Identity(WorkKind kind, Place methods, int program) {}

    /** Starts with no passes. If calls are not timed, the facts will have no times. */
    public PassCatalog(boolean timed) {
        this.timed = timed;
        others = add(WorkKind.DRAW, Place.UNKNOWN, TrackedProgram.NONE);
    }

    /** Returns the passes, in the order they were first seen. */
    public synchronized List<TrackedPass> passes() {
        return List.copyOf(passes.values());
    }

    /** Returns the facts so far. */
    public PassList list() {
        return new PassList(
                frames.get(),
                passes().stream()
                        .filter(TrackedPass::hasRun)
                        .map(pass -> pass.facts(timed))
                        .toList());
    }

    synchronized TrackedPass pass(WorkKind kind, Place place, TrackedProgram program) {
        TrackedPass known = passes.get(new Identity(kind, place.methods(), program.serial()));
        if (known != null) {
            return known;
        }
        return passes.size() < HeapBudget.PASSES ? add(kind, place, program) : others;
    }

    /** Returns the pass for work that could not be told apart. */
    TrackedPass others() {
        return others;
    }

    /** Names a pass. That is put off until its first frame ends, when the passes to tell it from are known. */
    synchronized void name(TrackedPass pass) {
        // Another context may have met the pass too.
        if (pass.name.isEmpty()) {
            pass.name = PassNames.of(pass, passes.values());
        }
    }

    void countFrame() {
        frames.incrementAndGet();
    }

    /** Counts a call that got no sample of its pass's name, and so lies directly in another sample. */
    void countUnsampled(TrackedPass pass, String parent) {
        AtomicLong calls = pass.unsampled.get(parent);
        if (calls == null) {
            boolean room = unsampledPairs.get() < HeapBudget.UNSAMPLED_PAIRS;
            unsampledPairs.addAndGet(room ? 1 : 0);
            calls = pass.unsampled.computeIfAbsent(room ? parent : OTHER_PARENTS, unused -> new AtomicLong());
        }
        calls.setPlain(calls.getPlain() + 1);
    }

    private TrackedPass add(WorkKind kind, Place place, TrackedProgram program) {
        return passes.computeIfAbsent(
                new Identity(kind, place.methods(), program.serial()),
                unused -> new TrackedPass(passes.size() + 1, kind, place, program));
    }
}
