package io.github.gpa4j.agent.internal.vulkan;

import io.github.gpa4j.agent.internal.gpu.GroupPaths;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Keeps the samples of a device's command buffers within the agent's room for paths and runs. Thread-safe. */
final class SampleNames {
    private final GroupPaths paths = new GroupPaths();
    private final AtomicInteger runs = new AtomicInteger();
    private final AtomicInteger frame = new AtomicInteger();
    private volatile boolean lumped;

    GroupPaths.Node root() {
        return paths.root();
    }

    /** Returns the path of a label or a render pass, or null if there is no room for it. */
    GroupPaths.@Nullable Node child(GroupPaths.@Nullable Node parent, String name) {
        GroupPaths.Node path = parent == null ? null : paths.child(parent, name, frame.get());
        if (path == null) {
            lumped = true;
        }
        return path;
    }

    /** Returns whether this frame has room for another run of a label, and takes it. */
    boolean claimRun() {
        if (runs.get() >= HeapBudget.RUNS_PER_FRAME) {
            lumped = true;
            return false;
        }
        runs.incrementAndGet();
        return true;
    }

    void nextFrame() {
        frame.incrementAndGet();
        runs.set(0);
    }

    /** Returns whether some label went without a sample of its own. */
    boolean lumped() {
        return lumped;
    }
}
