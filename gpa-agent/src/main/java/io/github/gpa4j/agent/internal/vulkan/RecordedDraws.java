package io.github.gpa4j.agent.internal.vulkan;

import io.github.gpa4j.agent.internal.state.DrawCounts;
import io.github.gpa4j.agent.internal.state.Primitive;

/** The draws in one command buffer, which count each time that it is submitted. */
final class RecordedDraws {
    private final DrawCounts counts = new DrawCounts();
    private Primitive topology = Primitive.OTHER;
    private boolean restart;
    private int patchVertices;

    void clear() {
        counts.clear();
        topology = Primitive.OTHER;
        restart = false;
        patchVertices = 0;
    }

    DrawCounts counts() {
        return counts;
    }

    /** Takes over what a pipeline fixes, and keeps what it leaves to commands. */
    void bind(InputAssembly pipeline) {
        topology = pipeline.topology() == null ? topology : pipeline.topology();
        restart = pipeline.restart() == null ? restart : pipeline.restart();
        patchVertices = pipeline.patchVertices() == 0 ? patchVertices : pipeline.patchVertices();
    }

    void topology(Primitive type) {
        topology = type;
    }

    void restart(boolean enabled) {
        restart = enabled;
    }

    void patchVertices(int count) {
        patchVertices = count;
    }

    /** Counts a draw. Both figures are unsigned. */
    void draw(int vertices, int instances, boolean indexed) {
        if (topology == Primitive.OTHER
                || (topology == Primitive.PATCH_LIST && patchVertices == 0)
                || (indexed && restart && topology.isConnected())) {
            drawsOfUnknownSize(1);
        } else {
            counts.count(topology, Integer.toUnsignedLong(vertices), Integer.toUnsignedLong(instances), patchVertices);
        }
    }

    void drawsOfUnknownSize(int count) {
        counts.countUnknown(topology, Integer.toUnsignedLong(count));
    }

    void meshDraws(int count) {
        counts.countUnknown(Primitive.MESH_TASKS, Integer.toUnsignedLong(count));
    }
}
