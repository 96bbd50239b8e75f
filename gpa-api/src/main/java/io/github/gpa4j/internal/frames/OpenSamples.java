package io.github.gpa4j.internal.frames;

import io.github.gpa4j.internal.sampling.PathNode;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The samples that are open in a frame. It forgives any order of closing, and remembers that it had to. */
final class OpenSamples {
    /** GL guarantees a stack of 64 debug groups, the default group among them. */
    static final int MAX_DEPTH = 63;

    private static final int MAX_RUNS = 32_768;
    private static final int MAX_PATHS = 32_768;

    private final FrameWriter writer;
    private final MirroredSamples groups;
    private final FaultReporter faults;
    private final Consumer<PathNode> closer;
    private PathNode innermost;
    private PathNode lastEnded;
    private @Nullable PathNode leftOpen;
    private int paths;
    private int runs;
    private int surplusDepth;
    private boolean unbalanced;

    OpenSamples(FrameWriter writer, MirroredSamples groups, FaultReporter faults, Consumer<PathNode> closer) {
        this.writer = writer;
        this.groups = groups;
        this.faults = faults;
        this.closer = closer;
        innermost = PathNode.root(closer);
        lastEnded = innermost;
    }

    boolean any() {
        return innermost.depth() > 0 || surplusDepth > 0;
    }

    int depth() {
        return innermost.depth();
    }

    /** Opens a sample, or returns null for one past the limits, which {@link #endSurplus} then ends. */
    @Nullable
    PathNode begin(String name, boolean asDebugGroup) {
        if (surplusDepth > 0 || runs == MAX_RUNS || innermost.depth() == MAX_DEPTH) {
            faults.report(FaultReporter.Kind.TOO_MANY);
            if (runs == MAX_RUNS) {
                writer.overflowed();
            }
            surplusDepth++;
            return null;
        }
        PathNode node = innermost.child(name);
        if (node == null) {
            node = innermost.add(name);
            paths++;
        }
        runs++;
        innermost = node;
        if (asDebugGroup) {
            groups.push(node);
        }
        writer.begin(node);
        return node;
    }

    void endSurplus() {
        surplusDepth = Math.max(0, surplusDepth - 1);
    }

    void endInnermost() {
        if (surplusDepth > 0) {
            endSurplus();
        } else if (innermost.depth() > 0) {
            pop();
        } else if (leftOpen != null) {
            closedLate(leftOpen);
        } else {
            misused(lastEnded, "was ended twice, or an end had no begin");
        }
    }

    void end(PathNode node) {
        surplusDepth = 0;
        if (node.equals(innermost)) {
            pop();
        } else if (node.encloses(innermost)) {
            misused(innermost, "was still open when the sample around it was closed");
            while (!innermost.equals(node.parent())) {
                pop();
            }
        } else if (leftOpen != null && node.encloses(leftOpen)) {
            closedLate(node);
        } else {
            misused(node, "was closed twice");
        }
    }

    /** Ends what is still open, and returns whether the frame was unbalanced. */
    boolean endFrame() {
        leftOpen = innermost.depth() > 0 ? innermost : null;
        if (leftOpen != null) {
            misused(leftOpen, "was still open at the end of the frame");
        }
        unwind();
        if (paths > MAX_PATHS) {
            // Names that change all the time would otherwise fill the heap. Frames in flight keep their own nodes.
            innermost = PathNode.root(closer);
            paths = 0;
        }
        boolean wasUnbalanced = unbalanced;
        unbalanced = false;
        runs = 0;
        return wasUnbalanced;
    }

    void unwind() {
        surplusDepth = 0;
        while (innermost.depth() > 0) {
            pop();
        }
    }

    /** The last frame was marked for this already, and the present one is not affected. */
    private void closedLate(PathNode node) {
        leftOpen = node.depth() > 1 ? node.parent() : null;
    }

    private void pop() {
        writer.end();
        groups.ended(innermost);
        lastEnded = innermost;
        innermost = innermost.parent();
    }

    private void misused(PathNode node, String how) {
        unbalanced = true;
        faults.unbalanced(node, how);
    }
}
