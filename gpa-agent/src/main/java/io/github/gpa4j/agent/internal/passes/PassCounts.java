package io.github.gpa4j.agent.internal.passes;

import io.github.gpa4j.report.internal.shared.passes.StateKind;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/** What a pass did in one frame, or in many. */
final class PassCounts {
    final long[] changes = new long[StateWatch.KINDS.length];
    final long[] redundant = new long[StateFunction.ALL.length];
    long calls;
    long draws;
    long unknownSize;
    long vertices;
    long primitives;
    long glNanos;
    long redundantNanos;

    /** Adds a frame's changes and redundant calls so many times. */
    void addState(PassCounts frame, long times) {
        for (int i = 0; i < changes.length; i++) {
            changes[i] += times * frame.changes[i];
        }
        for (int i = 0; i < redundant.length; i++) {
            redundant[i] += times * frame.redundant[i];
        }
    }

    void addWork(PassCounts frame) {
        calls += frame.calls;
        draws += frame.draws;
        unknownSize += frame.unknownSize;
        vertices += frame.vertices;
        primitives += frame.primitives;
    }

    void clear() {
        Arrays.fill(changes, 0);
        Arrays.fill(redundant, 0);
        calls = 0;
        draws = 0;
        unknownSize = 0;
        vertices = 0;
        primitives = 0;
        glNanos = 0;
        redundantNanos = 0;
    }

    Map<StateKind, Long> changesByKind(double scale) {
        return Arrays.stream(StateWatch.KINDS)
                .filter(kind -> changes[kind.ordinal()] > 0)
                .collect(Collectors.toMap(kind -> kind, kind -> Math.round(scale * (double) changes[kind.ordinal()])));
    }

    Map<String, Long> redundantByFunction(double scale) {
        return Arrays.stream(StateFunction.ALL)
                .filter(function -> redundant[function.ordinal()] > 0)
                .collect(Collectors.toMap(
                        StateFunction::glName, function -> Math.round(scale * (double) redundant[function.ordinal()])));
    }
}
