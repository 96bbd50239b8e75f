package io.github.gpa4j.agent.internal.state;

import io.github.gpa4j.report.internal.shared.calls.Draws;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Draws, vertices and primitives by primitive type. */
public final class DrawCounts {
    private static final int TYPES = Primitive.values().length;

    private final long[] draws = new long[TYPES];
    private final long[] unknown = new long[TYPES];
    private final long[] vertices = new long[TYPES];
    private final long[] primitives = new long[TYPES];

    /** Counts one draw of so many vertices in each instance. GL draws nothing for a negative figure. */
    public void count(Primitive type, long instanceVertices, long instances, int patchVertices) {
        if (instanceVertices >= 0 && instances >= 0) {
            draws[type.ordinal()]++;
            vertices[type.ordinal()] += instanceVertices * instances;
            primitives[type.ordinal()] += type.madeOf(instanceVertices, patchVertices) * instances;
        }
    }

    /** Counts draws whose sizes only the GPU or the driver knows. */
    public void countUnknown(Primitive type, long count) {
        if (count > 0) {
            draws[type.ordinal()] += count;
            unknown[type.ordinal()] += count;
        }
    }

    public void clear() {
        Arrays.fill(draws, 0);
        Arrays.fill(unknown, 0);
        Arrays.fill(vertices, 0);
        Arrays.fill(primitives, 0);
    }

    public long total() {
        long total = 0;
        for (long ofType : draws) {
            total += ofType;
        }
        return total;
    }

    public void add(DrawCounts other, int sign) {
        for (int i = 0; i < TYPES; i++) {
            draws[i] += sign * other.draws[i];
            unknown[i] += sign * other.unknown[i];
            vertices[i] += sign * other.vertices[i];
            primitives[i] += sign * other.primitives[i];
        }
    }

    public List<Draws> rows() {
        return IntStream.range(0, TYPES)
                .filter(i -> draws[i] > 0)
                .mapToObj(
                        i -> new Draws(Primitive.values()[i].label(), draws[i], unknown[i], vertices[i], primitives[i]))
                .toList();
    }
}
