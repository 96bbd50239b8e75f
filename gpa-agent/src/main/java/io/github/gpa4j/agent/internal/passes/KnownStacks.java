package io.github.gpa4j.agent.internal.passes;

import io.github.gpa4j.agent.internal.game.CallSites;
import io.github.gpa4j.agent.internal.programs.TrackedProgram;
import io.github.gpa4j.report.internal.shared.passes.WorkKind;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the passes that stacks led to. Working one out takes several times as long as the walk, and if that is done
 * often, the JIT spends seconds on compiling it into every draw.
 */
final class KnownStacks {
    private static final int SIZE = 1024;

    private final PassCatalog catalog;
    private final long[] keys = new long[SIZE];
    private final @Nullable TrackedPass[] passes = new TrackedPass[SIZE];

    KnownStacks(PassCatalog catalog) {
        this.catalog = catalog;
    }

    TrackedPass pass(WorkKind kind, StackTraceElement[] stack, TrackedProgram program) {
        long key = Hashes.mix(kind.ordinal(), program.serial());
        for (StackTraceElement frame : stack) {
            key = Hashes.mix(key, frame.getClassName().hashCode());
            key = Hashes.mix(key, frame.getMethodName().hashCode());
        }
        int slot = (int) key & (SIZE - 1);
        TrackedPass pass = passes[slot];
        if (pass == null || keys[slot] != key) {
            pass = catalog.pass(kind, CallSites.placeOf(stack), program);
            keys[slot] = key;
            passes[slot] = pass;
        }
        return pass;
    }
}
