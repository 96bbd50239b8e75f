package io.github.gpa4j.agent.internal.vulkan;

import io.github.gpa4j.Sampler;
import io.github.gpa4j.agent.internal.gpu.GroupPaths;
import org.jspecify.annotations.Nullable;

/**
 * Turns one command buffer's debug labels into samples. Work outside every label gets the sample of its render pass, or
 * of its kind. A sample is opened only when there is work for it.
 */
final class LabelSamples {
    private static final int MAX_DEPTH = 16;

    private final Sampler sampler;
    private final SampleNames names;

    /** The open labels. The first that found no room is null, and stands for those inside it too. */
    private final GroupPaths.@Nullable Node[] labels = new GroupPaths.Node[MAX_DEPTH];

    private int depth;
    private int openLabels;
    private boolean inPass;

    /** The sample that is open for want of a label. Only that of a render pass has labels inside it. */
    private @Nullable String fallback;

    LabelSamples(Sampler sampler, SampleNames names) {
        this.sampler = sampler;
        this.names = names;
    }

    /** Forgets the last recording. */
    void clear() {
        depth = 0;
        openLabels = 0;
        inPass = false;
        fallback = null;
    }

    void push(String name) {
        if (depth < MAX_DEPTH) {
            labels[depth] = names.child(depth == 0 ? names.root() : labels[depth - 1], name);
        }
        depth++;
    }

    /** Ends a label. One that began in an earlier buffer is not known here, and is ignored. */
    void pop() {
        depth = Math.max(0, depth - 1);
        for (; openLabels > depth; openLabels--) {
            sampler.endSample();
        }
    }

    /** Opens the samples that the next command belongs in. Its kind is null if it needs no sample of its own. */
    void work(@Nullable String kind) {
        while (hasLabelToOpen() && names.claimRun()) {
            if (fallback != null && !inPass) {
                endAll();
            }
            GroupPaths.Node label = labels[openLabels++];
            sampler.beginSample(label == null ? GroupPaths.OTHERS : label.name);
        }
        if (openLabels == 0 && kind != null && (fallback == null || (!inPass && !fallback.equals(kind)))) {
            endAll();
            fallback = kind;
            sampler.beginSample(kind);
        }
    }

    private boolean hasLabelToOpen() {
        return openLabels < Math.min(depth, MAX_DEPTH) && (openLabels == 0 || labels[openLabels - 1] != null);
    }

    void beginPass(String name) {
        work(name);
        inPass = true;
    }

    /** Labels that began inside a pass's own sample and outlast it are opened again when they have work. */
    void endPass() {
        inPass = false;
        if (fallback != null) {
            endAll();
        }
    }

    /** Ends every open sample, and leaves the game's labels as they are. */
    void endAll() {
        for (int open = openLabels + (fallback == null ? 0 : 1); open > 0; open--) {
            sampler.endSample();
        }
        openLabels = 0;
        fallback = null;
    }
}
